import { greatest } from 'd3-array';
import { TableOptions, type Basis, type Question, type TableMap } from '../../schemas/map.ts';
import { stemOf } from '../tables/table.ts';
import { spelledOut } from './apply/columns.ts';
import { keysOf, type Frame } from './apply/frame.ts';
import { columnEntryFor, dimensionEntry, entryFor, overlay, statedDirection } from './options.ts';
import type { Given } from './suggest/proposal.ts';

// What `import` keeps of a table, and how much of it holds for the next one.

type Source = NonNullable<TableMap['source']>;

export function sourceOf({ table, headers }: Frame): Source {
  return { file: stemOf(table.file), title: table.title, headers: headers.map((path) => path.join(' / ')) };
}

/** The same from week to week: without the numbers that a date or a version puts in a name. */
export function seriesName({ file, title = '' }: Source): string {
  const undated = `${file} ${title}`.replace(
    /\d{4}[-_.年]?\d\d?(?:[-_.月]?\d\d?日?)?|(?<!\p{L})(?:v|week ?)\d+(?:\.\d+)*/giu,
    ' ',
  );
  return (
    undated
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'table'
  );
}

/** The record whose table has most of the same headers, if it has more than half. */
export function recordFor(frame: Frame, records: readonly TableMap[]): TableMap | undefined {
  const own = sourceOf(frame);
  const headers = new Set(own.headers);
  const likeness = ({ source }: TableMap) => {
    const theirs = [...new Set(source?.headers)];
    const share =
      theirs.filter((header) => headers.has(header)).length / Math.max(theirs.length, headers.size);
    return share + (source && seriesName(source) === seriesName(own) && share > 0.3 ? 1 : 0);
  };
  const best = records.length > 0 ? greatest(records, likeness) : undefined;
  return best && likeness(best) > 0.5 ? best : undefined;
}

export const isSameSeries = ({ source }: TableMap, frame: Frame) =>
  source !== undefined && seriesName(source) === seriesName(sourceOf(frame));

function keep<T>(
  entries: Record<string, T> = {},
  test: (key: string, value: T) => boolean,
): Record<string, T> {
  return Object.fromEntries(Object.entries(entries).filter(([key, value]) => test(key, value)));
}

function recordedColumns(record: TableMap, frame: Frame, given: TableOptions): TableOptions['columns'] {
  const positions = new Map(keysOf(frame).map((key, at) => [key, at]));
  const roles = Object.values(given.columns ?? {}).map((entry) => spelledOut(entry).role);
  const isNamedAnew = given.model !== undefined || roles.includes('model');
  const isSameWidth = record.source?.headers.length === frame.headers.length;
  return keep(record.columns, (key, entry) => {
    const [{ role, of }, at] = [spelledOut(entry), positions.get(key)];
    if (columnEntryFor(given, frame.headers[at ?? -1] ?? key.split(' / '), at)) return false;
    if (/^#\d+$/.test(key) && key !== '#1' && !isSameWidth) return false;
    if ((role === 'model' && isNamedAnew) || (role === 'total' && roles.includes('total'))) return false;
    // Its score is not in this table.
    if (of !== undefined && at !== undefined && !positions.has(of) && !of.includes('*')) return false;
    // Nothing was known of a column that was empty, or that belonged to no one score.
    return role !== 'ignore' || record.basis?.[`columns.${key}`]?.from !== 'default';
  });
}

/** The entries that say what the figures are, where another file of the same shape may hold others. */
function recordedNames(record: TableMap, given: TableOptions, hasMap: boolean): TableOptions {
  const isLone = Object.keys(record.basis ?? {}).filter((choice) => choice.startsWith('better.')).length < 2;
  const dimensions = Object.keys(record.dimensions ?? {}).map((id) => {
    const { name, scale, better } = dimensionEntry(id, record);
    const entry = {
      ...(!hasMap && !isLone && name !== undefined && { name }),
      ...(!hasMap && (scale === 1 || scale === 100) && { scale }),
      ...(!given.better && !isLone && better && { better }),
    };
    return [id, { ...entry, ...dimensionEntry(id, given) }] as const;
  });
  const dropModels = record.dropModels?.filter((name) => !record.basis?.[`dropModels.${name}`]);
  const { where, dropDimensions, duplicates } = record;
  const numberRepeats = record.basis?.numberRepeats ? undefined : record.numberRepeats;
  const models = keep(record.models, (_, entry) => typeof entry === 'string');
  return {
    dimensions: Object.fromEntries(dimensions),
    ...(!hasMap && { where, dropModels, dropDimensions, duplicates, numberRepeats, models }),
  };
}

/** The maintainer's entries over a record's. `hasMap`: a map file was given, which then says all about names and scales. */
export function withRecord(given: TableOptions, record: TableMap, frame: Frame, hasMap: boolean): Given {
  if (given.modelsIn && given.modelsIn !== record.modelsIn) return { options: given };
  const { modelsIn, decimal, plusMinus, mergedCells, outline, unranked, ranked, total } = record;
  const missing = record.missing?.filter((text) => !record.basis?.[`missing.${text}`]);
  const old = new Set(record.source?.headers);
  const hasTotal = Object.values(given.columns ?? {}).some((entry) => spelledOut(entry).role === 'total');
  const mayHaveTotal = hasTotal || (!total && sourceOf(frame).headers.some((header) => !old.has(header)));
  const names = isSameSeries(record, frame) ? recordedNames(record, given, hasMap) : {};
  const kept: TableOptions = {
    ...{ modelsIn, decimal, missing, plusMinus, mergedCells, outline, ranked },
    ...{ derive: record.derive, measures: record.measures, track: record.track },
    unranked: unranked?.filter((name) => !given.ranked?.includes(name)),
    total: mayHaveTotal ? undefined : total,
    split: keep(record.split, (key) => !entryFor(given.columns, key)),
    columns: recordedColumns(record, frame, given),
    ...names,
  };
  const options = overlay(kept, given);
  options.dimensions = { ...options.dimensions, ...names.dimensions };
  const isFromRecord = (choice: string) => {
    const [, entry = choice, name = ''] = /^(\w+)\.(.*)$/s.exec(choice) ?? [];
    if (entry === 'columns') return Object.hasOwn(kept.columns ?? {}, name);
    return entry === 'better'
      ? !statedDirection(name, given)
      : !Object.hasOwn(given, entry) || entry === 'split';
  };
  const recorded = new Map<string, Basis>(Object.entries(keep(record.basis, isFromRecord)));
  return { options, recorded };
}

/** Whether `given` has an entry about everything that one of a question's answers is about. */
export function isAnswered({ answers }: Question, given: TableOptions): boolean {
  const stated = new Map(Object.entries(given));
  const speaksOf = (entry: string, value: unknown) => {
    const [own, names] = [stated.get(entry), Object.keys(value ?? {})];
    if (entry === 'columns') return names.every((key) => columnEntryFor(given, key.split(' / ')));
    if (entry === 'dimensions') return names.every((id) => statedDirection(id, given));
    return typeof own === 'object' ? Object.keys(own).length > 0 : own !== undefined;
  };
  return answers.some(({ entries }) =>
    Object.entries(entries).every(([entry, value]) => speaksOf(entry, value)),
  );
}

/** Without what says nothing, and with its entries in the schema's order. */
export function tidied(map: TableOptions): TableOptions {
  const filled = Object.entries(map).filter(
    ([, value]) => typeof value !== 'object' || Object.keys(value).length > 0,
  );
  const order = Object.keys(TableOptions.shape);
  return Object.fromEntries(
    filled.filter(([key]) => order.includes(key)).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)),
  );
}
