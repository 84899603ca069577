import { isolate } from '../../i18n/isolate.ts';
import type { Glyph, Key, Shape, Stroke } from '../../views/charts/chart.ts';
import type { Emblem } from '../../views/emblems.ts';
import { escapeXml } from '../xml.ts';
import { fitted, widthOf } from './text.ts';

/** What a chart is drawn with. In a page the colours are its CSS variables, so a chart follows the theme. */
export interface Pen extends Record<'paper' | 'ink' | 'muted' | 'line', string> {
  emblems: ReadonlyMap<string, Emblem>;
}

export interface Drawing {
  content: string;
  height: number;
}

export const TEXT = 12;
export const SMALL = 11;
/** The radius of a point that holds its organisation's mark. */
export const BADGE = 8;
export const KEY_LINE = 20;

/** After Okabe and Ito's palette, in shades that show on both papers. */
const SERIES = ['#2b86c5', '#d55e00', '#009e73', '#c2649a', '#a88300', '#7d8590', '#8f6be0'];
const DASHES: Record<Stroke, string | undefined> = { solid: undefined, dashed: '5 3', dotted: '1.5 3' };

type Attributes = Record<string, string | number | undefined>;

const rounded = (value: number) => Math.round(value * 10) / 10;

/** `content` is markup. Attributes are escaped here. */
export function tag(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? rounded(value) : escapeXml(value)}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

/** A line of text whose middle is at `y`. */
export function text(words: string, x: number, y: number, size: number, fill: string, more: Attributes = {}) {
  return tag('text', { x, y: y + 0.35 * size, 'font-size': size, fill, ...more }, escapeXml(isolate(words)));
}

/** For a text that lines may cross. */
export function halo({ paper }: Pen): Attributes {
  return { stroke: paper, 'stroke-width': 3, 'stroke-linejoin': 'round', 'paint-order': 'stroke' };
}

/** A path's data, to a tenth of a pixel. */
export function path(parts: TemplateStringsArray, ...values: number[]): string {
  return String.raw(parts, ...values.map(rounded));
}

export function line(d: string, colour: string, width = 1, stroke: Stroke = 'solid'): string {
  return tag('path', {
    d,
    fill: 'none',
    stroke: colour,
    'stroke-width': width,
    'stroke-dasharray': DASHES[stroke],
  });
}

export function withTip(tip: string, content: string, more: Attributes = {}): string {
  return tag('g', more, tag('title', {}, escapeXml(tip)) + content);
}

export function emblemOf({ organization }: Glyph, pen: Pen): Emblem | undefined {
  return organization === undefined ? undefined : pen.emblems.get(organization);
}

export function colourOf(glyph: Glyph, pen: Pen): string {
  return emblemOf(glyph, pen)?.colour ?? SERIES[glyph.series ?? -1] ?? pen.muted;
}

function outline(shape: Shape, x: number, y: number, r: number): string {
  const far = 1.3 * r;
  if (shape === 'tick') return path`M${x - 1} ${y - 8}h2v16h-2z`;
  if (shape === 'square') return path`M${x - r} ${y - r}h${2 * r}v${2 * r}h${-2 * r}z`;
  if (shape === 'triangle') return path`M${x} ${y - far}L${x + far} ${y + r}H${x - far}z`;
  if (shape === 'diamond') return path`M${x} ${y - far}L${x + far} ${y}L${x} ${y + far}L${x - far} ${y}z`;
  return path`M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

/** A point. At the size of a badge it holds `inside`, or else its organisation's logo or monogram. */
export function point(glyph: Glyph, x: number, y: number, r: number, pen: Pen, inside?: string): string {
  const [emblem, colour] = [emblemOf(glyph, pen), colourOf(glyph, pen)];
  const logo = r >= BADGE && inside === undefined ? emblem?.logo : undefined;
  const body = tag('path', {
    d: outline(glyph.shape ?? 'circle', x, y, r),
    fill: logo ? '#fff' : glyph.hollow ? pen.paper : colour,
    stroke: (logo ?? glyph.hollow) ? colour : pen.paper,
    'stroke-width': (logo ?? glyph.hollow) ? 1.5 : 0.7,
    'stroke-dasharray': logo && glyph.hollow ? '2 2' : undefined,
  });
  if (logo)
    return (
      body + tag('image', { href: logo, x: x - 0.7 * r, y: y - 0.7 * r, width: 1.4 * r, height: 1.4 * r })
    );
  const letters = r >= BADGE ? (inside ?? emblem?.monogram) : undefined;
  if (!letters) return body;
  const size = Math.min(1.2 * r, (1.5 * r) / widthOf(letters, 1.06));
  const ink = glyph.hollow ? pen.ink : (emblem?.ink ?? pen.paper);
  return (
    body + text(letters, x, y, size, ink, { 'text-anchor': 'middle', 'font-weight': 700, class: 'mark' })
  );
}

/** A point with an emblem is as large as its mark needs. */
export function radiusOf(glyph: Glyph, pen: Pen): number {
  return emblemOf(glyph, pen) ? BADGE : 4.5;
}

/** As many keys as fit in `most` lines, of which the first has an `indent`. */
export function legend(keys: readonly Key[], width: number, most: number, pen: Pen, indent = 0): Drawing {
  let [x, row, content] = [indent, 0, ''];
  for (const key of keys) {
    const label = fitted(key.label, SMALL, width - 24);
    const needed = 22 + widthOf(label, SMALL);
    if (x + needed > width) {
      if (row + 1 === most) break;
      [x, row] = [0, row + 1];
    }
    const y = (row + 0.5) * KEY_LINE;
    content += key.stroke
      ? line(path`M${x} ${y}h18`, pen.muted, 1.3, key.stroke)
      : point(key, x + 9, y, radiusOf(key, pen), pen);
    content += text(label, x + (key.stroke ? 22 : 20), y, SMALL, pen.muted);
    x += needed + 9;
  }
  return { content, height: keys.length > 0 ? (row + 1) * KEY_LINE : 0 };
}
