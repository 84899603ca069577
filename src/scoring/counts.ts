import { least, sum } from 'd3-array';
import { halfUnit, within } from './figure.ts';
import { wilson, type Interval } from './interval.ts';
import { onScale, type Metric } from './outline.ts';
import type { Tally } from './release.ts';

/** The figures that a share of right answers may be printed as: [at none right, at all right]. */
function readings({ min, max, better }: Metric): [number, number][] {
  const spans: [number, number][] =
    min === null || max === null
      ? [
          [0, 100],
          [0, 1],
        ]
      : [[min, max]];
  const errorRates = spans.map(([low, high]): [number, number] => [high, low]);
  return better === 'lower' ? [...spans, ...errorRates] : spans;
}

/** The reading under which `score` is this share of right answers, within display rounding. */
export function readingOf(score: number, share: number, metric: Metric): [number, number] | undefined {
  return readings(metric).find(([none, all]) =>
    within(score, none + share * (all - none), halfUnit(metric.decimals)),
  );
}

/** A question's mean over its runs is a fraction with at most this denominator. */
const MOST_RUNS = 64;

/** The simple fraction that a sum stands for, give or take a relative `error`; else the sum itself. */
function restored(value: number, error: number): number {
  for (let runs = 1; runs <= MOST_RUNS; runs += 1) {
    const fraction = Math.round(value * runs) / runs;
    if (Math.abs(fraction - value) <= error * Math.abs(value)) return fraction;
  }
  return value;
}

/** Adds points so that equal counts give the same sum to the last bit, however they are split. */
export function sumOfPoints(points: readonly number[]): number {
  return restored(sum(points), 1e-14);
}

/** A score times its question count, from its right answers, so that nothing is rounded before it is pooled. */
export function pointsOfCount(score: number, correct: number, n: number, metric: Metric): number | undefined {
  const candidates = readings(metric).map(([none, all]) => none * n + correct * (all - none));
  return least(candidates, (points) => Math.abs(points / n - score));
}

/** The same from items, whose total is kept to 12 digits. */
export function pointsOfItems({ total, questions }: Tally, metric: Metric): number {
  const [none, all] = [onScale(0, metric), onScale(1, metric)];
  return sumOfPoints([none * questions, restored(total, 5e-12) * (all - none)]);
}

/** Wilson's interval on the metric's scale. Without `correct`, the score itself gives the share. */
export function countInterval(
  score: number,
  n: number,
  correct: number | undefined,
  metric: Metric,
): Interval | undefined {
  // With no range, a figure up to 1 may be a share or a percentage, unless a count above 0 tells which.
  if ((metric.min === null || metric.max === null) && score <= 1 && !correct) return undefined;
  const reading = correct === undefined ? readings(metric)[0] : readingOf(score, correct / n, metric);
  if (!reading) return undefined;
  const [none, all] = reading;
  const share = correct === undefined ? (score - none) / (all - none) : correct / n;
  if (share < 0 || share > 1) return undefined;
  const ends = wilson(share, n).map((end) => none + end * (all - none));
  return { low: Math.min(...ends), high: Math.max(...ends), basis: 'wilson' };
}
