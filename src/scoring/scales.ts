import { lineage, sameScale, type Dimension } from './outline.ts';
import type { Release } from './release.ts';
import { partsOf, ruleOf } from './rule.ts';
import { rankingOf } from './standings.ts';

/** `unstated`: no range says whether the figures are on one scale, and nothing shows that they are not. */
export type Likeness = 'alike' | 'unstated' | 'unlike';

/** Figures without a stated range are on unlike scales where one column's are this many times another's. */
const MAGNITUDE = 5;

/** The worst and the best figure: the metric's own range, else that of the ranked models. */
export function endsOf(release: Release, dimension: Dimension): [worst: number, best: number] {
  const { min, max, better } = dimension.metric;
  if (min !== null && max !== null) return better === 'higher' ? [min, max] : [max, min];
  const { standings } = rankingOf(release, dimension);
  const [first, last] = [
    standings.find(({ rank }) => rank !== null),
    standings.findLast(({ rank }) => rank !== null),
  ];
  return [last?.score ?? 0, first?.score ?? 0];
}

/** The highest total that the dimension counts in, or itself. */
function totalOf(release: Release, dimension: Dimension): Dimension {
  const { parent } = dimension;
  const counts =
    parent && ['mean', 'pooled'].includes(ruleOf(release, parent)) && dimension.weight > 0 && !dimension.todo;
  return counts ? totalOf(release, parent) : dimension;
}

export function likenessOf(release: Release, dimensions: readonly Dimension[]): Likeness {
  const [first] = dimensions;
  if (!first || dimensions.length === 1) return 'alike';
  if (!dimensions.every(({ metric }) => sameScale(metric, first.metric))) return 'unlike';
  if (first.metric.min !== null && first.metric.max !== null) return 'alike';
  if (new Set(dimensions.map((dimension) => totalOf(release, dimension))).size === 1) return 'alike';
  const sizes = dimensions.map((dimension) => Math.max(...endsOf(release, dimension).map(Math.abs)));
  return Math.max(...sizes) > MAGNITUDE * Math.min(...sizes) ? 'unlike' : 'unstated';
}

/** Puts a figure on 0 (the worst end) to 100 (the best). */
export function rescaler(release: Release, dimension: Dimension): (score: number) => number {
  const [worst, best] = endsOf(release, dimension);
  return (score) => (worst === best ? 100 : (100 * (score - worst)) / (best - worst));
}

/** The pairs in which the second already counts in the first. */
export function overlapsOf(
  release: Release,
  dimensions: readonly Dimension[],
): [whole: Dimension, part: Dimension][] {
  const chosen = new Set(dimensions);
  return dimensions.flatMap((part) => {
    const wholes: [Dimension, Dimension][] = [];
    for (const step of lineage(part).reverse()) {
      const { parent } = step;
      if (!parent || !partsOf(release, parent).includes(step)) break;
      if (chosen.has(parent)) wholes.push([parent, part]);
    }
    return wholes;
  });
}
