import fc from 'fast-check';
import { expect, test } from 'vitest';
import { digestOf } from '../../src/board/digest.ts';
import { standingRecords } from '../../src/export/records.ts';
import { boardFiles, check, parent, ranking, releaseOf, sound, standings } from '../support/board.ts';

const TREE = parent('all', ['law', 'dental']);
const BASE = 'model,law,dental\nA,70,80\nB,60,50';
const next = (v2, v1 = BASE, tree = TREE) => boardFiles(tree, { v1, v2: { extends: 'v1', ...v2 } });

test('an empty cell inherits, and a score replaces the whole record', async () => {
  const release = await releaseOf(
    next({ scores: 'model,law,dental\nA,,82' }, 'model,dimension,score,cost\nA,law,70,1\nA,dental,80,2'),
  );
  expect(
    standingRecords(release, release.outline.all).map(({ dimension, score, cost }) => [
      dimension,
      score,
      cost,
    ]),
  ).toEqual([
    ['all', 76, undefined],
    ['law', 70, 1],
    ['dental', 82, undefined],
  ]);
});

test('models.csv inherits cell by cell', async () => {
  const release = await releaseOf(
    next(
      { models: 'model,organization,price\nA,,3' },
      { scores: BASE, models: 'model,organization,price,x-region\nA,Teapot,2,East' },
    ),
  );
  expect(release.models.get('A')).toMatchObject({
    organization: 'Teapot',
    price: 3,
    extra: { 'x-region': 'East' },
  });
});

test('a removal takes a model, or one of its scores', async () => {
  const release = await releaseOf(
    next({
      remove: [
        { model: 'A', reason: 'Retired' },
        { model: 'B', dimension: 'law', reason: 'Leaked' },
      ],
    }),
  );
  expect([standings(release, 'law'), standings(release, 'dental')]).toEqual([[], [['B', 50, 1]]]);
});

test('a renamed model keeps its scores and its details', async () => {
  const release = await releaseOf(
    next({ models: 'model,aliases\nA2,A' }, { scores: BASE, models: 'model,organization\nA,Teapot' }),
  );
  expect(standings(release, 'all')).toEqual([
    ['A2', 75, 1],
    ['B', 55, 2],
  ]);
  expect(release.models.get('A2')).toMatchObject({ organization: 'Teapot', aliases: ['A'] });
});

test('a revised or dropped dimension inherits nothing', async () => {
  const release = await releaseOf(
    next({ tree: parent('all', [{ id: 'law', revision: 2 }]), scores: 'model,law\nB,40' }),
  );
  expect([...release.scores].map(([id, cells]) => [id, [...cells.keys()]])).toEqual([['law', ['B']]]);
});

const GIVEN = 'model,all,law,dental\nA,75,70,80\nB,55,60,50';

test.each([
  ['a part changes', { scores: 'model,dental\nA,82' }, ['"A"']],
  ['a part is withdrawn', { remove: [{ model: 'B', dimension: 'law' }] }, ['"B"']],
  ['a weight changes', { tree: parent('all', [{ id: 'law', weight: 2 }, 'dental']) }, ['"A"', '"B"']],
  ['a part is revised', { tree: parent('all', [{ id: 'law', revision: 2 }, 'dental']) }, ['"A"', '"B"']],
  ['it is restated', { scores: 'model,all,dental\nA,76,82' }, []],
  ['it is withdrawn', { scores: 'model,dental\nA,82', remove: [{ model: 'A', dimension: 'all' }] }, []],
  ['a part is repeated unchanged', { scores: 'model,dental\nA,80' }, []],
  ['a TODO is added', { tree: parent('all', ['law', 'dental', { id: 'later', status: 'todo' }]) }, []],
])('an inherited total when %s: stale for %2$j', async (_, release, stale) => {
  const { errors } = await check(next(release, GIVEN));
  expect(
    errors.map(
      (error) =>
        /of ("\w") on "all", inherited from data\/releases\/v1\/scores.csv:\d, is stale/.exec(error)?.[1],
    ),
  ).toEqual(stale);
});

test.each([
  [
    { v1: BASE, v2: { extends: 'v11' } },
    /v2\/release.json:3: "v2" extends "v11", an unknown release.*Did you mean "v1"/,
  ],
  [{ v1: { scores: BASE, extends: 'v2' }, v2: { extends: 'v1' } }, /cycle: v1 → v2 → v1/],
  [{ v1: { scores: BASE, extends: 'v1' } }, /cycle: v1 → v1/],
  [{ v1: { extends: 'v2' }, v2: BASE }, /"v1" extends "v2" \(2026-01-02\), which comes after it/],
  [{ v1: BASE, v2: { extends: 'v1', remove: [{ model: 'C' }] } }, /"C" is not a model in "v1"/],
  [{ v1: BASE, v2: { scores: BASE, remove: [{ model: 'C' }] } }, /"C" is not a model in "v1"/],
  [
    { v1: BASE, v2: { extends: 'v1', remove: [{ model: 'A', dimension: 'all' }] } },
    /"A" has no given score on "all"/,
  ],
  [
    { v1: BASE, v2: { extends: 'v1', scores: 'model,law\nA,1', remove: [{ model: 'A' }] } },
    /"A" is removed, but this release also scores it/,
  ],
  [{ v1: BASE, v2: { extends: 'v1', models: 'model,aliases\nB,A' } }, /two models with their own scores/],
])('%j is refused', async (releases, message) => {
  expect((await check(boardFiles(TREE, releases))).errors).toEqual([expect.stringMatching(message)]);
});

