import { toUnits } from './figure.ts';
import { modelHistoriesOf, type Register } from './history.ts';
import type { Dimension } from './outline.ts';
import { direction, rank } from './rank.ts';
import type { Release } from './release.ts';
import { breakOf } from './rule.ts';
import { endsOf } from './scales.ts';
import { rankingOf, type Standing } from './standings.ts';

export const MOST_COMPARED = 6;

/** Where a model's figures are taken from. */
export interface ModelLocation {
  /** Its name there. */
  model: string;
  release: string;
  /** `removed`: it left before the release asked for. `absent`: it is only in other releases for another reason. */
  state: 'present' | 'removed' | 'absent';
}

/** Finds a model by any name that it has had: in `release`, else by its last figures before, else its first after. */
export function modelLocator(
  registers: readonly Register[],
  release: string,
): (name: string) => ModelLocation | undefined {
  const modelHistories = modelHistoriesOf(registers);
  const position = registers.findIndex(({ id }) => id === release);
  const nearestFirst = [...registers.slice(0, position + 1).reverse(), ...registers.slice(position + 1)];
  return (name) => {
    const modelHistory =
      modelHistories.find(({ names }) => names.get(release) === name) ??
      modelHistories.find((each) => each.name === name) ??
      modelHistories.find(({ aliases }) => aliases.includes(name));
    if (!modelHistory) return undefined;
    const holding = nearestFirst.filter(({ id }) => modelHistory.names.has(id));
    const isEarlier = (register: Register) => registers.indexOf(register) <= position;
    // A removed model may linger in a side tree; its last figures are those from when it was on the roster.
    const source =
      holding.find(
        (each) => isEarlier(each) && each.roster.includes(modelHistory.names.get(each.id) ?? ''),
      ) ?? holding[0];
    if (!source) return undefined;
    const state = source.id === release ? 'present' : isEarlier(source) ? 'removed' : 'absent';
    return { model: modelHistory.names.get(source.id) ?? name, release: source.id, state };
  };
}

export interface ComparedModel {
  model: string;
  release: Release;
}

export interface Cell {
  standing: Standing;
  /** As the model's own release has it. */
  dimension: Dimension;
  /** Why it cannot be set against the others. */
  broken: 'test' | 'rule' | undefined;
  best: boolean;
}

export interface Line {
  dimension: Dimension;
  /** One for each model. */
  cells: (Cell | undefined)[];
  /** Between the best and the worst displayed figure that can be compared. */
  gap: number | undefined;
  /** The gap as a share of the dimension's scale, so that unlike scales can be ordered. */
  weight: number;
}

function cellOf({ model, release }: ComparedModel, base: Release, dimension: Dimension): Cell | undefined {
  const own = release.outline.byId.get(dimension.id);
  const standing = own && rankingOf(release, own).byModel.get(model);
  const broken = standing && release.id !== base.id ? breakOf(release, base, dimension) : undefined;
  return own && standing && { standing, dimension: own, broken, best: false };
}

/** Every dimension of `base` on which any model has a score, in the tree's order. */
export function linesOf(base: Release, models: readonly ComparedModel[]): Line[] {
  return base.outline.all.flatMap((dimension) => {
    const cells = models.map((compared) => cellOf(compared, base, dimension));
    if (cells.every((cell) => !cell)) return [];
    const { decimals } = dimension.metric;
    const merit = ({ standing }: Cell) => direction(dimension.metric) * toUnits(standing.score, decimals);
    const comparable = cells.flatMap((cell) => (cell && !cell.broken ? cell : []));
    const [most, least] = [Math.max(...comparable.map(merit)), Math.min(...comparable.map(merit))];
    for (const cell of comparable) cell.best = most > least && merit(cell) === most;
    const gap = comparable.length > 1 ? (most - least) / 10 ** decimals : undefined;
    const [worst, best] = endsOf(base, dimension);
    return {
      dimension,
      cells,
      gap,
      weight: gap === undefined ? -1 : gap / (Math.abs(best - worst) || gap || 1),
    };
  });
}

export function largestFirst(lines: readonly Line[]): Line[] {
  return lines.toSorted((a, b) => b.weight - a.weight);
}

export interface Tallied {
  wins: number;
  ties: number;
  losses: number;
}

/** How model `a` does against `b` on the finest dimensions that they share, so that no total counts again. */
export function headToHead(lines: readonly Line[], a: number, b: number): Tallied {
  const record = { wins: 0, ties: 0, losses: 0 };
  const covered = new Set<Dimension>();
  for (const { dimension, cells } of lines.toReversed()) {
    const [ours, theirs] = [cells[a], cells[b]];
    if (!ours || !theirs || ours.broken || theirs.broken || covered.has(dimension)) continue;
    for (let above = dimension.parent; above; above = above.parent) covered.add(above);
    const pair = [ours, theirs].map(({ standing: { score } }, index) => ({
      model: `${index}`,
      score,
      rank: 0,
    }));
    const [first, second] = rank(pair, dimension);
    record[second?.rank === 1 ? 'ties' : first?.model === '0' ? 'wins' : 'losses'] += 1;
  }
  return record;
}
