import type { DimensionNode } from '../../schemas/dimensions.ts';
import { outlineOf, subtree, type Dimension } from '../scoring/outline.ts';
import type { Tree } from './tree.ts';

type Wording = Pick<DimensionNode, 'title' | 'description' | 'aliases'>;

/** What any tree hides stays hidden in all, also under an earlier id that is now among its aliases. */
function privateIds(trees: readonly Tree[]): Set<string> {
  const dimensions = trees.flatMap(({ nodes }) => outlineOf(nodes).all);
  const names = new Set(dimensions.flatMap((each) => (each.private ? [each.id, ...each.aliases] : [])));
  const hidden = dimensions.filter(({ id }) => names.has(id)).flatMap(subtree);
  return new Set(hidden.map(({ id }) => id));
}

/** Equal for one test on one scale. The words for another revision would misname the old scores. */
function testOf({ id, revision, metric: { min, max, better } }: Dimension): string {
  return JSON.stringify([id, revision, min, max, better]);
}

/**
 * Gives any release's nodes today's wording and privacy: each title, description and alias list comes from
 * the first of `trees` that has one for the same test.
 */
export function wordingOf(trees: readonly Tree[]): (nodes: DimensionNode[]) => DimensionNode[] {
  const hidden = privateIds(trees);
  const byTest = new Map<string, Wording>();
  for (const { nodes, byId } of trees) {
    for (const dimension of outlineOf(nodes).all) {
      const [node, known] = [byId.get(dimension.id), byTest.get(testOf(dimension))];
      byTest.set(testOf(dimension), {
        title: known?.title ?? node?.title,
        description: known?.description ?? node?.description,
        aliases: known?.aliases ?? node?.aliases,
      });
    }
  }
  return (roots) => {
    const wordings = new Map(outlineOf(roots).all.map((each) => [each.id, byTest.get(testOf(each))]));
    const word = (nodes: DimensionNode[]): DimensionNode[] =>
      nodes.map((node) => ({
        ...node,
        ...wordings.get(node.id),
        private: hidden.has(node.id) || undefined,
        children: node.children && word(node.children),
      }));
    return word(roots);
  };
}