test('whole items replace an inherited score, and a new score replaces inherited items', async () => {
  const items = [true, false, false, false].map((correct, item) => ({
    model: 'A',
    dimension: 'law',
    item,
    correct,
  }));
  const files = boardFiles(TREE, {
    v1: BASE,
    v2: { extends: 'v1', items, completeItems: true },
    v3: { extends: 'v2', scores: 'model,law\nA,90' },
  });
  expect(ranking(await releaseOf(files, 'v2'), 'law').byModel.get('A')).toMatchObject({ score: 25, n: 4 });
  expect(ranking(await releaseOf(files, 'v3'), 'law').byModel.get('A')).toMatchObject({
    score: 90,
    n: undefined,
  });
});

test('a chain of 200 resolves to the same board as full copies', async () => {
  const model = fc.constantFrom(...'ABCDEFGH');
  const edit = fc.record({
    model,
    dimension: fc.constantFrom('law', 'dental'),
    score: fc.integer({ min: 0, max: 100 }),
    price: fc.option(fc.nat(9), { nil: '' }),
  });
  const week = fc.record({
    edits: fc.uniqueArray(edit, { selector: (each) => each.model, maxLength: 3 }),
    leaver: fc.option(model),
    whole: fc.boolean(),
  });
  const csv = (rows) =>
    `model,dimension,score\n${rows.map((row) => `${row.model},${row.dimension},${row.score}\n`).join('')}`;
  const pricesCsv = (prices) => `model,price\n${prices.map((pair) => `${pair}\n`).join('')}`;
  const property = fc.asyncProperty(fc.array(week, { minLength: 200, maxLength: 200 }), async (weeks) => {
    let rows = [{ model: 'Keeper', dimension: 'law', score: 50 }];
    const prices = new Map([['Keeper', 1]]);
    const first = { scores: csv(rows), models: pricesCsv([...prices]) };
    const [chain, copies] = [{ w0: first }, { w0: first }];
    weeks.forEach(({ edits, leaver, whole }, index) => {
      const gone = edits.some((each) => each.model === leaver)
        ? undefined
        : rows.find((row) => row.model === leaver);
      const replaced = (row) =>
        edits.some((each) => each.model === row.model && each.dimension === row.dimension);
      rows = [
        ...rows.filter((row) => !replaced(row) && (whole ? row.model !== gone?.model : row !== gone)),
        ...edits,
      ];
      for (const each of edits) if (each.price !== '') prices.set(each.model, each.price);
      chain[`w${index + 1}`] = {
        extends: `w${index}`,
        scores: edits.length > 0 && csv(edits),
        models: edits.length > 0 && pricesCsv(edits.map((each) => [each.model, each.price])),
        remove: gone ? [{ model: gone.model, dimension: whole ? undefined : gone.dimension }] : [],
      };
      copies[`w${index + 1}`] = { scores: csv(rows), models: pricesCsv([...prices]) };
    });
    const [a, b] = [await sound(boardFiles(TREE, chain)), await sound(boardFiles(TREE, copies))];
    for (const { id } of b.releases) {
      const [chained, copied] = [await a.load(a.info(id)), await b.load(b.info(id))];
      expect(standingRecords(chained, chained.outline.all)).toEqual(
        standingRecords(copied, copied.outline.all),
      );
      expect(await digestOf(chained)).toBe(await digestOf(copied));
    }
  });
  await fc.assert(property, { seed: 58, numRuns: 3, endOnFailure: true });
});

test('a revised group passes on none of its tests’ scores', async () => {
  const release = await releaseOf(
    next({ tree: { ...TREE, revision: 2 }, scores: 'model,law,dental\nB,10,10' }),
  );
  expect(standings(release, 'all')).toEqual([['B', 10, 1]]);
});

test.each([
  [{ metric: { better: 'lower' } }, /range, unit or direction of "x" changed/],
  [{ metric: { unit: 'ms' } }, /range, unit or direction of "x" changed/],
  [{ questions: 1000 }, /question count of "x" changed/],
])('scores are not carried under %j, except by a correction', async (change, message) => {
  const tree = { id: 'x', questions: 10, metric: { unit: 's' } };
  const errorsOf = async (more) =>
    (await check(next({ tree: { ...tree, ...change }, ...more }, 'model,x\nA,90', tree))).errors;
  expect(await errorsOf()).toEqual([expect.stringMatching(message)]);
  expect(await errorsOf({ corrects: 'v1' })).toEqual([]);
});

test('a correction may share its release’s date, and take out a model that the next release also does', async () => {
  const gone = { scores: 'model,law\nB,60', remove: [{ model: 'A' }] };
  const board = await sound(
    boardFiles(TREE, { v1: BASE, v2: gone, fix: { ...gone, corrects: 'v1', date: '2026-01-01' } }),
  );
  expect(board.releases.map(({ id }) => id)).toEqual(['v1', 'fix', 'v2']);
});

test('a release loaded out of turn is the same, and leaves those that are kept as they were', async () => {
  const weeks = Array.from({ length: 12 }, (_, week) => [
    `w${week + 1}`,
    { extends: `w${week}`, scores: `model,law\nA,${week + 1}` },
  ]);
  const board = await sound(boardFiles(TREE, { w0: 'model,law\nA,0', ...Object.fromEntries(weeks) }));
  const order = [3, 7, 1, 12, 3, 0, 8, 7];
  const loaded = [];
  for (const week of order) loaded.push(await board.load(board.info(`w${week}`)));
  expect(loaded.map(({ scores }) => scores.get('law').get('A').score)).toEqual(order);
});
