import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween } from '../../src/board/changes.ts';
import { changesMarkdown } from '../../src/export/changes-markdown.ts';
import { briefOf } from '../../src/views/change-sections.ts';
import { boardFiles, english, parent, sound } from '../support/board.ts';

async function changes(tree, releases, from, to) {
  const ids = Object.keys(releases);
  const report = await changesBetween(
    await sound(boardFiles(tree, releases)),
    from ?? ids.at(-2),
    to ?? ids.at(-1),
  );
  return { ...report, text: changesMarkdown(report, english) };
}
const X = { id: 'x' };

test('a rank that moves by itself is put down to the roster', async () => {
  const { text, moves } = await changes(X, {
    v1: 'model,x\nA,80\nB,70',
    v2: { extends: 'v1', remove: [{ model: 'A', reason: 'Retired' }] },
  });
  expect(text).toContain(
    '### Rank changed because other models were added, removed or rescored (1)\n\n- B: rank 2 → 1; score unchanged',
  );
  expect(text).toContain('- A: last score 80.0, rank 1; reason: Retired');
  expect(moves).toMatchObject([{ model: 'B', cause: 'roster', places: { scores: 0, rule: 0, roster: 1 } }]);
});

test('an entry opens with who came and went, then the largest moves, and only counts first scores', async () => {
  const { text } = await changes([X, { id: 'y' }], {
    v1: 'model,x,y\nA,80,\nB,70,\nC,60,\nD,50,\nGone,10,5',
    v2: 'model,x,y\nA,81,1\nB,70,2\nC,60,3\nD,90,\nNew,10,5',
  });
  expect(text.match(/^### .*/gm)?.slice(0, 4)).toEqual([
    '### Models added (1)',
    '### Models removed (1)',
    '### Moved because their own scores changed (2)',
    '### Rank changed because other models were added, removed or rescored (2)',
  ]);
  expect(text).toMatch(/- D: rank 4 → 1.*\n- A: rank 1 → 2/);
  expect(text).toMatch(/\nScores given for the first time: 3\n$/);
});

test('a silent removal is listed', async () => {
  const { removed, text } = await changes(X, { v1: 'model,x\nM,80\nB,70', v2: 'model,x\nB,70' });
  expect(removed).toEqual(['M']);
  expect(text).toContain('- M: last score 80.0, rank 1; no reason given');
});

test('a partial update is exactly its one change', async () => {
  const report = await changes(parent('all', ['law', 'dental']), {
    v1: 'model,law,dental\nA,70,80',
    v2: { extends: 'v1', scores: 'model,dental\nA,82' },
  });
  expect(report).toMatchObject({
    added: [],
    removed: [],
    rescored: [{ model: 'A', dimension: 'dental', from: 80, to: 82 }],
    moves: [{ cause: 'scores' }],
  });
});

test('scores on a revised test are not subtracted', async () => {
  const { rescored, text } = await changes(X, {
    v1: { scores: 'model,x\nA,80', tree: { id: 'x', revision: 1 } },
    v2: { scores: 'model,x\nA,70', tree: { id: 'x', revision: 2 } },
  });
  expect(rescored).toEqual([]);
  expect(text).toContain('- x: revision 1 → 2; scores are not comparable');
  expect(text).not.toMatch(/[−-]10/);
});

test('new weights are named, and the moves that they cause are the rule’s', async () => {
  const weighted = (x, y) =>
    parent('all', [
      { id: 'x', weight: x },
      { id: 'y', weight: y },
    ]);
  const { text, moves } = await changes(weighted(0.7, 0.3), {
    v1: 'model,x,y\nA,90,60\nB,70,80',
    v2: { extends: 'v1', tree: weighted(0.3, 0.7) },
  });
  expect(text).toContain('weight of x 0.7 → 0.3; weight of y 0.3 → 0.7');
  expect(moves.map(({ model, cause, places }) => [model, cause, places.rule])).toEqual([
    ['B', 'rule', 1],
    ['A', 'rule', -1],
  ]);
  expect(
    (
      await changes(weighted(0.7, 0.3), {
        v1: 'model,x,y\nA,90,60',
        v2: { extends: 'v1', tree: weighted(7, 3) },
      })
    ).text,
  ).toContain('No figure, model or rule changed.');
});

test('a given total is the rule’s doing only as far as it follows the new rule', async () => {
  const before = parent('all', ['x', { id: 'y', status: 'todo' }], { aggregate: 'mean' });
  const { moves, dimensions } = await changes(parent('all', ['x', 'y'], { aggregate: 'mean' }), {
    v1: { tree: before, scores: 'model,all,x\nFollows,80,80\nStrays,70,70\nRetested,60,60' },
    v2: 'model,all,x,y\nFollows,60,80,40\nStrays,50,70,70\nRetested,76,90,62',
  });
  expect(Object.fromEntries(moves.map(({ model, cause }) => [model, cause]))).toEqual({
    Follows: 'rule',
    Strays: 'scores',
    Retested: 'scores',
  });
  expect(dimensions.measured).toEqual(['y']);
});

