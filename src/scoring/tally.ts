import type { Tally } from './release.ts';

/** One question's value: the mean verdict of its runs, or the difference between two models' verdicts. */
export interface Observation {
  value: number;
  cluster?: string | number;
}

export interface Mean {
  total: number;
  /** Independent units: clusters, and questions outside any. */
  units: number;
  /** Some questions share a cluster, and there are enough clusters to estimate from. */
  clustered: boolean;
  /** Absent for a single question. */
  stderr?: number;
}

/**
 * The cluster-robust standard error of a mean, with the usual G / (G - 1) correction for G clusters (Cameron
 * and Miller, 2015). With one question a cluster it is the sample standard deviation over √n.
 */
export function meanOf(observations: readonly Observation[]): Mean {
  const n = observations.length;
  const total = observations.reduce((sum, { value }) => sum + value, 0);
  const sums = new Map<string | number, number>();
  let [squares, loose] = [0, 0];
  for (const { value, cluster } of observations) {
    const residual = value - total / n;
    if (cluster === undefined) [squares, loose] = [squares + residual ** 2, loose + 1];
    else sums.set(cluster, (sums.get(cluster) ?? 0) + residual);
  }
  const units = loose + sums.size;
  if (n < 2) return { total, units, clustered: false };
  // One cluster of everything has a residual of 0 whatever the verdicts, so it says nothing.
  if (units === 1) return meanOf(observations.map(({ value }) => ({ value })));
  for (const sum of sums.values()) squares += sum ** 2;
  const stderr = Math.sqrt((squares * units) / (units - 1)) / n;
  return { total, units, clustered: units < n, stderr: stderr < 1e-12 ? 0 : stderr };
}

/** `records` counts every run of every question. */
export function tallyOf(
  questions: readonly Observation[],
  records: number,
): Omit<Tally, 'verdicts' | 'complete'> {
  const { total, units, clustered, stderr } = meanOf(questions);
  const binary = records === questions.length && questions.every(({ value }) => value === 0 || value === 1);
  return {
    questions: questions.length,
    total: Number(total.toPrecision(12)),
    binary,
    units: clustered ? units : undefined,
    // Verdicts that are all alike show no spread, which is not certainty.
    stderr: (binary && !clustered) || stderr === 0 ? undefined : stderr,
  };
}
