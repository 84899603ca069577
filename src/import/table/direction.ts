import type { TableOptions } from '../../../schemas/map.ts';
import { quote, type Place } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { readBoolean, wordsOf } from '../../tables/spelling.ts';
import type { Row } from '../../tables/table.ts';
import { mapEntry, entryFor } from '../options.ts';
import { someOf } from '../tools/paths.ts';
import { nodesOf } from '../trees.ts';
import type { Column } from './column.ts';
import type { Frame } from './frame.ts';
import type { Outlined } from './outline.ts';
import {
  directionAmong,
  directionOf,
  namesMeasure,
  namesMetric,
  totalRank,
  type Direction,
} from './vocabulary.ts';

const groupOf = ({ path }: Column) => path.slice(0, -1).join('\n');

/** Which way a score is better: by a flag such as `higher_is_better` beside it, else by what it is called. */
export function directionReader(frame: Frame, columns: Column[]) {
  const metric = columns.find(({ header, profile }) => namesMetric(header) && profile.kind === 'text');
  const flags = new Map(
    columns
      .filter(({ path }) => /^(?:higher|greater|lower) is better$/.test(wordsOf(path.at(-1) ?? '')))
      .map((flag) => [groupOf(flag), flag]),
  );
  return (column: Column, { cells }: Row, dimension: string[]): Direction => {
    const flag = flags.get(groupOf(column));
    const isSet = flag && readBoolean(cells[flag.index] ?? '');
    if (flag && isSet !== undefined)
      return isSet === /^lower/i.test(flag.path.at(-1) ?? '') ? 'lower' : 'higher';
    const own = column.dimension === undefined ? column.path : [...column.path, column.dimension];
    const named = metric ? (cells[metric.index] ?? '') : '';
    return directionAmong(...dimension, named, ...own, frame.units?.[column.index] ?? '');
  };
}

export function statedDirection(id: string, options: TableOptions): TableOptions['better'] {
  const found = entryFor(options.dimensions, id);
  return (typeof found === 'object' ? found.better : undefined) ?? options.better;
}

/** Queries the names of harms, unless the map or printed ranks (those of `ranked`) give their direction. */
export function queryHarms(
  { trees, ids, isAverage }: Outlined,
  ranked: ReadonlySet<string>,
  options: TableOptions,
  problems: Problems,
): void {
  const metrics = new Map(nodesOf(trees).map(({ id, metric }) => [id, metric]));
  for (const [{ direction, rows }, id] of ids) {
    const metric = metrics.get(id);
    if (direction !== 'unsure' || metric?.better !== 'higher') continue;
    if (ranked.has(id) || statedDirection(id, options)) continue;
    if (!isAverage && /toxic|毒性/i.test(id)) metric.better = 'lower';
    const [better, other] = metric.better === 'lower' ? ['lower', 'higher'] : ['higher', 'lower'];
    const message = `${better} is taken as better in ${quote(id)}, whose name may mean a harm or its avoidance`;
    const remedy = `Confirm that with ${mapEntry('dimensions', { [id]: { better } })} in the map, or put "${other}".`;
    problems.warn('direction', rows[0]?.place, message, remedy);
  }
}

/** Where lower is better in an average, it is in its parts. Columns that only may be its parts are queried. */
export function shareDirection(
  { trees, lead, isAverage }: Outlined,
  place: Place,
  options: TableOptions,
  problems: Problems,
): void {
  const nodes = nodesOf(trees);
  const average = nodes.find(({ id, metric }) => metric?.better === 'lower' && totalRank(id) !== undefined);
  const stated = (id: string) => statedDirection(id, options);
  if (!average || stated(average.id) === 'higher') return;
  const open = nodes.filter(
    ({ id, metric }) => metric?.better === 'higher' && !directionOf(id) && !namesMeasure(id) && !stated(id),
  );
  if (average === lead && isAverage) {
    for (const { metric } of open) if (metric) metric.better = 'lower';
  } else if (open[0] && /^(?:av|mean|overall|total|平均)/i.test(average.id)) {
    const message = `lower is better in ${quote(average.id)}, but ${someOf(open.map(({ id }) => quote(id)))} will be ranked highest first`;
    const remedy = `If lower is better throughout, put ${mapEntry('better', 'lower')} in the map; otherwise say which with ${mapEntry('dimensions', { [open[0].id]: { better: 'higher' } })}.`;
    problems.warn('direction', place, message, remedy);
  }
}
