import type { DimensionNode, MetricNode } from '../../../schemas/dimensions.ts';
import { DEFAULT_METRIC } from '../../scoring/outline.ts';
import type { Reading } from '../reading.ts';
import { totalRank } from '../suggest/vocabulary.ts';
import { nodesOf, rebuild } from '../trees.ts';

const isOpen = ({ metric }: DimensionNode) => metric?.min === null && metric.name === undefined;

/** A board that is kept gets the usual range that its figures fit, so that a slip next week is refused. */
export function withRanges({ trees, scores }: Reading): DimensionNode[] {
  const open = new Set(
    nodesOf(trees)
      .filter(isOpen)
      .map(({ id }) => id),
  );
  const figures = scores.filter(({ dimension }) => open.has(dimension)).map(({ score = 100 }) => score);
  const max = [1, 10, 100].find((top) => figures.every((figure) => figure >= 0 && figure <= top));
  if (max === undefined || max === 10) return trees;
  return rebuild(trees, (node) => {
    const { metric } = node;
    if (!metric || !isOpen(node) || metric.better === 'lower') return [node];
    const top = metric.unit === '%' ? 100 : max;
    // Round figures this week must not make ties of next week's.
    const decimals = Math.max(metric.decimals ?? 0, top === 1 ? 3 : 1);
    return [{ ...node, metric: { ...metric, min: 0, max: top, decimals } }];
  });
}

const INHERITED = ['unit', 'min', 'max', 'decimals', 'better'] as const;

/** Without the metric's entries that each node would inherit anyway. */
export function withoutInherited(
  { metric: given, children, ...node }: DimensionNode,
  above: MetricNode = DEFAULT_METRIC,
): DimensionNode {
  const isSame = (key: string, value: unknown) =>
    given?.name === undefined &&
    INHERITED.some((name) => name === key && (name === 'unit' ? (above.unit ?? '') : above[name]) === value);
  const entries = Object.entries(given ?? {}).filter(
    ([key, value]) => value !== undefined && !isSame(key, value),
  );
  const inForce = { ...(given?.name === undefined ? above : DEFAULT_METRIC), ...given };
  return {
    ...node,
    ...(entries.length > 0 && { metric: Object.fromEntries(entries) }),
    ...(children && { children: children.map((child) => withoutInherited(child, inForce)) }),
  };
}

function folderOf(
  children: DimensionNode[],
  name: 'scores' | 'other',
  taken: ReadonlySet<string>,
): DimensionNode {
  let id: string = name;
  for (let number = 2; taken.has(id); number += 1) id = `${name}-${number}`;
  const title =
    name === 'scores'
      ? { en: 'All scores', 'zh-CN': '全部得分' }
      : { en: 'Other scores', 'zh-CN': '其他得分' };
  const metric = nodesOf(children).find((node) => node.metric)?.metric;
  const shared = metric && metric.name === undefined && { metric: { ...metric, better: 'higher' as const } };
  const [{ measures } = {}] = children;
  if (!measures || children.some((child) => JSON.stringify(child.measures) !== JSON.stringify(measures)))
    return { id, title, aggregate: 'none', ...shared, children };
  const inheriting = children.map(({ measures: _, ...child }) => child);
  return { id, title, aggregate: 'none', ...shared, measures, children: inheriting };
}

/** The root is the total, or the only dimension, else a folder with no score. */
export function boardTrees(trees: DimensionNode[]): DimensionNode[] {
  const taken = new Set(nodesOf(trees).map(({ id }) => id));
  const [total, rival] = trees.filter(
    ({ id, aggregate, metric }) => aggregate !== 'none' && !metric?.name && totalRank(id) === 0,
  );
  const others = trees.filter((tree) => tree !== total);
  if (trees.length === 1 || trees.some(({ track }) => track))
    return trees.map((tree) => withoutInherited(tree));
  const roots =
    total && !rival
      ? [total, ...(others.length === 1 ? others : [folderOf(others, 'other', taken)])]
      : [folderOf(trees, 'scores', taken)];
  return roots.map((root) => withoutInherited(root));
}
