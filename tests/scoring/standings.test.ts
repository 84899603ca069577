import { describe, expect, test } from 'vitest';
import { certaintyOf } from '../../src/scoring/certainty.ts';
import { coverageOf } from '../../src/scoring/coverage.ts';
import { workingsOf } from '../../src/scoring/standings.ts';
import { describeCertainty, describeMethod, describeRule, describeWorking } from '../../src/views/rules.ts';
import { boardFiles, english, parent, ranking, releaseOf, standings } from '../support/board.ts';

const one = (tree, release) => releaseOf(boardFiles(tree, { v1: release }));
const interval = (release, id, model) => {
  const found = ranking(release, id).byModel.get(model).interval;
  return found && [found.low.toFixed(1), found.high.toFixed(1)];
};

describe('totals', () => {
  test('weigh their parts, leave a TODO out, and show the arithmetic', async () => {
    const tree = parent('all', [
      { id: 'x', weight: 0.7 },
      { id: 'y', weight: 0.3 },
      { id: 'z', status: 'todo' },
    ]);
    const release = await one(tree, 'model,x,y\nA,90,60\nB,70,80');
    expect(standings(release, 'all')).toEqual([
      ['A', 81, 1],
      ['B', 73, 2],
    ]);
    const { headline } = release.outline;
    expect(describeWorking(headline, workingsOf(release, headline)('A'))).toBe('0.7 × 90 + 0.3 × 60 = 81.0');
  });

  test.each([
    ['pooled', 39, '2 parts, pooled by question count'],
    ['mean', 61.6666666667, 'The plain mean of 2 parts'],
  ])('of 9/10 and 30/90 under %s are %d, and name their rule', async (aggregate, total, words) => {
    const release = await one(
      parent('all', ['x', 'y'], { aggregate }),
      'model,dimension,score,correct,n\nA,x,,9,10\nA,y,,30,90',
    );
    expect(standings(release, 'all')).toEqual([['A', total, 1]]);
    expect(describeRule(ranking(release, 'all'), english)).toBe(words);
  });

  test('pool through a level that is itself computed', async () => {
    const tree = parent(
      'all',
      [
        parent(
          'group',
          [
            { id: 'x', questions: 10 },
            { id: 'y', questions: 30 },
          ],
          { aggregate: 'pooled' },
        ),
        { id: 'z', questions: 60 },
      ],
      { aggregate: 'pooled' },
    );
    expect(standings(await one(tree, 'model,x,y,z\nA,100,50,10'), 'all')).toEqual([['A', 31, 1]]);
  });

  test.each([
    ['incomplete', [['B', 70, 1]]],
    [
      'skip',
      [
        ['A', 90, 1],
        ['B', 70, 2],
      ],
    ],
    [
      'zero',
      [
        ['B', 70, 1],
        ['A', 45, 2],
      ],
    ],
  ])('treat a missing part as %s', async (missing, expected) => {
    const release = await one(parent('all', ['x', 'y'], { missing }), 'model,x,y\nA,90,\nB,90,50');
    expect(standings(release, 'all')).toEqual(expected);
    expect(ranking(release, 'all').incomplete).toEqual(
      missing === 'incomplete' ? [{ model: 'A', have: 1 }] : [],
    );
  });

  test('stand as given, and are filled in only under a stated rule', async () => {
    const scores = 'model,all,x,y\nA,10,90,70\nB,,50,60';
    expect(standings(await one(parent('all', ['x', 'y']), scores), 'all')).toEqual([['A', 10, 1]]);
    expect(standings(await one(parent('all', ['x', 'y'], { aggregate: 'mean' }), scores), 'all')).toEqual([
      ['B', 55, 1],
      ['A', 10, 2],
    ]);
  });

  test('use unrounded parts', async () => {
    const release = await one(parent('all', [parent('g', ['a', 'b', 'c']), 'd']), 'model,a,b,c,d\nA,0,0,1,0');
    expect(ranking(release, 'all').standings[0].score).toBeCloseTo(1 / 6, 12);
  });

  test('leave out folders, parts of weight 0 and groups of nothing but TODOs', async () => {
    const tree = parent('all', [
      'x',
      { id: 'shown', weight: 0 },
      parent('folder', ['f'], { aggregate: 'none' }),
      parent('later', [{ id: 't', status: 'todo' }]),
    ]);
    expect(standings(await one(tree, 'model,x,shown,f\nA,80,10,20'), 'all')).toEqual([['A', 80, 1]]);
  });
});

