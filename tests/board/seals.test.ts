import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import canonicalize from 'canonicalize';
import { describe, expect, test } from 'vitest';
import { digestOf } from '../../src/board/digest.ts';
import { boardFiles, check, parent, releaseOf } from '../support/board.ts';
import { bangdan, succeed } from '../support/cli.ts';
import { readFiles, ROOT, scratch, writeFiles } from '../support/files.ts';

const leaves = [
  { id: 'law', weight: 2 },
  { id: '口腔', metric: { decimals: 2 }, questions: 35 },
  { id: 'later', status: 'todo' },
];
const TREE = parent('all', leaves, { tieWithin: 0.5 });
const V1 = {
  scores: 'model,dimension,score,cost\nA,law,70,1.5\nB,law,60.25,\nA,口腔,80,',
  models: 'model,price,ranked,organization\nA,3,,Teapot\nB,,false,',
};
const digest = async (tree, release) =>
  digestOf(await releaseOf(boardFiles(tree, { v1: { ...V1, ...release } })));
const DIGEST = 'v1:sha256:7ff6ac89e7b03dcda09eacea9b81a0ea3f6454a0076fc40f70560ecd2cafa695';

test('the digest is SHA-256 of the documented content, and no later version may change it', async () => {
  const content = {
    id: 'v1',
    date: '2026-01-01',
    headline: 'all',
    trees: [
      {
        id: 'all',
        tieWithin: 0.5,
        children: [
          { id: 'later', todo: true, tieWithin: 0.5 },
          { id: 'law', weight: 2, tieWithin: 0.5 },
          { id: '口腔', decimals: 2, questions: 35, tieWithin: 0.5 },
        ],
      },
    ],
    models: [
      { name: 'A', price: 3 },
      { name: 'B', ranked: false },
    ],
    scores: [
      { model: 'A', dimension: 'law', score: 70, cost: 1.5 },
      { model: 'B', dimension: 'law', score: 60.25 },
      { model: 'A', dimension: '口腔', score: 80 },
    ],
  };
  expect(`v1:sha256:${createHash('sha256').update(canonicalize(content)).digest('hex')}`).toBe(DIGEST);
  expect(await digest(TREE)).toBe(DIGEST);
});

test.each([
  [
    'row order and number spelling',
    TREE,
    { scores: 'Model;Dimension;Score;Cost\r\nA;口腔;80,00;\r\nB;law;60,25;\r\nA;law;70%;1,50\r\n' },
  ],
  ['the order of the tree', parent('all', leaves.toReversed(), { tieWithin: 0.5 }), {}],
  [
    'titles and translations',
    { ...TREE, title: { en: 'All', 'zh-CN': '总分' }, description: 'x', aliases: ['y'] },
    { notes: 'Reworded' },
  ],
  [
    'defaults written out',
    {
      ...TREE,
      weight: 1,
      aggregate: 'mean',
      missing: 'incomplete',
      metric: { min: 0, max: 100, better: 'higher' },
    },
    { pin: 'all' },
  ],
  ['an organisation', TREE, { models: 'model,price,ranked,organization\nA,3,true,Kettle\nB,,false,Kettle' }],
])('%s leave the digest as it is', async (_, tree, release) => {
  expect(await digest(tree, release)).toBe(DIGEST);
});

test.each([
  ['a score', TREE, { scores: V1.scores.replace('60.25', '60.26') }],
  ['a cost', TREE, { scores: V1.scores.replace('1.5', '1.6') }],
  ['a price', TREE, { models: V1.models.replace('3', '4') }],
  ['a baseline', TREE, { models: V1.models.replace('false', 'true') }],
  ['a name', TREE, { models: 'model,price,ranked,aliases\nA2,3,,A\nB,,false,' }],
  ['the date', TREE, { date: '2026-01-02' }],
  ['pinning', TREE, { pin: 'groups' }],
  ['an item', TREE, { items: [{ model: 'A', dimension: 'law', item: 1, correct: false }] }],
  ['a weight', parent('all', leaves.with(0, { id: 'law', weight: 3 }), { tieWithin: 0.5 }), {}],
  ['a missing-value rule', { ...TREE, missing: 'skip' }, {}],
  ['a direction', { ...TREE, metric: { better: 'lower' } }, {}],
  ['a unit', { ...TREE, metric: { unit: 'ms' } }, {}],
  ['the overview’s columns', { ...TREE, children: leaves.with(0, { ...leaves[0], domain: true }) }, {}],
  ['a revision', { ...TREE, revision: 2 }, {}],
])('%s changes the digest', async (_, tree, release) => {
  expect(await digest(tree, release)).not.toBe(DIGEST);
});

