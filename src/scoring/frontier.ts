import { byCodeUnit, toUnits } from './figure.ts';
import type { Metric } from './outline.ts';
import { direction } from './rank.ts';
import type { Standing } from './standings.ts';

export const EXPENSES = ['cost', 'latency'] as const;
export type Expense = (typeof EXPENSES)[number];

export interface Point {
  model: string;
  score: number;
  spent: number;
}

/** The ranked models whose expense is known. An unknown one is not zero, so it has no point. */
export function pointsOf(standings: readonly Standing[], expense: Expense): Point[] {
  const points: Point[] = [];
  for (const { model, score, rank, [expense]: spent } of standings) {
    if (rank !== null && spent !== undefined) points.push({ model, score, spent });
  }
  return points;
}

/** The Pareto frontier, cheapest first: no other point is as good on both counts and better on one. */
export function frontierOf(points: readonly Point[], metric: Pick<Metric, 'decimals' | 'better'>): Point[] {
  const merit = ({ score }: Point) => direction(metric) * toUnits(score, metric.decimals);
  const frontier: Point[] = [];
  for (const point of points.toSorted(
    (a, b) => a.spent - b.spent || merit(b) - merit(a) || byCodeUnit(a.model, b.model),
  )) {
    const last = frontier.at(-1);
    const lead = last ? merit(point) - merit(last) : 1;
    if (lead > 0 || (lead === 0 && point.spent === last?.spent)) frontier.push(point);
  }
  return frontier;
}