test('a renamed model is neither added nor removed, however far apart the releases', async () => {
  const releases = {
    v1: 'model,x\nA,80',
    v2: { scores: 'model,x\nB,80', models: 'model,aliases\nB,A' },
    v3: 'model,x\nB,81',
  };
  expect(await changes(X, releases, 'v1', 'v3')).toMatchObject({
    added: [],
    removed: [],
    renamed: [{ from: 'A', to: 'B' }],
    rescored: [{ model: 'B', from: 80, to: 81 }],
  });
  expect(await changes(X, releases, 'v3', 'v1')).toMatchObject({
    added: [],
    removed: [],
    renamed: [{ from: 'B', to: 'A' }],
  });
});

test('a model that comes back has returned', async () => {
  const { added, returned } = await changes(X, {
    v1: 'model,x\nA,80\nB,70',
    v2: 'model,x\nB,70',
    v3: 'model,x\nA,80\nB,70\nC,60',
  });
  expect([added, returned]).toEqual([['A', 'C'], ['A']]);
});

test('a model scored only beside the headline tree is not on the roster', async () => {
  const report = await changes([X, { id: 'side' }], {
    v1: 'model,x\nA,80',
    v2: 'model,x,side\nA,80,\nV,,50',
  });
  expect(report.added).toEqual([]);
});

test('a change too small to display is shown with the digits that differ', async () => {
  expect((await changes(X, { v1: 'model,x\nA,80.01', v2: 'model,x\nA,80.02' })).text).toContain(
    '80.01 → 80.02 (+0.01)',
  );
});

test('a model whose own scores and rule are unchanged is only ever moved by the roster', async () => {
  const scores = fc.dictionary(fc.constantFrom(...'ABCDEFG'), fc.constantFrom(50, 55, 60, 65), {
    minKeys: 1,
  });
  const csv = (given) => `model,x\n${Object.entries(given).join('\n')}`;
  const property = fc.asyncProperty(scores, scores, async (before, after) => {
    for (const { model, cause, places, from, to } of (await changes(X, { v1: csv(before), v2: csv(after) }))
      .moves) {
      expect(cause).toBe(before[model] === after[model] ? 'roster' : 'scores');
      expect(places.rule).toBe(0);
      expect(places.scores * (after[model] - before[model])).not.toBeLessThan(0);
      expect(places.scores + places.roster).toBe(from.rank - to.rank);
    }
  });
  await fc.assert(property, { seed: 139, numRuns: 60 });
});

test('new question counts under pooling are a change of rule', async () => {
  const pooled = (questions) =>
    parent(
      'all',
      [
        { id: 'x', questions },
        { id: 'y', questions: 90 },
      ],
      { aggregate: 'pooled' },
    );
  const scores = 'model,x,y\nA,90,30';
  const { moves, text } = await changes(pooled(900), { v1: { scores, tree: pooled(10) }, v2: scores });
  expect(moves).toMatchObject([{ cause: 'rule' }]);
  expect(text).toContain('weight of x 10 → 900');
});

test('published totals that give way to computed ones are a change of rule', async () => {
  const { moves, text } = await changes(parent('all', ['x', 'y']), {
    v1: 'model,all,x,y\nA,80,90,30',
    v2: 'model,x,y\nA,90,30',
  });
  expect(moves).toMatchObject([{ cause: 'rule' }]);
  expect(text).toContain('as published → mean');
});

test('a model that loses or gains its total is named, and the summary does not call that no change', async () => {
  const report = await changes(parent('all', ['x', 'y']), {
    v1: 'model,x,y\nA,90,90\nB,50,',
    v2: 'model,x,y\nA,90,\nB,50,60',
  });
  expect(report).toMatchObject({
    totalsLost: [{ model: 'A', score: 90, rank: 1 }],
    totalsGained: [{ model: 'B', score: 55, rank: 1 }],
  });
  expect(briefOf(report, english)).toBe('1 score withdrawn');
});

test('places won by a model’s own scores are counted with the others held still', async () => {
  const { moves } = await changes(X, {
    v1: 'model,x\nA,90\nB,80\nC,70\nD,60',
    v2: 'model,x\nA,65\nB,80\nC,70\nD,75',
  });
  expect(
    moves
      .filter(({ cause }) => cause === 'scores')
      .map(({ model, places }) => [model, places.scores, places.roster]),
  ).toEqual([
    ['D', 1, 1],
    ['A', -2, -1],
  ]);
});

test('a total that both the rule and a retest moved says that the rule did most of it', async () => {
  const { text } = await changes(parent('all', ['x', 'y']), {
    v1: { tree: parent('all', ['x']), scores: 'model,x\nA,80' },
    v2: 'model,x,y\nA,82,20',
  });
  expect(text).toContain('80.0 → 51.0 (mostly from the change of rule)');
});