describe('ranks', () => {
  test('are shared on the displayed figure, and the next is skipped', async () => {
    const release = await one({ id: 'x' }, 'model,x\nA,72.64\nB,72.55\nC,72.54');
    expect(standings(release, 'x').map((row) => row[2])).toEqual([1, 1, 3]);
  });

  test('within a margin are measured from the first of a group, not chained', async () => {
    const release = await one(
      { id: 'x', tieWithin: 0.03, metric: { decimals: 2 } },
      'model,x\nA,68.33\nB,68.31\nC,68.30\nD,68.28',
    );
    expect(standings(release, 'x').map((row) => row[2])).toEqual([1, 1, 3, 3]);
  });

  test('pass over a baseline, which keeps its place', async () => {
    const release = await one(
      { id: 'x' },
      { scores: 'model,x\nPeople,90\nA,80\nB,95', models: 'model,ranked\nPeople,false' },
    );
    expect(standings(release, 'x')).toEqual([
      ['B', 95, 1],
      ['People', 90, null],
      ['A', 80, 2],
    ]);
  });

  test('put the lowest first where lower is better, in totals too', async () => {
    const release = await one(
      parent('errors', ['x', 'y'], { metric: { better: 'lower' } }),
      'model,x,y\nB,9,9\nA,2,2',
    );
    expect(standings(release, 'errors')).toEqual([
      ['A', 2, 1],
      ['B', 9, 2],
    ]);
  });

  test('follow the defaults again under a metric of another name', async () => {
    const tree = parent('all', [{ id: 'x', metric: { name: 'Accuracy' } }], {
      aggregate: 'none',
      metric: { name: 'Loss', max: 1, better: 'lower' },
    });
    expect(standings(await one(tree, 'model,x\nA,50\nB,60'), 'x')[0]).toEqual(['B', 60, 1]);
  });
});

describe('intervals', () => {
  const binary = { id: 'x', metric: { binary: true } };

  test('are Wilson’s where there is a count, and absent with a reason where there is none', async () => {
    const release = await one(binary, 'model,dimension,score,n\nA,x,97.142857,35\nB,x,85.714286,35\nC,x,90,');
    expect(['A', 'B', 'C'].map((model) => interval(release, 'x', model))).toEqual([
      ['85.5', '99.5'],
      ['70.6', '93.7'],
      undefined,
    ]);
    const certainty = certaintyOf(ranking(release, 'x'));
    expect([...certainty.nearLeader]).toEqual(['B']);
    expect(describeCertainty(ranking(release, 'x'), certainty, english)).toContain(
      '1 model has no interval, so a gap to it may be chance',
    );
  });

  test('of a perfect score have width', async () => {
    expect(interval(await one(binary, 'model,dimension,score,n\nA,x,100,10'), 'x', 'A')).toEqual([
      '72.2',
      '100.0',
    ]);
  });

  test('are not binomial for graded answers, whose method shows', async () => {
    const tree = [
      { id: 'x', questions: 50, metric: { min: 1, max: 5 }, method: { grader: 'people' } },
      { id: 'y' },
    ];
    const release = await one(tree, 'model,x,y\nA,4.2,50');
    expect(interval(release, 'x', 'A')).toBeUndefined();
    expect(release.outline.all.map((dimension) => describeMethod(dimension, english))).toEqual([
      'graded by people',
      'not stated',
    ]);
  });

  test('come from a given error or interval, and carry up in quadrature', async () => {
    const scores = 'model,dimension,score,stderr,low,high\nA,x,50,3,,\nA,y,70,4,,\nB,x,50,,44,58\nB,y,70,,,';
    const release = await one(parent('all', ['x', 'y']), scores);
    expect(interval(release, 'x', 'A')).toEqual(['44.1', '55.9']);
    expect(interval(release, 'x', 'B')).toEqual(['44.0', '58.0']);
    // The errors 1.5 and 2 make 2.5.
    expect(interval(release, 'all', 'A')).toEqual(['55.1', '64.9']);
    expect(interval(release, 'all', 'B')).toBeUndefined();
  });

  test('of an error rate lie around the rate, not around the share correct', async () => {
    const release = await one(
      { id: 'x', metric: { better: 'lower' } },
      'model,dimension,score,correct,n\nA,x,0,10,10',
    );
    expect(interval(release, 'x', 'A')).toEqual(['0.0', '27.8']);
  });

  test('bound each model’s rank by those that are clearly better and worse', async () => {
    const scores = 'model,dimension,score,low,high\nA,x,90,88,92\nB,x,80,76,84\nC,x,78,74,82\nD,x,50,45,55';
    const { ranks } = certaintyOf(ranking(await one({ id: 'x' }, scores), 'x'));
    expect(Object.fromEntries(ranks)).toEqual({ A: [1, 1], B: [2, 3], C: [2, 3], D: [4, 4] });
  });
});

test('coverage tells measured, partly measured, unscored and TODO apart', async () => {
  const tree = parent('all', ['full', 'some', 'none', { id: 'todo', status: 'todo' }], { missing: 'skip' });
  const coverage = coverageOf(await one(tree, 'model,full,some\nA,1,2\nB,3,'));
  expect(Object.fromEntries([...coverage].map(([id, { state }]) => [id, state]))).toEqual({
    all: 'partial',
    full: 'measured',
    some: 'partial',
    none: 'empty',
    todo: 'todo',
  });
  expect(coverage.get('all')).toMatchObject({ measured: 2, children: 4, todos: 1 });
});

test.each([
  ['an error of 0', { id: 'x' }, 'model,dimension,score,n,stderr\nA,x,100,10,0'],
  [
    'a figure that may be a share or a percentage',
    { id: 'x', metric: { binary: true, max: null } },
    'model,dimension,score,n\nA,x,0.85,100',
  ],
])('%s gives no interval', async (_, tree, scores) => {
  expect(interval(await one(tree, scores), 'x', 'A')).toBeUndefined();
});
