import { incompleteBeta, studentTail } from './distributions.ts';
import { meanOf, type Observation } from './tally.ts';

/** Two models' verdicts, from 0 to 1, on one question. */
export interface Pair {
  a: number;
  b: number;
  cluster?: string | number;
}

export interface PairedTest {
  test: 'mcnemar' | 't' | 'clustered-t' | 'sign';
  shared: number;
  /** Questions on which the first model did better, and those on which the second did. */
  wins: [a: number, b: number];
  /** The mean of a - b. */
  difference: number;
  /** Two-sided. */
  p: number;
  separated: boolean;
}

const LEVEL = 0.05;

/** The exact two-sided probability of so uneven a split of fair coin tosses. */
export function exactMcNemar(onlyA: number, onlyB: number): number {
  if (Math.abs(onlyA - onlyB) <= 1) return 1;
  return Math.min(1, 2 * incompleteBeta(0.5, Math.max(onlyA, onlyB), Math.min(onlyA, onlyB) + 1));
}

function testOf(
  pairs: readonly Pair[],
  wins: [number, number],
): Pick<PairedTest, 'test' | 'p' | 'difference'> {
  const differences: Observation[] = pairs.map(({ a, b, cluster }) => ({ value: a - b, cluster }));
  const { total, units, clustered, stderr } = meanOf(differences);
  const difference = total / pairs.length;
  const binary = pairs.every(({ a, b }) => Number.isInteger(a) && Number.isInteger(b));
  if (binary && !clustered) return { test: 'mcnemar', difference, p: exactMcNemar(...wins) };
  // Units that all differ alike leave no variance for a t statistic; their common sign is the evidence.
  if (!stderr)
    return { test: 'sign', difference, p: Math.abs(difference) < 1e-12 ? 1 : exactMcNemar(units, 0) };
  const p = studentTail(difference / stderr, units - 1);
  return { test: clustered ? 'clustered-t' : 't', difference, p };
}

/** Whether two models differ on the questions that both were asked. */
export function pairedTest(pairs: readonly Pair[]): PairedTest | undefined {
  if (pairs.length === 0) return undefined;
  const wins: [number, number] = [
    pairs.filter(({ a, b }) => a > b).length,
    pairs.filter(({ a, b }) => a < b).length,
  ];
  const result = testOf(pairs, wins);
  return { ...result, shared: pairs.length, wins, separated: result.p < LEVEL };
}
