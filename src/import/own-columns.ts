import type { Score } from '../../schemas/scores.ts';
import type { ScoreRow } from '../board/files/records.ts';
import { dimensionFinder } from '../board/names.ts';
import { checkScore } from '../board/scores.ts';
import { Problems } from '../diagnostics/problems.ts';
import { spellings } from '../i18n/localize.ts';
import { significant } from '../scoring/figure.ts';
import { onScale, outlineOf, type Dimension } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';
import { isPlanned } from '../scoring/rule.ts';
import { endsOf } from '../scoring/scales.ts';
import { readFigure } from '../tables/number.ts';
import type { Table } from '../tables/table.ts';
import type { Reading } from './reading.ts';
import { metricKey } from './tools/catalogue.ts';
import { nodesOf } from './trees.ts';

export const FACTORS = { same: 1, up: 100, down: 0.01 } as const;
export type Scaling = keyof typeof FACTORS;

/** One figure of a reader's file, and what it is taken to be. */
export interface OwnColumn {
  row: ScoreRow;
  /** The file does not say what scale the figure is on. */
  bare: boolean;
  /** The name of its metric, where the file gives one. */
  measure: string | undefined;
  dimension: Dimension | undefined;
  /** As the reader has said. */
  scaling?: Scaling;
}

export interface Judged {
  score?: Score;
  fault?: 'scale' | 'range' | 'counts' | 'twice';
}

export function scorableDimensions(release: Release): Dimension[] {
  return release.outline.all.filter((each) => each.aggregate !== 'none' && !isPlanned(release, each));
}

/** A model's figures, or everyone's, each with the dimension that its name means, where that is exactly one. */
export function ownColumns(reading: Reading, model: string | undefined, release: Release): OwnColumn[] {
  const [find, scorable] = [dimensionFinder(release.outline), new Set(scorableDimensions(release))];
  const titles = new Map(nodesOf(reading.trees).map(({ id, title }) => [id, spellings(title)]));
  const bare = new Set(reading.unscaled);
  const given = reading.trees.length > 0 ? outlineOf(reading.trees).byId : undefined;
  return reading.scores
    .filter((row) => model === undefined || row.model === model)
    .map((row) => {
      const found = [row.dimension, ...(titles.get(row.dimension) ?? [])]
        .map(find)
        .find((some) => some.length > 0);
      const [dimension, rival] = (found ?? []).filter((each) => scorable.has(each));
      const [measure] = spellings(given?.get(row.dimension)?.metric.name);
      return { row, bare: bare.has(row.dimension), measure, dimension: rival ? undefined : dimension };
    });
}

export interface Mistyped {
  column: string;
  cell: string;
}

/** Digits with a letter that looks like one, or with a doubled mark: "8o.5", "85..2". */
const SLIP = /^(?=.*\d)(?=.*(?:[oOlI]|[.,]{2}))[\d.,%oOlI]+$/;

/** Text, or a figure with a stray letter that passes for its unit. */
function isWordy(cell: string): boolean {
  const figure = readFigure(cell);
  return figure === 'text' || (typeof figure === 'object' && /\p{L}/u.test(figure.unit ?? ''));
}

/** With one row of scores, one slip makes a whole column text, which no reader of tables can tell from a remark. */
export function mistypedCells(tables: Table[], reading: Reading | undefined, release: Release): Mistyped[] {
  const find = dimensionFinder(release.outline);
  const read = new Set(reading && ownColumns(reading, undefined, release).map(({ dimension }) => dimension));
  const names = new Set(reading?.scores.map(({ model }) => model));
  return tables.flatMap(({ keys, rows }) => {
    const [header, ...body] = keys ? [] : rows;
    return (header?.cells ?? []).flatMap((column, at) => {
      const meant = find(column);
      if (meant.some((dimension) => read.has(dimension))) return [];
      const cell = body
        .map(({ cells }) => cells[at] ?? '')
        .find((text) => !names.has(text) && (SLIP.test(text) || (meant.length > 0 && isWordy(text))));
      return cell === undefined ? [] : { column, cell };
    });
  });
}

/** Whether the file and the board both name the metric, and not alike. */
export function measuresOtherwise({ measure, dimension }: OwnColumn): boolean {
  const names = spellings(dimension?.metric.name).map(metricKey);
  return measure !== undefined && names.length > 0 && !names.includes(metricKey(measure));
}

/** The `useMetric` that asks a tool's files for the board's own metrics; undefined where they were read so. */
export function metricsWanted(reading: Reading, release: Release): Record<string, string[]> | undefined {
  const columns = ownColumns(reading, undefined, release);
  if (!columns.some(measuresOtherwise)) return undefined;
  // As prefixes, so that a task without the metric keeps its default and is no error.
  return Object.fromEntries(
    columns.flatMap(({ row, dimension }) =>
      dimension?.metric.name ? [[`${row.dimension}*`, spellings(dimension.metric.name)]] : [],
    ),
  );
}

/** Whether the figure could as well be a share as a percentage of this dimension. */
export function needsScale({ row: { score }, bare, dimension }: OwnColumn, release: Release): boolean {
  if (!dimension || !score || score < 0) return false;
  const top = Math.max(...endsOf(release, dimension));
  // A tool's percentage of 1 or less looks like a share on a board of shares.
  return top > 1 ? bare && score <= 1 : top > 0 && (score > 1 || !bare);
}

function scoreOf({ row, scaling = 'same' }: OwnColumn, { metric, questions }: Dimension): Score | undefined {
  const scaled = (value?: number) =>
    value === undefined ? undefined : significant(value * FACTORS[scaling]);
  const { n, correct, latency, tokens, cost } = row;
  const asked = n ?? questions;
  const counted =
    correct !== undefined && asked && metric.better === 'higher'
      ? onScale(correct / asked, metric)
      : undefined;
  const score = scaled(row.score) ?? counted;
  if (score === undefined) return undefined;
  return {
    score,
    n,
    correct,
    stderr: scaled(row.stderr),
    low: scaled(row.low),
    high: scaled(row.high),
    latency,
    tokens,
    cost,
  };
}

/** Each column's score by the checks that a published one passes, or what stands in its way. */
export function judgeColumns(columns: readonly OwnColumn[], release: Release): Judged[] {
  const taken = new Set<Dimension>();
  return columns.map((column): Judged => {
    const { row, dimension, scaling } = column;
    if (!dimension) return {};
    if (taken.has(dimension)) return { fault: 'twice' };
    taken.add(dimension);
    if (!scaling && needsScale(column, release)) return { fault: 'scale' };
    const [score, problems] = [scoreOf(column, dimension), new Problems()];
    if (!score) return { fault: 'counts' };
    checkScore({ ...score, place: row.place }, row.model, dimension, problems);
    const [problem] = problems.list;
    return problem ? { fault: problem.code === 'out-of-range' ? 'range' : 'counts' } : { score };
  });
}
