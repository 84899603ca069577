import chroma from 'chroma-js';
import type { Settings } from '../../schemas/board.ts';
import { organizationSettings } from '../board/organizations.ts';
import { localize } from '../i18n/localize.ts';

/** An organisation's colour and mark. */
export interface Emblem {
  colour: string;
  /** The monogram's colour. */
  ink: string;
  monogram: string;
  /** A file of the static/ folder, or in a picture that stands alone, a `data:` URL. */
  logo?: string;
}

/** Each has a contrast of 3 or more on both papers. The first ones differ most. */
const PALETTE = [
  ...['#2b6fdc', '#d96b00', '#12915a', '#cf2f4e', '#8e58dc', '#0b9bb3'],
  ...['#a38c00', '#dd62b4', '#96603a', '#5c6f8a', '#6aa016', '#a83c98'],
];
const GOLDEN_ANGLE = 137.508;
/** Words that say what kind of body it is, not which. */
const GENERIC = /^(ai|labs?|inc|ltd|llc|co|corp|team|research|the|of|and)$/i;
const IDEOGRAPHS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

/** Best first: "DS" for DeepSeek, "Mo" for Moonshot AI, "百" for 百度. */
function monogramsFor(title: string): string[] {
  const words = title.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/[\p{L}\p{N}]+/gu) ?? ['?'];
  const telling = words.filter((word) => !GENERIC.test(word));
  const [first = '', second = ''] = telling.length > 0 ? telling : words;
  const [initial = '', ...rest] = first;
  if (initial.match(IDEOGRAPHS)) return title.match(IDEOGRAPHS) ?? [];
  const [next = ''] = second;
  const pairs = [next.toUpperCase(), ...rest, ...second].filter((each) => each && !each.match(IDEOGRAPHS));
  // "Al" reads as "AI", which on this kind of board tells nothing.
  return [...pairs, '']
    .map((letter) => initial.toUpperCase() + letter)
    .filter((each) => !/^A[il]$/i.test(each));
}

/**
 * `names` are in order of first appearance, and within a release the most prominent first. So the leaders get the
 * clearest colours, and a later release changes nobody's.
 */
export function emblemsOf(
  names: Iterable<string>,
  settings: Pick<Settings, 'organizations' | 'languages'>,
): Map<string, Emblem> {
  const stated = Object.keys(settings.organizations).map((name) => organizationSettings(name, settings));
  const chosen = stated.flatMap(({ color }) => color ?? []);
  const free = PALETTE.filter((colour) => chosen.every((other) => chroma.deltaE(colour, other) > 12));
  const taken = new Set(stated.map(({ monogram }) => monogram));
  const emblems = new Map<string, Emblem>();
  for (const name of new Set(names)) {
    const own = organizationSettings(name, settings);
    const colour =
      own.color ??
      free.shift() ??
      chroma.oklch(emblems.size % 2 ? 0.54 : 0.63, 0.1, (emblems.size * GOLDEN_ANGLE) % 360).hex();
    const candidates = monogramsFor(localize(own.title, settings.languages[0] ?? 'en'));
    const monogram = own.monogram ?? candidates.find((each) => !taken.has(each)) ?? candidates[0] ?? '';
    taken.add(monogram);
    const ink = chroma.contrast(colour, 'white') >= 3 ? '#fff' : '#000';
    emblems.set(name, { colour, ink, monogram, logo: own.logo });
  }
  return emblems;
}