describe('a sealed release', () => {
  const seals = { 'seals.json': { languages: ['en'], releases: { v1: DIGEST } } };

  test('cannot be deleted', async () => {
    const { errors } = await check({ ...boardFiles(TREE, { v2: V1 }), ...seals });
    expect(errors).toEqual([
      expect.stringMatching(/seals.json:6: the sealed release "v1" has been deleted.*"corrects": "v1"/),
    ]);
  });

  test.each([
    [['zh-CN', 'en'], 1],
    [['zh-CN'], 1],
    [['en', 'zh-CN'], 0],
  ])('under the languages %j has %d errors', async (languages, count) => {
    const { errors } = await check({ ...boardFiles(TREE, { v1: V1 }, { languages }), ...seals });
    expect(errors).toEqual(Array(count).fill(expect.stringContaining('would move or drop its pinned URLs')));
  });

  test('keeps its own tree, and check, build and import refuse a change to what it inherits', () => {
    const data = scratch(boardFiles(TREE, { v1: V1, v2: { extends: 'v1', scores: 'model,law\nC,50' } }));
    expect(succeed(['seal', 'v2', '--data', data]).stdout).toMatch(/^Sealed v2: v2:sha256:[0-9a-f]{64}\n/);
    writeFiles(data, { 'dimensions.json': [parent('other', ['x'])] });
    succeed(['check', data]);

    const before = readFiles(data);
    const update = path.join(scratch({ 'new.csv': 'model,law\nA,71' }), 'new.csv');
    for (const release of ['v1', 'v2']) {
      expect(bangdan(['import', update, '--into', data, '--release', release])).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/"v2" is sealed/),
      });
    }
    expect(readFiles(data)).toEqual(before);

    writeFiles(data, { 'releases/v1/scores.csv': V1.scores.replace('70', '71') });
    const out = path.join(scratch(), 'site');
    for (const args of [
      ['check', data],
      ['build', data, '--out', out],
      ['seal', 'v2', '--data', data],
    ]) {
      expect(bangdan(args)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/"v2" is sealed.*inherits from "v1".*"corrects": "v2"/),
      });
    }
    expect(fs.existsSync(out)).toBe(false);
  });

  test('must name its dimensions by id', () => {
    const data = scratch(boardFiles({ id: 'x', title: 'Dental' }, { v1: 'model,Dental\nA,50' }));
    expect(bangdan(['seal', 'v1', '--data', data])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Write its id, "x"'),
    });
    expect(fs.existsSync(path.join(data, 'seals.json'))).toBe(false);
  });
});

test('sealed costs keep their currency, and may have their unit translated', () => {
  const files = (cost) => boardFiles(TREE, { v1: V1 }, { cost });
  const data = scratch(files({ currency: 'CNY', unit: 'call' }));
  succeed(['seal', 'v1', '--data', data]);
  succeed(['check', writeFiles(data, files({ currency: 'CNY', unit: { en: 'call', 'zh-CN': '次' } }))]);
  expect(bangdan(['check', writeFiles(data, files({ currency: 'USD' }))]).stderr).toContain(
    'would relabel its costs',
  );
});

test('sealing asks for ids in removals and items too', () => {
  const v2 = {
    extends: 'v1',
    remove: [{ model: 'B', dimension: 'Dental' }],
    items: [{ model: 'A', dimension: 'Dental', item: 1, correct: true }],
  };
  const data = scratch(boardFiles({ id: 'x', title: 'Dental' }, { v1: 'model,x\nA,50\nB,40', v2 }));
  expect(bangdan(['seal', 'v2', '--data', data]).stderr).toMatch(
    /release.json:\d+: "Dental" is a title.*\n.*all.jsonl:1: "Dental" is a title/,
  );
});

test('the ReLE releases keep the digests under which they were published', () => {
  const data = path.join(ROOT, 'data');
  expect(JSON.parse(fs.readFileSync(path.join(data, 'seals.json'), 'utf8')).releases).toMatchObject({
    'v5.8': 'v1:sha256:c5133c99976fa00de53ebfcbbcb8af046329dbc4817599dad2139456955e146b',
    'v5.8.13': 'v1:sha256:c4b667d251d840680d295b8dbe8d1bdb5de0ad21fc4ba27591baa598d5609792',
    'v5.10.9': 'v1:sha256:9e634265faaf8e2e59edc2313b2d0d5af0bb6e873eef54b5e617c7c67bbd9229',
    'v5.10.10': 'v1:sha256:303f30cd339b7f90600740c6af0f3d62130ca04f3dd53273a2885a29ac062bd8',
  });
  expect(bangdan(['check', data, '--strict'])).toMatchObject({ status: 0, stderr: '' });
});
