import chroma from 'chroma-js';

const DEFAULT_ACCENT = '#17618c';

/** `enough` is asked about WCAG 2's relative luminance. */
function shifted(accent: string, step: (byte: number) => number, enough: (light: number) => boolean): string {
  let shade = chroma(accent);
  while (!enough(shade.luminance())) {
    const [red, green, blue] = shade.rgb(false);
    shade = chroma.rgb(step(red), step(green), step(blue));
  }
  return shade.hex();
}

/** A board's accent for each theme, darkened or lightened until it can be read as text, on tints too. */
export function accentShades(accent = DEFAULT_ACCENT): { light: string; dark: string } {
  return {
    light: shifted(
      accent,
      (byte) => byte * 0.95,
      (light) => light <= 0.11,
    ),
    dark: shifted(
      accent,
      (byte) => Math.min(255, byte * 1.03 + 4),
      (light) => light >= 0.42,
    ),
  };
}
