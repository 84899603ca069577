import { group, mean } from 'd3-array';
import type { DimensionNode } from '../../../schemas/dimensions.ts';
import type { ScoreRow } from '../../board/files/records.ts';
import { isValueWord, totalRank, type Direction } from './vocabulary.ts';

/** The scores of one column, or of one name in a long table. */
export interface Series {
  /** Its groups, then its own name. */
  path: string[];
  rows: ScoreRow[];
  /** The most that any of its cells prints. */
  decimals: number;
  percents: number;
  /** The map says that it is the total. */
  isTotal: boolean;
  /** As its header, group or metric gives it. */
  direction: Direction;
}

const keyOf = (path: string[]) => path.join('\n');
const leafOf = ({ path }: Series) => path.at(-1) ?? '';

function isBetweenOthers(total: Series, others: Series[]): boolean {
  const parts = group(
    others.flatMap((series) => series.rows),
    (row) => row.model,
  );
  const between = total.rows.filter(({ model, score = NaN }) => {
    const scores = parts.get(model)?.map((row) => row.score ?? NaN) ?? [];
    const isNear = Math.abs((mean(scores) ?? NaN) - score) <= Math.abs(score) / 10;
    return isNear && scores.some((part) => part <= score) && scores.some((part) => part >= score);
  });
  return others.length > 1 && between.length >= total.rows.length * 0.8;
}

/** The one of these siblings that is the total of the others, if one plainly is. */
function totalAmong(siblings: Series[]): Series | undefined {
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
  return undefined;
}

/** "Reasoning / Avg" and "mmlu / acc" are the scores of "Reasoning" and "mmlu" themselves. */
function liftGroupScores(all: Series[]): void {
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
function hoistTotal(all: Series[]): void {
  const [overall, rival] = all.filter((series) => totalRank(leafOf(series)) === 0);
  const total = all.find((series) => series.isTotal) ?? (rival ? undefined : overall);
  if (total) total.path = total.path.slice(-1);
}

export interface Outlined {
  trees: DimensionNode[];
  /** The dimension that the table is ranked by, if there is one. */
  lead?: DimensionNode;
  /** The lead is near the mean of the other dimensions. */
  isAverage?: boolean;
  ids: Map<Series, string>;
}

/** The tree of a table's series. An id is the series' own name, with its groups where that is not enough. */
export function outlineSeries(all: Series[], isNested: boolean): Outlined {
  if (!isNested) hoistTotal(all);
  liftGroupScores(all);
  const prefixes = all.flatMap(({ path }) => path.map((_, at) => path.slice(0, at + 1)));
  const paths = new Map(prefixes.map((path) => [keyOf(path), path]));
  const byName = group(paths.values(), (path) => path.at(-1));
  const byPath = new Map(all.map((series) => [keyOf(series.path), series]));
  const nodes = new Map<string, DimensionNode>();
  const top: DimensionNode[] = [];
  for (const [key, path] of paths) {
    const [name = '', series] = [path.at(-1), byPath.get(key)];
    const isBare = isValueWord(name) || (isNested && /^(?:exact.match|em|f1|acc.norm)$/i.test(name));
    const id = byName.get(name)?.length === 1 && !isBare ? name : path.join(' / ');
    const better = series?.direction === 'lower' ? 'lower' : 'higher';
    const unit = series && series.percents * 2 > series.rows.length ? '%' : '';
    const metric = {
      unit,
      min: null,
      max: null,
      decimals: Math.min(series?.decimals ?? 0, 4),
      better,
    } as const;
    const node: DimensionNode = series ? { id, metric } : { id, aggregate: 'none' };
    const parent = nodes.get(keyOf(path.slice(0, -1)));
    (parent ? (parent.children ??= []) : top).push(node);
    nodes.set(key, node);
  }
  const ids = new Map(all.map((series) => [series, nodes.get(keyOf(series.path))?.id ?? '']));
  const total = all.length === 1 ? all[0] : totalAmong(all.filter(({ path }) => path.length === 1));
  const lead = total && nodes.get(keyOf(total.path));
  if (!lead || all.length === 1) return { trees: top, lead, ids };
  lead.children = [...(lead.children ?? []), ...top.filter((node) => node !== lead)];
  const parts = all.filter((series) => series !== total);
  return { trees: [lead], lead, isAverage: isBetweenOthers(total, parts), ids };
}
