import { group, mean } from 'd3-array';
import type { TableOptions } from '../../../schemas/map.ts';
import { idsOf, type Figures } from '../apply/index.ts';
import { seriesKey, type Series } from '../apply/series.ts';
import { addsUp } from './patterns.ts';
import { BY_MAP, type Proposal } from './proposal.ts';
import { isHolder, isValueWord, namesMeasure, totalRank } from './vocabulary.ts';

/** A series and where it goes. */
interface Placed {
  source: Series;
  /** Its groups, then its own name. */
  path: string[];
  /** The map says that it is the total. */
  isTotal: boolean;
}

const keyOf = (path: string[]) => path.join('\n');
const leafOf = ({ path }: Placed) => path.at(-1) ?? '';

function isBetweenOthers(total: Placed, others: Placed[]): boolean {
  const step = Math.ceil(total.source.rows.length / 200);
  const sample = total.source.rows.filter((_, at) => at % step === 0);
  const models = new Set(sample.map(({ model }) => model));
  const parts = group(
    others.flatMap(({ source }) => source.rows.filter(({ model }) => models.has(model))),
    (row) => row.model,
  );
  const between = sample.filter(({ model, score = NaN }) => {
    const scores = parts.get(model)?.map((row) => row.score ?? NaN) ?? [];
    const isNear = Math.abs((mean(scores) ?? NaN) - score) <= Math.abs(score) / 10;
    return isNear && scores.some((part) => part <= score) && scores.some((part) => part >= score);
  });
  return others.length > 1 && between.length >= sample.length * 0.8;
}

/** Whatever it is called, its figures are the mean or the sum of the others'. */
function isMeanOfOthers(total: Placed, siblings: Placed[]): boolean {
  const models = total.source.rows.slice(0, 50).map(({ model }) => model);
  const valuesOf = ({ source }: Placed) => {
    const scores = new Map(source.rows.slice(0, 200).map(({ model, score }) => [model, score]));
    return models.map((model) => scores.get(model));
  };
  const others = siblings.filter((series) => series !== total).map(valuesOf);
  return (
    new Set(valuesOf(total)).size > 3 &&
    addsUp(valuesOf(total), others) &&
    !others.some((other) => addsUp(valuesOf(total), [other, other]))
  );
}

/** The one of these siblings that is the total of the others, if one plainly is. */
function totalAmong(siblings: Placed[]): Placed | undefined {
  const stated = siblings.find((series) => series.isTotal);
  if (stated) return stated;
  for (const rank of [0, 1, 2, 3]) {
    const [found, rival] = siblings.filter((series) => totalRank(leafOf(series)) === rank);
    if (rival) return undefined;
    if (!found) continue;
    const others = siblings.filter((series) => series !== found);
    const isAtAnEnd = found === siblings[0] || found === siblings.at(-1);
    const isBare = /^(?:score|得分|分数)$/i.test(leafOf(found));
    return rank < 2 || isBare || (isAtAnEnd && isBetweenOthers(found, others)) ? found : undefined;
  }
  return [siblings.at(-1), siblings[0]].find((series) => series && isMeanOfOthers(series, siblings));
}

/** "Reasoning / Avg" and "mmlu / acc" are the scores of "Reasoning" and "mmlu" themselves. */
function liftGroupScores(all: Placed[]): void {
  const taken = new Set(all.map((series) => keyOf(series.path)));
  const nested = all.filter(({ path }) => path.length > 1);
  for (const [key, siblings] of group(nested, ({ path }) => keyOf(path.slice(0, -1)))) {
    const [first, second] = siblings;
    const own = first && !second && isValueWord(leafOf(first)) ? first : totalAmong(siblings);
    const isBare = own && (isValueWord(leafOf(own)) || (totalRank(leafOf(own)) ?? 2) < 2);
    if (isBare && !taken.has(key)) own.path = own.path.slice(0, -1);
  }
}

/** The total of the whole table may stand under a spanning header that was meant for its neighbours. */
function hoistTotal(all: Placed[]): void {
  const [overall, rival] = all.filter((series) => totalRank(leafOf(series)) === 0);
  const total = all.find((series) => series.isTotal) ?? (rival ? undefined : overall);
  if (total) total.path = total.path.slice(-1);
}

function place(source: Series): Placed {
  const { path, first, column } = source;
  const own = path
    .slice(first.path.length)
    .filter((name, at, names) => at === names.length - 1 || !isHolder(name))
    // ReLE heads a column "【口腔科】准确率": the dimension, then its metric.
    .map((name) => /^【(.+)】准确率$/.exec(name)?.[1] ?? name);
  return {
    source,
    path: [...first.path, ...own],
    isTotal: column.role === 'total' && first.path.length === 0,
  };
}

/** The names that would make one dimension of different tables' "retail / pass_1" and "airline / pass_1". */
export function sharedNames(maps: readonly TableOptions[]): Set<string> {
  const chains = maps.flatMap(({ outline = {} }) => Object.values(outline)).filter((ids) => ids.length > 1);
  const byName = group(chains, (ids) => ids.at(-1)?.split(' / ').at(-1) ?? '');
  const isShared = ([name, some]: [string, string[][]]) => {
    const bare = some.filter((ids) => ids.at(-1) === name);
    const groups = new Set(bare.map((ids) => ids.at(-2)));
    return bare.length > 0 && (bare.length < some.length || (groups.size > 1 && namesMeasure(name)));
  };
  return new Set([...byName].filter(isShared).map(([name]) => name));
}

export interface Outline {
  ids: Map<Series, string>;
  /** The total is near the mean of the other dimensions. */
  isAverage: boolean;
}

/** Groups a table's series and finds their total. An id is a series' own name, with its groups where that is not enough. */
export function suggestOutline({ frame, series }: Figures, proposal: Proposal): Outline {
  const [{ map, options }, all, isNested] = [proposal, series.map(place), frame.table.syntax === 'records'];
  if (!isNested) hoistTotal(all);
  liftGroupScores(all);
  const prefixesOf = (path: string[]) => path.map((_, at) => path.slice(0, at + 1));
  const paths = new Map(all.flatMap(({ path }) => prefixesOf(path)).map((path) => [keyOf(path), path]));
  const byName = group(paths.values(), (path) => path.at(-1));
  const idOf = (path: string[]) => {
    const [name = ''] = path.slice(-1);
    const isBare = isValueWord(name) || (isNested && /^(?:exact.match|em|f1|acc.norm)$/i.test(name));
    return byName.get(name)?.length === 1 && !isBare && !proposal.shared.has(name) ? name : path.join(' / ');
  };
  const moved = all
    .filter(({ source, path }) => source.path.length > 1 || path[0] !== source.path[0])
    .map(({ source, path }) => [seriesKey(source), prefixesOf(path).map(idOf)] as const);
  map.outline = { ...Object.fromEntries(moved), ...options.outline };
  const ids = new Map(series.map((one) => [one, idsOf(one, map).at(-1) ?? '']));
  const outermost = all.filter(({ source }) => idsOf(source, map).length === 1);
  const found = all.length > 1 ? totalAmong(outermost) : undefined;
  const isThere = outermost.some(({ source }) => ids.get(source) === options.total);
  if (options.total && !isThere && proposal.isRecorded('total')) delete options.total;
  const basis = found?.isTotal ? BY_MAP : ({ from: found ? 'structure' : 'default' } as const);
  proposal.choose('total', (found && ids.get(found.source)) ?? false, basis);
  const total = all.find(({ source }) => ids.get(source) === map.total);
  const parts = all.filter((one) => one !== total);
  return { ids, isAverage: total !== undefined && isBetweenOthers(total, parts) };
}
