import type { DimensionNode } from '../../../schemas/dimensions.ts';
import type { TableMap } from '../../../schemas/map.ts';
import { openBoard } from '../../board/board.ts';
import { Problems } from '../../diagnostics/problems.ts';
import { outlineOf } from '../../scoring/outline.ts';
import type { Table } from '../../tables/table.ts';
import { boardName, statedDirection } from '../options.ts';
import { rebuild } from '../trees.ts';
import type { Draft } from './draft.ts';

/** Where a map now contradicts the direction that an earlier import gave a dimension, the board's tree follows it. */
export function correctDirections(
  draft: Draft,
  before: TableMap,
  now: TableMap,
  table: Pick<Table, 'file' | 'title'>,
): void {
  const corrected = new Map(
    Object.keys(now.dimensions ?? {}).flatMap((id) => {
      const [was, is, name] = [
        statedDirection(id, before),
        statedDirection(id, now),
        boardName(id, now, table),
      ];
      const isSame = name === boardName(id, before, table);
      return was && is && was !== is && isSame && now.basis?.[`better.${id}`]?.from === 'map'
        ? [[name, is]]
        : [];
    }),
  );
  if (corrected.size === 0) return;
  const top = draft.folder.files.get('dimensions.json');
  const tree = openBoard(draft.folder, new Problems()).releases.find((info) => info.tree.file === top)?.tree;
  if (!tree) return;
  const { byId } = outlineOf(tree.nodes);
  const set = (node: DimensionNode, better = byId.get(node.id)?.metric.better) => ({
    ...node,
    metric: { ...node.metric, better },
  });
  const nodes = rebuild(tree.nodes, (node) => {
    const better = corrected.get(node.id);
    if (!better) return [node];
    // Its parts would otherwise inherit the change.
    const children = node.children?.map((child) => (corrected.has(child.id) ? child : set(child)));
    return [set({ ...node, children }, better)];
  });
  draft.writeJson('dimensions.json', nodes);
}
