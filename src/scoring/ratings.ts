import { greatest, max, mean, range, sum } from 'd3-array';
import { byCodeUnit } from './figure.ts';
import { Z95 } from './interval.ts';

/** Every vote between two models. `wins` and `losses` are those of `a`. */
export interface Pairing {
  a: string;
  b: string;
  wins: number;
  losses: number;
  ties: number;
}

export interface Rating {
  model: string;
  score: number;
  /** The ends of a 95% interval for its distance from the mean. */
  low: number;
  high: number;
  votes: number;
}

/** Models that the votes put no finite distance from the others. */
export interface Unrated {
  models: string[];
  reason: 'never met' | 'never lost' | 'never won' | 'one-sided';
}

const MEAN = 1000;
/** Points for one unit of log odds: 400 for tenfold odds. */
const POINTS = 400 / Math.LN10;

const modelsIn = (pairings: readonly Pairing[]) =>
  [...new Set(pairings.flatMap(({ a, b }) => [a, b]))].sort(byCodeUnit);

/** Groups in which a chain of wins or ties leads from each model to each other: Ford's (1957) condition. */
function groupsOf(pairings: readonly Pairing[]): string[][] {
  const models = modelsIn(pairings);
  const links = () => new Map(models.map((model): [string, string[]] => [model, []]));
  const [beats, beatenBy] = [links(), links()];
  const link = (winner: string, loser: string) => {
    beats.get(winner)?.push(loser);
    beatenBy.get(loser)?.push(winner);
  };
  for (const { a, b, wins, losses, ties } of pairings) {
    if (wins + ties > 0) link(a, b);
    if (losses + ties > 0) link(b, a);
  }
  const reach = (start: string, edges: typeof beats) => {
    const found = new Set([start]);
    for (const model of found) for (const next of edges.get(model) ?? []) found.add(next);
    return found;
  };
  const [left, groups]: [Set<string>, string[][]] = [new Set(models), []];
  for (const model of left) {
    const [below, above] = [reach(model, beats), reach(model, beatenBy)];
    const members = models.filter((other) => below.has(other) && above.has(other));
    for (const member of members) left.delete(member);
    groups.push(members);
  }
  return groups;
}

function whyUnrated(models: string[], pairings: readonly Pairing[]): Unrated {
  const inside = new Set(models);
  const across = pairings.filter(({ a, b }) => inside.has(a) !== inside.has(b));
  const won = across.some(({ a, wins, losses }) => (inside.has(a) ? wins : losses) > 0);
  const lost = across.some(({ a, wins, losses }) => (inside.has(a) ? losses : wins) > 0);
  return { models, reason: won ? (lost ? 'one-sided' : 'never lost') : lost ? 'never won' : 'never met' };
}

/** In place, by Gauss–Jordan elimination. A positive definite matrix needs no pivoting. */
function invert(matrix: Float64Array[]): Float64Array[] {
  for (const [at, pivot] of matrix.entries()) {
    const divisor = pivot[at] ?? NaN;
    pivot[at] = 1;
    pivot.set(pivot.map((value) => value / divisor));
    for (const row of matrix) {
      if (row === pivot) continue;
      const factor = row[at] ?? NaN;
      row[at] = 0;
      for (let column = 0; column < row.length; column += 1)
        row[column] = (row[column] ?? NaN) - factor * (pivot[column] ?? NaN);
    }
  }
  return matrix;
}

function add(vector: Float64Array | undefined, at: number, amount: number): void {
  if (vector) vector[at] = (vector[at] ?? NaN) + amount;
}

/** Maximum likelihood by Newton's method, with Huber and White's sandwich errors, which allow for ties. */
function fit(pairings: readonly Pairing[]): Rating[] {
  const models = modelsIn(pairings);
  const [size, index] = [models.length, new Map(models.map((model, at) => [model, at]))];
  // One order of summing, whatever the order of the votes.
  const pairs = pairings
    .map(({ a, b, wins, losses, ties }) => {
      const [i, j, n] = [index.get(a) ?? NaN, index.get(b) ?? NaN, wins + losses + ties];
      return i < j ? { i, j, wins, losses, ties, n } : { i: j, j: i, wins: losses, losses: wins, ties, n };
    })
    .sort((one, other) => one.i - other.i || one.j - other.j);
  const [strengths, votes] = [new Float64Array(size), new Float64Array(size)];
  for (const { i, j, n } of pairs) for (const side of [i, j]) add(votes, side, n);
  const chance = (i: number, j: number) => 1 / (1 + Math.exp((strengths[j] ?? NaN) - (strengths[i] ?? NaN)));
  let inverse: Float64Array[] = [];
  for (let [moved, turns] = [Infinity, 0]; !(moved < 1e-8); turns += 1) {
    if (turns > 1000) throw new Error('The ratings do not converge.');
    const slope = new Float64Array(size);
    // A constant in every cell fixes the mean, which the votes leave free.
    const information = range(size).map(() => new Float64Array(size).fill(1 / size));
    for (const { i, j, wins, ties, n } of pairs) {
      const p = chance(i, j);
      const [surplus, weight] = [wins + ties / 2 - n * p, n * p * (1 - p)];
      add(slope, i, surplus);
      add(slope, j, -surplus);
      for (const row of [i, j])
        for (const column of [i, j]) add(information[row], column, row === column ? weight : -weight);
    }
    // Near the answer it hardly changes, and inverting it is most of the work.
    if (moved > 1e-3) inverse = invert(information);
    const steps = inverse.map((row) => sum(row, (value, at) => value * (slope[at] ?? NaN)));
    moved = max(steps, Math.abs) ?? 0;
    // Far from the answer, a whole step can overshoot it.
    for (const [at, step] of steps.entries()) add(strengths, at, step / Math.max(1, moved));
  }
  const spreads = pairs.map(({ i, j, wins, losses, ties, n }) => {
    const p = chance(i, j);
    const seen = wins * (1 - p) ** 2 + losses * p ** 2 + ties * (0.5 - p) ** 2;
    // Each model gets the variance of one more vote, or a few ties would give an interval of no width.
    return { i, j, spread: seen + p * (1 - p) * (n / (votes[i] ?? NaN) + n / (votes[j] ?? NaN)) };
  });
  const centre = mean(strengths) ?? 0;
  return models.map((model, at) => {
    const row = inverse[at] ?? [];
    let variance = 0;
    for (const { i, j, spread } of spreads) {
      const pull = (row[i] ?? NaN) - (row[j] ?? NaN);
      variance += spread * pull * pull;
    }
    const score = MEAN + POINTS * ((strengths[at] ?? NaN) - centre);
    const half = Z95 * POINTS * Math.sqrt(variance);
    return { model, score, low: score - half, high: score + half, votes: votes[at] ?? NaN };
  });
}

/**
 * Bradley–Terry ratings around 1,000, with a tie as half a win. Only the largest group that has finite ratings
 * is rated, from its own votes; where two are as large, none is.
 */
export function rate(pairings: readonly Pairing[]): { ratings: Rating[]; unrated: Unrated[] } {
  const groups = groupsOf(pairings);
  const largest = greatest(groups, ({ length }) => length);
  const isAlone = groups.every((group) => group === largest || group.length !== largest?.length);
  const rated = new Set(isAlone ? largest : []);
  return {
    ratings: fit(pairings.filter(({ a, b }) => rated.has(a) && rated.has(b))),
    unrated: groups
      .filter((group) => !isAlone || group !== largest)
      .map((group) => whyUnrated(group, pairings)),
  };
}
