import { student95 } from './distributions.ts';
import type { Metric } from './outline.ts';

/** The 97.5th percentile of the normal distribution. */
export const Z95 = 1.959963984540054;

/** A 95% interval, and where it comes from. */
export interface Interval {
  low: number;
  high: number;
  basis: 'given' | 'wilson' | 'stderr' | 'student' | 'parts';
}

/** Wilson's (1927) score interval for a share of `n` trials, on 0 to 1. */
export function wilson(share: number, n: number): [low: number, high: number] {
  const pull = Z95 ** 2 / n;
  const centre = (share + pull / 2) / (1 + pull);
  const half = (Z95 * Math.sqrt((share * (1 - share)) / n + pull / (4 * n))) / (1 + pull);
  return [share === 0 ? 0 : centre - half, share === 1 ? 1 : centre + half];
}

function clamped(low: number, high: number, { min, max }: Metric, basis: Interval['basis']): Interval {
  return { low: Math.max(low, min ?? low), high: Math.min(high, max ?? high), basis };
}

export function fromStderr(score: number, stderr: number, metric: Metric): Interval {
  return clamped(score - Z95 * stderr, score + Z95 * stderr, metric, 'stderr');
}

/** For an error that was itself estimated from so many independent units: clusters, or single questions. */
export function fromUnits(score: number, stderr: number, units: number, metric: Metric): Interval {
  const half = student95(units - 1) * stderr;
  return clamped(score - half, score + half, metric, 'student');
}

/**
 * The interval of a weighted sum of independent parts, from the parts' own intervals, each side by itself
 * (the method of variance estimates recovery, Zou and Donner 2008). It keeps Wilson's asymmetry.
 */
export function fromParts(
  total: number,
  parts: readonly { share: number; score: number; interval?: Interval }[],
  metric: Metric,
): Interval | undefined {
  let [below, above] = [0, 0];
  for (const { share, score, interval } of parts) {
    if (!interval) return undefined;
    below += (share * (score - interval.low)) ** 2;
    above += (share * (interval.high - score)) ** 2;
  }
  return clamped(total - Math.sqrt(below), total + Math.sqrt(above), metric, 'parts');
}
