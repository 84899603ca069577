import { max, range, sum } from 'd3-array';
import { solve } from 'yalps';

/** A model's figure in each domain, higher being better, on one scale. NaN where it has none. */
export type Merits = readonly number[];

const NOISE = 1e-9;
/** The rivals that join the programme in each round. */
const JOINING = 4;
/** Multiplications, roughly. A count and not a clock, so that the build and the browser give the same page. */
const MOST_WORK = 1e9;

/** By how much `own` beats `other` under weights that add up to 1. NaN where `other` lacks a weighted domain. */
export function leadOver(own: Merits, other: Merits, weights: readonly number[]): number {
  let lead = 0;
  for (let at = 0; at < weights.length; at += 1) {
    const weight = weights[at] ?? 0;
    if (weight > 0) lead += weight * ((own[at] ?? 0) - (other[at] ?? 0));
  }
  return lead;
}

/**
 * The weights that give `own` its largest lead over the nearest of `rivals`. This is a matrix game: with its
 * payoffs made positive, minimise Σx subject to Ax ≥ 1, and the weights are x ÷ Σx.
 */
function bestWeights(own: Merits, rivals: readonly Merits[]): number[] | undefined {
  const leads = own.map((merit, at) => rivals.map((rival) => merit - (rival[at] ?? 0)));
  const size = max(leads.flat(), Math.abs) || 1;
  const { status, variables } = solve<number, number>(
    {
      direction: 'minimize',
      objective: -1,
      constraints: rivals.map((_, row) => [row, { min: 1 }]),
      variables: leads.map((column, at) => [
        at,
        [[-1, 1], ...column.map((lead, row): [number, number] => [row, 2 + lead / size])],
      ]),
    },
    { precision: 1e-12, includeZeroVariables: true },
  );
  const total = sum(variables, ([, x]) => x);
  return status === 'optimal' ? variables.map(([, x]) => Math.max(0, x) / total) : undefined;
}

export interface Attempt {
  /** They add up to 1. */
  weights: number[];
  /** Over the nearest rival. */
  lead: number;
}

export function isFirst({ lead }: Attempt): boolean {
  return lead >= -NOISE;
}

/**
 * For each model, the weights that suit it best. The search ends early at a lead of `enough`, or once the model
 * is known to trail by more than `hopeless`. Undefined for those left when the limit on work is reached.
 */
export function bestAttempts(
  field: readonly Merits[],
  { enough, hopeless }: { enough: number; hopeless: number },
): (Attempt | undefined)[] {
  let work = 0;
  // A model that always trails decides nothing for the others.
  let live = field;
  return field.map((own) => {
    // Few rivals decide the answer, so the programme takes in only those that beat its last weights.
    const rivals: Merits[] = [];
    let weights: number[] | undefined = own.map(() => 1 / own.length);
    while (weights && work < MOST_WORK) {
      const tried = weights;
      const bound = Math.min(enough, ...rivals.map((rival) => leadOver(own, rival, tried)));
      if (bound < -hopeless) {
        live = live.filter((other) => other !== own);
        return { weights, lead: bound };
      }
      const nearer = nearest(own, live, weights, bound - NOISE);
      if (nearer.length === 0) return { weights, lead: bound };
      rivals.push(...nearer);
      weights = bestWeights(own, rivals);
      work += own.length * (2 * live.length + 100 * rivals.length + rivals.length ** 2);
    }
    return undefined;
  });
}

/** The few rivals over which the lead is least, of those over which it is under `bound`. */
function nearest(own: Merits, field: readonly Merits[], weights: number[], bound: number): Merits[] {
  const found: { rival: Merits; lead: number }[] = [];
  for (const rival of field) {
    const lead = leadOver(own, rival, weights);
    if (rival === own || lead >= (found[JOINING - 1]?.lead ?? bound)) continue;
    found.push({ rival, lead });
    found.sort((a, b) => a.lead - b.lead).splice(JOINING);
  }
  return found.map(({ rival }) => rival);
}

/** The smallest whole weights near the attempt's that keep nine tenths of its lead. */
export function wholeWeights(own: Merits, field: readonly Merits[], { weights, lead }: Attempt): number[] {
  const top = max(weights) ?? 1;
  const rounded = (parts: number) => weights.map((weight) => Math.round((parts * weight) / top));
  const keeps = (whole: number[]) => {
    const needed = 0.9 * lead * sum(whole) - NOISE;
    return field.every((rival) => rival === own || leadOver(own, rival, whole) >= needed);
  };
  return rounded([...range(1, 11), 20, 50, 100, 1e3, 1e4].find((parts) => keeps(rounded(parts))) ?? 1e6);
}
