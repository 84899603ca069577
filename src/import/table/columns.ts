import type { Role, TableOptions } from '../../../schemas/map.ts';
import { readAccess } from '../../board/files/access.ts';
import { UNITS } from '../../board/files/quantities.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import { isFigure } from '../../tables/number.ts';
import { readBoolean, wordsOf } from '../../tables/spelling.ts';
import { entryFor } from '../options.ts';
import type { Column } from './column.ts';
import { headerOf, type Frame } from './frame.ts';
import { hintOf, unitsIn, type Hint } from './header-roles.ts';
import { classifyByNeighbours } from './neighbours.ts';
import { profileOf, type Profile } from './profile.ts';
import {
  areMeasures,
  isAside,
  mayNameDimension,
  modelHeaderRank,
  modelLikeness,
  namesDimension,
  namesMetric,
} from './vocabulary.ts';

export const isScore = ({ role }: Column) => role === 'score' || role === 'total';
export const labelOf = ({ header, index }: Column) => header || `#${index + 1}`;
export const leftOut = (reason: string): Hint => ({ role: 'ignore', reason });
const leafOf = (column: Column) => column.path.at(-1) ?? '';

const OF_TEXT = new Set<Role>(['organization', 'access', 'url', 'rank', 'interval', 'parameters', 'price']);
const OF_FLAGS = new Set<Role>(['selfReported', 'ranked', 'access']);

function isSequence({ sample }: Profile): boolean {
  const numbers = sample.map(Number);
  return numbers.every((number, at) => number === (numbers[0] ?? 0) + at) && (numbers[0] ?? 0) <= 1;
}

function hintForText(leaf: string, hint: Hint | undefined, { sample }: Profile): Hint {
  if (leaf.startsWith('x-')) return { role: 'filter' };
  if (sample.every((cell) => readAccess(cell) !== undefined)) return { role: 'access' };
  if (sample.every((cell) => readBoolean(cell) !== undefined)) {
    if (/^(?:is )?(?:reasoning|thinking)(?: model)?$|^是否推理/.test(wordsOf(leaf)))
      return { role: 'reasoning' };
    return hint && OF_FLAGS.has(hint.role) ? hint : leftOut('yes or no');
  }
  return hint && (OF_TEXT.has(hint.role) || hint.reason) ? hint : leftOut('text');
}

function hintForNumbers(path: string[], hint: Hint | undefined, profile: Profile): Hint {
  const { unit, whole } = profile;
  // A column of percentages is no cost or size, whatever words its header has.
  if (
    hint &&
    !(unit === '%' && hint.stem && ['cost', 'price', 'latency', 'tokens', 'parameters'].includes(hint.role))
  ) {
    if (hint.role !== 'url' && (!OF_FLAGS.has(hint.role) || whole)) return hint;
  }
  const group = path
    .slice(0, -1)
    .find((name) => isAside(name) || modelHeaderRank(name) === 0 || hintOf(name, false));
  if (group !== undefined) return leftOut(`under ${quote(group)}`);
  if (path.at(-1) === '' && whole && isSequence(profile)) return leftOut('a row number');
  if (unit === undefined || UNITS.score.has(unit)) return { role: 'score' };
  return leftOut(`in ${quote(unit)}`);
}

function describeColumn(frame: Frame, index: number, options: TableOptions): Column {
  const path = frame.headers[index] ?? [];
  const [header, leaf] = [headerOf(frame, index), path.at(-1) ?? ''];
  const profile = profileOf(frame, index, options);
  const base = { index, header, path, profile };
  const entry =
    frame.lines && index === 0
      ? 'model'
      : entryFor(options.columns, ...(frame.lines ? [] : [`#${index + 1}`]), header, leaf);
  if (typeof entry === 'string')
    return { ...base, role: entry, mapped: true, stem: '', reason: 'by the map' };
  if (entry)
    return { ...base, ...entry, role: entry.role ?? 'score', mapped: true, stem: '', reason: 'by the map' };
  const hint = hintOf(leaf, profile.whole);
  if (profile.kind === 'empty')
    return { ...base, ...(hint?.role === 'rank' ? hint : leftOut('empty')), mapped: false };
  const found =
    profile.kind === 'text' ? hintForText(leaf, hint, profile) : hintForNumbers(path, hint, profile);
  return { ...base, ...found, mapped: false };
}

/** What was taken for the header looks like a row of scores. */
export function lacksHeader(columns: Column[]): boolean {
  const scores = columns.filter(isScore);
  return scores.length > 0 && scores.every(({ header }) => isFigure(header));
}

/** It names what was entered, which a model may be only a part of. */
export const namesEntrant = (column: Column) =>
  column.profile.kind === 'text' &&
  /^(?:methods?|agents?|systems?|submissions?|方法|系统)$/.test(wordsOf(leafOf(column)));

