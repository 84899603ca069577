import { byCodeUnit, toUnits } from './figure.ts';
import type { Metric } from './outline.ts';
import { direction } from './rank.ts';

export interface Point {
  model: string;
  score: number;
  spent: number;
}

/** The Pareto frontier, cheapest first: no other point is as good on both counts and better on one. */
export function frontierOf<P extends Point>(
  points: readonly P[],
  metric: Pick<Metric, 'decimals' | 'better'>,
): P[] {
  const merit = ({ score }: Point) => direction(metric) * toUnits(score, metric.decimals);
  const frontier: P[] = [];
  for (const point of points.toSorted(
    (a, b) => a.spent - b.spent || merit(b) - merit(a) || byCodeUnit(a.model, b.model),
  )) {
    const last = frontier.at(-1);
    const lead = last ? merit(point) - merit(last) : 1;
    if (lead > 0 || (lead === 0 && point.spent === last?.spent)) frontier.push(point);
  }
  return frontier;
}
