import { expect, test } from 'vitest';
import { nearest } from '../../src/views/tree-menu.ts';
import { boardFiles, releaseOf } from '../support/board.ts';

async function flatTree(count) {
  const ids = Array.from({ length: count }, (_, index) => `d${index}`);
  const tree = { id: 'all', aggregate: 'mean', children: ids.map((id) => ({ id })) };
  const v1 = `model,${ids.join(',')}\nA,${ids.map(() => 1).join(',')}`;
  return (await releaseOf(boardFiles(tree, { v1 }))).outline.byId;
}

test.each([
  [40, 'd39', 'd0', 'd39'],
  [100, 'all', 'd0', 'd39'],
  [100, 'd3', 'd0', 'd39'],
  [100, 'd50', 'd30', 'd69'],
  [100, 'd99', 'd60', 'd99'],
])('of %i parts, the menu at %s lists %s to %s', async (count, current, first, last) => {
  const dimensions = await flatTree(count);
  const shown = nearest(dimensions.get('all').children, dimensions.get(current)).map(({ id }) => id);
  expect([shown.length, shown[0], shown.at(-1)]).toEqual([40, first, last]);
});