/** By its header; else the first column of text, if it has no header or its cells look like models. */
function findModelColumn(columns: Column[], options: TableOptions): Column | undefined {
  const free = columns.filter((column) => !column.mapped);
  const first = free.find((column) => column.profile.kind === 'text' && column.role !== 'rank');
  const rankOf = (column: Column) => {
    const rank = modelHeaderRank(column.path.join(' ')) ?? modelHeaderRank(leafOf(column));
    const isFigures = column.profile.kind === 'numbers' && (rank ?? 0) >= 2;
    // After another column of names, "Team" is the maker.
    if (rank === 3 && column !== first) return Infinity;
    // After "Method", "LLM" is what the method is built on.
    if (
      /^(?:llm|language model)$/i.test(leafOf(column)) &&
      free.slice(0, free.indexOf(column)).some(namesEntrant)
    )
      return 3;
    return rank === undefined || isFigures ? Infinity : rank + (column.path.length - 1) / 10;
  };
  const [named] = free.filter((column) => rankOf(column) < Infinity).sort((a, b) => rankOf(a) - rankOf(b));
  const unnamed = first && /^(?:unnamed 0|index|)$/.test(wordsOf(leafOf(first)));
  if (named && !(unnamed && named.path.length > 1 && modelHeaderRank(named.path.join(' ')) === undefined))
    return named;
  if (!first || options.modelsIn === 'rows') return first;
  const { sample } = first.profile;
  if (unnamed) return areMeasures(sample) && modelLikeness(sample) <= 0 ? undefined : first;
  const isPlain = first.reason === 'text' && sample.every((cell) => !/^https?:/.test(cell));
  return isPlain && !lacksHeader(columns) && modelLikeness(sample) >= 0.5 ? first : undefined;
}

/** Columns such as "task" divide the scores. "category" and "metric" do only where rows would else repeat. */
function findDimensionColumns(frame: Frame, columns: Column[], isNamedByMap: boolean): void {
  const free = columns.filter(
    (column) =>
      !column.mapped &&
      column.profile.kind !== 'empty' &&
      (column.reason === 'text' || /^dimension$/i.test(column.header)),
  );
  const keys = columns.filter((column) => column.role === 'model' || column.role === 'dimension');
  const countOf = (by: Column[]) =>
    new Set(frame.table.rows.map(({ cells }) => by.map(({ index }) => cells[index]).join('\n'))).size;
  for (const column of free.filter(
    (candidate) => namesDimension(leafOf(candidate)) || (candidate.index === 0 && isNamedByMap),
  )) {
    column.role = 'dimension';
    keys.push(column);
  }
  const others = free.filter((column) => column.role !== 'dimension' && mayNameDimension(leafOf(column)));
  for (const column of others.sort((a, b) => countOf([b]) - countOf([a]))) {
    const divided = keys.filter((key) => key.role === 'dimension');
    const isMetric = namesMetric(leafOf(column));
    const groups =
      divided.length > 0 &&
      !isMetric &&
      countOf([...divided, column]) === countOf(divided) &&
      countOf([column]) > 1 &&
      countOf([column]) < countOf(divided);
    if (!groups && countOf([...keys, column]) === countOf(keys)) continue;
    column.role = 'dimension';
    keys.push(column);
  }
}

function applyUnit(frame: Frame, column: Column): void {
  const { role } = column;
  if (role !== 'latency' && role !== 'parameters' && role !== 'cost' && role !== 'price' && role !== 'tokens')
    return;
  const spelled = unitsIn(`${leafOf(column)} ${frame.units?.[column.index] ?? ''}`);
  column.unit = spelled.find((unit) => UNITS[role].has(unit));
  const known = column.mapped || column.unit !== undefined || column.profile.unit !== undefined;
  const isOurs = /^parameters$|latency/.test(wordsOf(leafOf(column)));
  if (!known && !isOurs && (role === 'latency' || role === 'parameters'))
    Object.assign(column, leftOut(`${role} in no stated unit`));
}

/** What each column of a frame holds. */
export function columnsOf(frame: Frame, options: TableOptions): Column[] {
  const columns = frame.headers.map((_, index) => describeColumn(frame, index, options));
  const model = columns.some((column) => column.role === 'model')
    ? undefined
    : findModelColumn(columns, options);
  if (model) Object.assign(model, { role: 'model', reason: undefined });
  // A sorted data frame is saved with its old row numbers.
  const [first] = columns;
  if (
    first?.role === 'score' &&
    !first.mapped &&
    first.header === '' &&
    first.profile.whole &&
    model?.header &&
    !frame.lines
  )
    Object.assign(first, leftOut('a row number'));
  findDimensionColumns(frame, columns, options.model !== undefined);
  classifyByNeighbours(columns);
  for (const column of columns) applyUnit(frame, column);
  return columns;
}
