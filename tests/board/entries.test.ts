import { describe, expect, it } from 'vitest';
import { changesBetween } from '../../src/board/changes.ts';
import { digestOf } from '../../src/board/digest.ts';
import { revisionsBetween } from '../../src/board/review.ts';
import { coverageOf } from '../../src/scoring/coverage.ts';
import { columnValue, entriesOn, foldToBest } from '../../src/scoring/entries.ts';
import { briefOf } from '../../src/views/change-sections.ts';
import { boardFiles, check, english, parent, ranking, releaseOf, sound } from '../support/board.ts';

describe('declared columns', () => {
  const types = { context: 'number', run: 'date', logs: 'link', checked: 'flag', tags: 'tags', note: 'text' };
  const settings = { columns: Object.entries(types).map(([id, type]) => ({ id, type })) };
  const board = (releases) => boardFiles({ id: 'x' }, releases, settings);
  const models = `model,released,x-context,x-run,x-logs,x-checked,x-tags,x-note,x-region
A,2025/3,128k,16 June 2026,https://a.example/x;y=1; s3://bucket/a,✗,text; image,None,EU
B,-,"32,000",n/a,-,,,-,\n`;
  const v1 = { models, scores: 'model,dimension,score,x-checked\nA,x,2,yes\nB,x,1,\n' };

  it('are read by their types, and leave the undeclared as text', async () => {
    const release = await releaseOf(board({ v1 }));
    const [a, b] = release.models.values();
    expect(a).toMatchObject({ released: '2025-03', extra: { 'x-region': 'EU' } });
    expect(a.values).toEqual({
      context: 128000,
      run: '2026-06-16',
      logs: ['https://a.example/x;y=1', 's3://bucket/a'],
      checked: false,
      tags: ['text', 'image'],
      note: 'None',
    });
    expect([b.released, b.values]).toEqual([undefined, { context: 32000 }]);
    expect(columnValue('checked', a, ranking(release, 'x').byModel.get('A'))).toBe(true);
  });

  it('are inherited cell by cell, and their changes are reported', async () => {
    const v2 = {
      extends: 'v1',
      models: 'model,x-context\nA,1M\n',
      scores: 'model,dimension,score,x-checked\nA,x,2,no\n',
    };
    const { values } = await changesBetween(await sound(board({ v1, v2 })), 'v1', 'v2');
    expect(values).toMatchObject([
      { model: 'A', changes: [{ column: 'context', from: 128000, to: 1e6 }] },
      { model: 'A', dimension: 'x', changes: [{ column: 'checked', from: true, to: false }] },
    ]);
  });

  it('are no part of a digest, so review shows an edit', async () => {
    const edited = { ...v1, scores: v1.scores.replace('yes', 'no') };
    const found = [];
    for await (const each of revisionsBetween(await sound(board({ v1 })), await sound(board({ v1: edited }))))
      found.push(each);
    expect(found).toMatchObject([{ edits: [{ what: 'checked of "A" on "x"', from: 'true', to: 'false' }] }]);
  });

  it.each([
    [{ models: 'model,x-context\nA,long\n' }, /models.csv:2.*"long" is not a number.*x-context/],
    [{ models: 'model,released\nA,03/04/2026\n' }, /could be 2026-04-03 or 2026-03-04/],
    [{ scores: 'model,dimension,score,x-seed\nA,x,1,4\n' }, /"x-seed" is not declared.*board.json/],
  ])('refuse %o', async (files, message) => {
    const { errors } = await check(board({ v1: { scores: 'model,x\nA,1\n', ...files } }));
    expect(errors).toEqual([expect.stringMatching(message)]);
  });
});

describe('entries built on a model', () => {
  const v1 = {
    models: 'model,base\nM high,M\nM low,M\nPair,M;N\n',
    scores: 'model,x\nM high,9\nPair,8\nM,7\nN,6\nM low,5\n',
  };

  it('fold to the best of each base, and a mix of models stands apart', async () => {
    const release = await releaseOf(boardFiles({ id: 'x' }, { v1 }));
    const best = foldToBest(ranking(release, 'x').standings, ({ model }) => release.models.get(model));
    expect(best.map(({ model }) => model)).toEqual(['M high', 'Pair', 'N']);
  });

  it('follow a base that is renamed', async () => {
    const v2 = { extends: 'v1', models: 'model,aliases\nM1,M\n' };
    const release = await releaseOf(boardFiles({ id: 'x' }, { v1, v2 }));
    expect(entriesOn(release, 'M1').map(({ name }) => name)).toEqual(['M high', 'M low', 'Pair']);
  });
});

describe('tracks', () => {
  const trees = [{ id: 'full' }, { id: 'lite', track: true }];
  const v1 = 'model,full,lite\nA,5,6\nB,4,\nC,,7\nD,3,\n';
  const files = boardFiles(trees, {
    v1,
    v2: {
      extends: 'v1',
      scores: 'model,lite\nB,8\n',
      remove: [{ model: 'A', dimension: 'lite', reason: 'Leaked.' }],
    },
    v3: { extends: 'v2', scores: 'model,lite\nA,5\n' },
  });

  it('are covered by their own roster', async () => {
    expect(coverageOf(await releaseOf(files, 'v1')).get('lite')).toMatchObject({
      state: 'measured',
      roster: 2,
    });
  });

  it('have their own arrivals and departures', async () => {
    const board = await sound(files);
    const report = await changesBetween(board, 'v1', 'v2');
    expect(report).toMatchObject({ added: [], removed: [], withdrawn: [] });
    expect(report.tracks).toMatchObject([
      { arrivals: [{ model: 'B', rank: 1 }], departures: [{ model: 'A', score: 6, reason: 'Leaked.' }] },
    ]);
    expect(briefOf(report, english)).toMatch(/lite: 1 model added.*1 model removed/);
    expect((await changesBetween(board, 'v2', 'v3')).tracks[0].returned).toEqual(['A']);
  });

  it('are sealed, and are roots', async () => {
    const side = await releaseOf(boardFiles([{ id: 'full' }, { id: 'lite' }], { v1 }));
    expect(await digestOf(side, {})).not.toBe(await digestOf(await releaseOf(files, 'v1'), {}));
    const { errors } = await check(boardFiles(parent('all', trees), { v1 }));
    expect(errors).toEqual([expect.stringMatching(/"lite" is not a root/)]);
  });
});

describe('a total’s cost, time and tokens', () => {
  const tree = parent('all', [parent('group', ['a', 'b']), { id: 'c', questions: 60 }], {
    aggregate: 'mean',
  });
  const v1 = `model,dimension,score,n,cost,latency,tokens
A,a,50,10,1,2,5\nA,b,50,30,5,2,5\nA,c,50,,10,,5\nA,all,50,,,,99
B,a,50,,1,,\nB,b,50,30,5,,\nB,c,50,,10,,\n`;

  it('come from the parts by question count, where every part has both and the total has none', async () => {
    const { byModel } = ranking(await releaseOf(boardFiles(tree, { v1 })), 'all');
    expect(byModel.get('A')).toMatchObject({
      cost: (10 + 150 + 600) / 100,
      latency: undefined,
      tokens: 99,
      addedUp: ['cost'],
    });
    expect(byModel.get('B').cost).toBeUndefined();
  });
});
