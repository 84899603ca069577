import { group } from 'd3-array';
import type { Translator } from '../../i18n/translator.ts';
import type { Caveats } from '../../scoring/caveats.ts';
import { marksOf } from '../caveats.ts';

// A chart as plain data, in its final words and without a size. `src/export/charts/` draws it.

export type Shape = 'circle' | 'diamond' | 'square' | 'triangle' | 'tick';
export type Stroke = 'solid' | 'dashed' | 'dotted';

/** How a point looks. It has its organisation's colour, else that of its place in a series, else a grey. */
export interface Glyph {
  organization?: string;
  series?: number;
  shape?: Shape;
  /** Its figure has a caveat. */
  hollow?: boolean;
}

/** An entry of the legend. */
export interface Key extends Glyph {
  label: string;
  stroke?: Stroke;
}

export interface Axis {
  title: string;
  /** `months` counts from January of year 0. A list names the whole numbers from 0. */
  scale: 'linear' | 'log' | 'months' | string[];
  /** The smaller value is the better one. */
  reverse?: boolean;
}

export interface Dot extends Glyph {
  x: number;
  y: number;
  label: string;
  tip: string;
  /** Labelled before any other, and in the order given. */
  lead?: boolean;
}

interface Described {
  title: string;
  /** The ranking or the model that it is about, for a picture that has left its page. */
  subject?: string;
  /** What the picture shows, for a reader who cannot see it. */
  summary: string;
  /** How to read it, what it leaves out, and its figures' caveats. */
  notes: string[];
  keys: Key[];
}

export interface Plot extends Described {
  form: 'plot';
  x: Axis;
  y: Axis;
  dots: Dot[];
  /** One with `steps` keeps its level until the next point, and to the right edge. */
  lines: { points: [x: number, y: number][]; stroke: Stroke; steps?: boolean }[];
  levels: { y: number; label: string }[];
}

export interface Row {
  label: string;
  organization?: string;
  /** Written at the row's end. */
  figure: string;
  bar?: Glyph & { from: number; to: number };
  interval?: [low: number, high: number];
  marks: (Glyph & { value: number; tip: string })[];
}

export interface Rows extends Described {
  form: 'rows';
  axis: Axis;
  rows: Row[];
  /** Sets a row's marks apart, so that equal values hide nobody. */
  dodge?: boolean;
}

export interface Place extends Glyph {
  label: string;
  rank: number;
  tip: string;
  /** Its place in the column before, where the two can be compared. */
  from?: number;
}

export interface Ranks extends Described {
  form: 'ranks';
  /** `broken` says why a column does not continue the one before. */
  columns: { release: string; broken?: string; places: Place[] }[];
}

export type Chart = Plot | Rows | Ranks;

const DAGGER = '†';
/** A caveat's note counts those that it applies to, where they are more than this. Each has its dagger. */
const NAMED = 3;

export function daggered(text: string, caveats: Caveats | undefined): string {
  return caveats ? `${text} ${DAGGER}` : text;
}

/** What the daggers mean: a note for each caveat, with whom or what it applies to. */
export function caveatNotes(
  subjects: readonly { name: string; caveats: Caveats | undefined }[],
  t: Translator,
): string[] {
  const marked = subjects.flatMap(({ name, caveats }) =>
    marksOf(caveats, t).map(({ text }) => ({ text, name })),
  );
  return [...group(marked, ({ text }) => text)].map(([text, each]) => {
    const names = [...new Set(each.map(({ name }) => name))];
    const whom = names.length > NAMED ? t('chart.marked', { count: names.length }) : t.list(names);
    return `${DAGGER} ${t('chart.caveat', { names: whom, caveat: text })}`;
  });
}

/** The legend's entry for hollow points, if there are any. A lone caveat of a few words is spelt out. */
export function caveatKey(all: readonly (Caveats | undefined)[], t: Translator): Key[] {
  const [only, ...others] = new Set(all.flatMap((caveats) => marksOf(caveats, t).map(({ text }) => text)));
  if (only === undefined) return [];
  const brief = others.length === 0 && all.every((caveats) => !caveats?.notes);
  return [{ hollow: true, label: `${DAGGER} ${brief ? only : t('chart.seeNotes')}` }];
}
