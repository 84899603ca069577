import { group } from 'd3-array';
import type { TableOptions } from '../../../schemas/map.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import { didYouMean } from '../../diagnostics/nearest.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { LIMITS, refuseOver } from '../../tables/limits.ts';
import { readFigure } from '../../tables/number.ts';
import { isSummary } from '../../tables/rows.ts';
import { tidyName } from '../../tables/spelling.ts';
import type { Row } from '../../tables/table.ts';
import { mapEntry, isListed } from '../options.ts';
import { someOf } from '../tools/paths.ts';
import type { Column } from './column.ts';
import { isScore, labelOf } from './columns.ts';
import { placeIn, type Frame } from './frame.ts';
import { hintOf } from './header-roles.ts';
import { modelName, plainText, type ModelName } from './names.ts';
import { namesMetric } from './vocabulary.ts';

/** A row that is read: its model and, in a long table, its dimension. */
export interface NamedRow extends ModelName {
  row: Row;
  path: string[];
}

const SHOWN = 5;

/** A row that describes the columns or compares two other rows. */
const NO_MODEL =
  /^(?:std\.?(?: ?dev\.?)?|standard deviation|variance|标准差|[Δ∆△](?: .*|\(.*)?|(?:(?:abs|rel)\w*\.? )?(?:improvement|improv\.|gain)(?: (?:over|vs\.?) .*| ?\(.*)?|(?:# ?|(?:number|num\.?|no\.) of )(?:questions|samples|examples|items|tasks|shots?)|n.?shots?|weights?|(?:max|full) (?:score|marks)|满分|权重|题数|题目数量?|样本[数量])$/i;

/** In a column of metrics, these describe a score or a model. */
function isNoScore(metric: string): boolean {
  const { role = 'score', reason, stem = '' } = hintOf(metric, true) ?? {};
  // "pass@n" is no count.
  if (role === 'n' || role === 'parameters') return stem.length <= 1;
  return ['stderr', 'low', 'high'].includes(role) || reason === 'a spread';
}

function nameIn(row: Row, columns: Column[]): ModelName {
  const [first, ...others] = columns.map(({ index }) =>
    modelName(row.cells[index] ?? '', row.links?.[index]),
  );
  const rest = others.map(({ name }) => name).filter(Boolean);
  if (!first || rest.length === 0) return first ?? { name: '', marked: '' };
  const name = `${first.name} (${rest.join(', ')})`;
  return { ...first, name, marked: name };
}

/** Refuses the rows that do not line up with the header, unless the map drops them. */
export function reportMisfits(
  frame: Frame,
  columns: Column[],
  options: TableOptions,
  problems: Problems,
): void {
  const models = columns.filter((column) => column.role === 'model');
  const key = frame.lines ? 'dropDimensions' : 'dropModels';
  for (const { row, fault } of frame.misfits) {
    const name = nameIn(row, models).name || (row.cells.find(Boolean) ?? '');
    if (isListed(options[key], name)) continue;
    const remedy = `Give it one cell for each column, or leave it out with ${mapEntry(key, [name.slice(0, 200)])} in the map.`;
    problems.error(
      'row-length',
      { file: frame.table.file, line: row.line },
      `the row of ${quote(name)} ${fault}`,
      remedy,
    );
  }
}

/** The rows that the map's `where` keeps. */
export function rowsWhere(frame: Frame, { where = {} }: TableOptions, problems: Problems): Row[] {
  const headers = frame.headers.map((path) => path.join(' / '));
  return Object.entries(where).reduce((rows, [header, wanted]) => {
    const [index, values] = [headers.indexOf(header), [wanted].flat()];
    const kept = rows.filter(({ cells }) => isListed(values, cells[index] ?? ''));
    if (index >= 0 && kept.length > 0) return kept;
    const [message, hint] =
      index < 0
        ? [`there is no column ${quote(header)}`, didYouMean(header, headers)]
        : [
            `no row has that ${quote(header)}`,
            `It has ${someOf(rows.map(({ cells }) => quote(cells[index] ?? '')))}. `,
          ];
    problems.error(
      'map',
      { file: frame.table.file, line: frame.line },
      message,
      `${hint}Correct "where" in the map.`,
    );
    return [];
  }, frame.table.rows);
}

/** "(new)" is an ornament, except in "Claude 3.5 Sonnet (new)" beside "Claude 3.5 Sonnet". */
function keepTellingMarks(entries: NamedRow[]): void {
  if (entries.every(({ name, marked }) => name === marked)) return;
  const keyOf = (name: string, { path }: NamedRow) => [name, ...path].join('\n');
  const others = new Set(entries.map((found) => keyOf(found.marked.replace(/ ?\(old\)$/i, ''), found)));
  const telling = new Set(
    entries
      .filter((found) => found.name !== found.marked && others.has(keyOf(found.name, found)))
      .map(({ marked }) => marked),
  );
  for (const found of entries) if (telling.has(found.marked)) found.name = found.marked;
}

function disagree(a: Row, b: Row, scores: Column[]): boolean {
  return scores.some(({ index }) => {
    const [x, y] = [readFigure(a.cells[index] ?? ''), readFigure(b.cells[index] ?? '')];
    return typeof x !== 'string' && typeof y !== 'string' && x.value !== y.value;
  });
}

function reportRepeats(frame: Frame, repeats: NamedRow[][], columns: Column[], problems: Problems): void {
  const unused = columns.filter(
    (column) => !isScore(column) && column.role !== 'model' && column.role !== 'rank',
  );
  const telling = unused
    .filter(
      ({ index, profile, role }) =>
        (profile.kind === 'text' || role === 'parameters') &&
        repeats.every((same) => new Set(same.map(({ row }) => row.cells[index])).size === same.length),
    )
    .sort((a, b) => (a.profile.sample[0]?.length ?? 0) - (b.profile.sample[0]?.length ?? 0))
    .find(({ role }) => role === 'ignore' || role === 'organization' || role === 'parameters');
  const naming = [...columns.filter((column) => column.role === 'model'), ...(telling ? [telling] : [])];
  const named = mapEntry('columns', Object.fromEntries(naming.map((column) => [labelOf(column), 'model'])));
  const chosen =
    telling && mapEntry('where', { [telling.header]: repeats[0]?.[0]?.row.cells[telling.index] });
  const remedy = telling
    ? `If they are different models, name them by two columns with ${named} in the map; otherwise keep one with ${chosen} or ${mapEntry('duplicates', 'first')} (or "last").`
    : `If they are different models, rename one; otherwise keep one with ${mapEntry('duplicates', 'first')} (or "last") in the map.`;
  for (const [at, [first, second]] of repeats.slice(0, SHOWN).entries()) {
    if (!first || !second) continue;
    const subject = quote(first.name) + (first.path.length > 0 ? ` on ${quote(first.path.join(' / '))}` : '');
    const where = frame.lines ? 'in two columns' : `here and on line ${first.row.line}`;
    const more =
      at === SHOWN - 1 && repeats.length > SHOWN ? `, and so do ${repeats.length - SHOWN} more names` : '';
    const place = { file: frame.table.file, line: second.row.line };
    problems.error(
      'repeated-model',
      place,
      `the duplicate name ${subject} has different scores ${where}${more}`,
      remedy,
    );
  }
}

/** Of rows with one name, the map keeps one whole: cells of two runs would add up to no run. */
function withoutRepeats(
  frame: Frame,
  entries: NamedRow[],
  columns: Column[],
  options: TableOptions,
  notes: string[],
  problems: Problems,
): NamedRow[] {
  const scores = columns.filter(isScore);
  const sets = [...group(entries, ({ name, path }) => [name, ...path].join('\n')).values()];
  const repeats = sets.filter((same) =>
    same.some(
      ({ row }, at) =>
        at > 0 && [same[0], same[at - 1]].some((other) => other && disagree(row, other.row, scores)),
    ),
  );
  const isRefused = new Set(repeats);
  const copies = sets.filter((same) => same.length > 1 && !isRefused.has(same));
  if (copies.length > 0)
    notes.push(
      `Took as one the repeated rows of ${someOf(copies.map((same) => same[0]?.name ?? ''))}, which agree.`,
    );
  if (repeats.length === 0) return entries;
  if (!options.duplicates) reportRepeats(frame, repeats, columns, problems);
  else
    notes.push(
      `Kept the ${options.duplicates} row of ${someOf(repeats.map((same) => same[0]?.name ?? ''))}.`,
    );
  const lost = new Set(
    repeats.flatMap((same) => (options.duplicates === 'last' ? same.slice(0, -1) : same.slice(1))),
  );
  return entries.filter((found) => !lost.has(found));
}

export function namedRowsOf(
  frame: Frame,
  columns: Column[],
  options: TableOptions,
  notes: string[],
  problems: Problems,
): NamedRow[] {
  const models = columns.filter((column) => column.role === 'model');
  const sizeOf = ({ index }: Column) => new Set(frame.table.rows.map(({ cells }) => cells[index])).size;
  const isMetric = (column: Column) => Number(namesMetric(column.header));
  const isSubset = (column: Column) => Number(/^(?:sub|split|lang|子|语言)/i.test(column.header));
  const dimensions = columns
    .filter((column) => column.role === 'dimension')
    .sort((a, b) => isMetric(a) - isMetric(b) || isSubset(a) - isSubset(b) || sizeOf(a) - sizeOf(b));
  const entries: NamedRow[] = [];
  const skipped: string[] = [];
  const metricAt = dimensions.findIndex(isMetric);
  for (const row of frame.table.rows) {
    const named = nameIn(row, models);
    const names = dimensions.map(({ index }) => tidyName(plainText(row.cells[index] ?? '').text));
    const path = names.filter((name, at) => name !== '' && name !== names[at - 1]);
    const lacking = named.name === '' ? models[0] : path.length === 0 ? dimensions[0] : undefined;
    const hasScore = () =>
      columns.some(
        (column) => isScore(column) && typeof readFigure(row.cells[column.index] ?? '') !== 'string',
      );
    const metric = names[metricAt];
    if (metric && isNoScore(metric)) skipped.push(metric);
    else if (isSummary(named.name) || NO_MODEL.test(named.name) || isListed(options.dropModels, named.name))
      skipped.push(named.name);
    else if ([named.name, ...path].some((name) => name.length > LIMITS.nameCharacters))
      refuseOver('nameCharacters', { file: frame.table.file, line: row.line }, problems);
    else if (!lacking) entries.push({ ...named, row, path });
    else if (hasScore())
      problems.error(
        'no-name',
        placeIn(frame, row, lacking.index),
        `these scores have no ${lacking.role}`,
        'Fill in its name, or remove them.',
      );
  }
  if (skipped.length > 0) notes.push(`Left out the rows of ${someOf(skipped)}.`);
  keepTellingMarks(entries);
  return withoutRepeats(frame, entries, columns, options, notes, problems);
}
