import { group } from 'd3-array';
import type { TableOptions } from '../../../schemas/map.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { isFigure, readFigure } from '../../tables/number.ts';
import { wordsOf } from '../../tables/spelling.ts';
import type { Row } from '../../tables/table.ts';
import { mapEntry } from '../options.ts';
import type { Column } from './column.ts';
import { columnsOf, isScore, labelOf } from './columns.ts';
import { placeIn, type Frame } from './frame.ts';
import type { Layout } from './layout.ts';
import type { NamedRow } from './model-rows.ts';
import { plainText } from './names.ts';
import { hasModelColumns } from './transpose.ts';

// Scores that were got under different settings, such as zero-shot and five-shot, make no one ranking.

const SETTING =
  /\b(?:(?:zero|one|two|three|four|five|eight|ten|few|many|\d+) ?shots?|(?:with|without|w o|w|no) (?:cot|tools?|retrieval|rag|search|subtitles)|cot|chain of thought|direct (?:answer|prompting)|answer only|(?:open|closed) book|(?:dev|val|validation|test) (?:set|split))\b|[零少单五]样本|思维链|[开闭]卷|(?:验证|测试)集/g;

const settingIn = (text: string) => wordsOf(text).match(SETTING)?.join(' ') ?? '';
const textOf = ({ cells }: Row) => plainText(cells.find(Boolean) ?? '').text;

/** In a long table, each benchmark may have a setting of its own. */
function shareDimension(parts: Row[][], columns: Column[]): boolean {
  const dimensions = columns.filter(({ role }) => role === 'dimension');
  const keyOf = ({ cells }: Row) => dimensions.map(({ index }) => cells[index]).join('\n');
  const keys = parts.flatMap((rows) => [...new Set(rows.map(keyOf))]);
  return new Set(keys).size < keys.length;
}

/** Sections that name settings are tables of their own. Those that only group models are not. */
export function splitBySetting(frame: Frame, options: TableOptions): Frame[] {
  const sections = frame.remarks
    .map((row) => ({ line: row.line, text: textOf(row), setting: settingIn(textOf(row)) }))
    .filter(({ setting }) => setting !== '')
    .slice(0, 200);
  if (sections.length === 0) return [frame];
  const sectionOf = (row: Row) => sections.findLast(({ line }) => line <= row.line);
  const settingOf = (row: Row) => sectionOf(row)?.setting ?? '';
  const parts = group(frame.table.rows, settingOf);
  // A lone "Kite (5-shot)" may be a model that has no scores yet.
  const isPlain = (setting: string) => sections.some(({ text }) => wordsOf(text) === setting);
  const named = [...parts.keys()].filter(Boolean);
  if (parts.size < 2 || (named.length < 2 && !named.some(isPlain))) return [frame];
  if (hasModelColumns(frame, options) || !shareDimension([...parts.values()], columnsOf(frame, options)))
    return [frame];
  return [...parts].map(([setting, rows]) => {
    const section = sections.find((one) => one.setting === setting);
    return {
      ...frame,
      table: { ...frame.table, rows, title: [frame.table.title, section?.text].filter(Boolean).join(' ') },
      misfits: frame.misfits.filter(({ row }) => settingOf(row) === setting || !parts.has(settingOf(row))),
    };
  });
}

const OF_MODEL = /\b(?:precision|dtype|quant\w*|bits|variant|effort|thinking|checkpoint)\b|精度|量化/;
const OF_RUN =
  /\b(?:settings?|setup|mode|config\w*|(?:few)?shots?|prompt\w*|cot|tools|method|temperature|version)\b|设置|模式|版本/;
const FULL_MARKS = /^(?:(?:max|full) (?:score|points|marks)|满分)$/;

/** The first two entries that have one key and different values. */
function firstUnlike(
  entries: NamedRow[],
  keyOf: (one: NamedRow) => string,
  valueOf: (one: NamedRow) => unknown,
): [NamedRow, NamedRow] | undefined {
  const seen = new Map<string, NamedRow>();
  for (const one of entries) {
    const first = seen.get(keyOf(one)) ?? one;
    seen.set(keyOf(one), first);
    if (valueOf(first) !== valueOf(one)) return [first, one];
  }
  return undefined;
}

const dimensionOf = ({ path }: NamedRow) => path.join('\n');

function reportMerged(
  column: Column,
  { frame, columns }: Layout,
  entries: NamedRow[],
  problems: Problems,
): void {
  const { header, index, profile } = column;
  const isOfModel = OF_MODEL.test(wordsOf(header));
  if (!isOfModel && !OF_RUN.test(wordsOf(header)) && !profile.sample.every(settingIn)) return;
  const valueOf = ({ row }: NamedRow) => row.cells[index] ?? '';
  const [first, second] = firstUnlike(entries, ({ name }) => name, valueOf) ?? [];
  if (!first || !second) return;
  if (!isOfModel && first.path.length > 0 && !firstUnlike(entries, dimensionOf, valueOf)) return;
  const naming = [...columns.filter((other) => other.role === 'model'), column];
  const named = mapEntry('columns', Object.fromEntries(naming.map((one) => [labelOf(one), 'model'])));
  problems.warn(
    'merged-settings',
    placeIn(frame, second.row, index),
    `the rows of ${quote(first.name)} under ${quote(valueOf(first))} and ${quote(valueOf(second))} are taken as one model’s scores`,
    `To keep them apart, put ${named} in the map; otherwise ${mapEntry('columns', { [labelOf(column)]: 'ignore' })}.`,
  );
}

function reportFullMarks(column: Column, { frame }: Layout, entries: NamedRow[], problems: Problems): void {
  const valueOf = ({ row }: NamedRow) => {
    const figure = readFigure(row.cells[column.index] ?? '');
    return typeof figure === 'string' ? undefined : figure.value;
  };
  const [first, second] = firstUnlike(entries.filter(valueOf), dimensionOf, valueOf) ?? [];
  if (!first || !second) return;
  const scale = (valueOf(first) ?? 1) / (valueOf(second) ?? 1);
  problems.warn(
    'full-marks',
    placeIn(frame, second.row, column.index),
    `${quote(second.name)} is scored out of ${valueOf(second)} and ${quote(first.name)} out of ${valueOf(first)}, but their scores are ranked as they stand`,
    `Put them on one scale, as with ${mapEntry('models', { [second.name]: { scale } })} in the map, and confirm with ${mapEntry('columns', { [labelOf(column)]: 'ignore' })}.`,
  );
}

/** Warns where a column that is not ranked says that rows which are read alike are not alike. */
export function reportSettings(layout: Layout, entries: NamedRow[], problems: Problems): void {
  const scores = layout.columns.filter(isScore);
  const scored = entries.filter(({ row }) => scores.some(({ index }) => isFigure(row.cells[index] ?? '')));
  for (const column of layout.columns) {
    const { role, mapped, profile, path } = column;
    if (mapped || profile.kind === 'empty' || role !== 'ignore') continue;
    const report = FULL_MARKS.test(wordsOf(path.at(-1) ?? '')) ? reportFullMarks : reportMerged;
    report(column, layout, scored, problems);
  }
}
