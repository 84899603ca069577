import { lineage, trackOf, type Dimension, type Outline } from '../scoring/outline.ts';

/** Every page lists its neighbours, so a longer list would make a wide tree's site grow with its square. */
const MOST = 40;

/** Those of `siblings` that stand nearest to the one on the way to `current`, or else the first. */
export function nearest(siblings: readonly Dimension[], current: Dimension): readonly Dimension[] {
  if (siblings.length <= MOST) return siblings;
  const at = Math.max(...lineage(current).map((step) => siblings.indexOf(step)));
  const start = Math.min(Math.max(0, at - MOST / 2), siblings.length - MOST);
  return siblings.slice(start, start + MOST);
}

const aboveDomains = new WeakMap<Outline, Dimension[]>();

/** The branches of the menu that are open: those that lead to the dimension, and to the domains. */
export function unfoldedAt(outline: Outline, dimension: Dimension): Set<Dimension> {
  const above = aboveDomains.get(outline) ?? [
    ...new Set(outline.domains.flatMap((domain) => lineage(domain).slice(0, -1))),
  ];
  aboveDomains.set(outline, above);
  return new Set([...lineage(dimension), trackOf(outline, dimension), ...above]);
}
