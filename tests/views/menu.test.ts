import { expect, test } from 'vitest';
import { menuOf } from '../../src/views/menu.ts';
import { boardFiles, releaseOf } from '../support/board.ts';

const ONE = { id: 'x' };
const TWO = { id: 'all', aggregate: 'mean', children: [{ id: 'x' }, { id: 'y' }] };
const PLANNED = { ...TWO, children: [...TWO.children, { id: 'z', status: 'todo' }] };
const FOUR = 'model,x,y\nA,1,2\nB,3,4\nC,5,6\nD,7,8';

test.each([
  ['one column', ONE, 'model,x\nA,1\nB,2\nC,3\nD,4\nE,5', 'method'],
  [
    'one column and prices',
    ONE,
    { scores: 'model,x\nA,1\nB,2', models: 'model,price\nA,1\nB,2' },
    'choose method',
  ],
  ['four models', TWO, FOUR, 'choose compare method'],
  ['five models', TWO, `${FOUR}\nE,9,9`, 'choose compare insights method'],
  ['a planned dimension', PLANNED, FOUR, 'choose compare coverage method'],
])('the menu of a first release with %s', async (_, tree, v1, expected) => {
  const release = await releaseOf(boardFiles(tree, { v1 }, { cost: { currency: 'USD' } }));
  expect(menuOf(release, { hasEarlier: false, hasFailures: false }).join(' ')).toBe(expected);
});

test('a history and published items add their pages', async () => {
  const release = await releaseOf(boardFiles(ONE, { v1: 'model,x\nA,1' }));
  expect(menuOf(release, { hasEarlier: true, hasFailures: true })).toEqual([
    'models',
    'failures',
    'changelog',
    'method',
  ]);
});
