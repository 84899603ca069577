import { byCodeUnit, significant, toUnits } from './figure.ts';
import type { Metric } from './outline.ts';

export interface Rankable {
  model: string;
  score: number;
  rank: number | null;
}

export interface RankRule {
  metric: Pick<Metric, 'decimals' | 'better'>;
  tieWithin: number;
}

/** 1 where higher is better, else -1. */
export function direction({ better }: Pick<Metric, 'better'>): 1 | -1 {
  return better === 'higher' ? 1 : -1;
}

/** Sorts the rows best first and sets their ranks: 1, 1, 3 on the displayed figure. */
export function rank<T extends Rankable>(
  rows: T[],
  { metric, tieWithin }: RankRule,
  takesRank: (model: string) => boolean = () => true,
): T[] {
  const sign = direction(metric);
  const reach = significant(tieWithin * 10 ** metric.decimals);
  rows.sort((a, b) => sign * (b.score - a.score) || byCodeUnit(a.model, b.model));
  let [place, groupRank, groupUnits] = [0, 0, NaN];
  for (const row of rows) {
    row.rank = null;
    if (!takesRank(row.model)) continue;
    place += 1;
    const units = toUnits(row.score, metric.decimals);
    const tied = units === groupUnits || Math.abs(units - groupUnits) < reach;
    if (!tied) [groupRank, groupUnits] = [place, units];
    row.rank = groupRank;
  }
  return rows;
}
