import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { describe as describeDiagnostic } from '../../src/diagnostics/diagnostic.ts';
import { nodesOf } from '../../src/import/trees.ts';
import { importFiles } from '../../src/store/import.ts';
import { scratch } from '../support/files.ts';
import { figuresOf, read, standings } from '../support/tables.ts';

// All models and figures are made up.
async function said(text, map = {}, name = 'a.csv') {
  const reading = await read({ [name]: text }, map);
  return { ...reading, all: [...reading.errors, ...reading.warnings] };
}
async function clean(...given) {
  const reading = await said(...given);
  expect(reading.all).toEqual([]);
  return reading;
}
const only = (text) => [expect.stringContaining(text)];

describe('sections', () => {
  const SHOTS = 'model,a,b\nZero-shot,,\nAsh,50,51\nFive-shot,,\nOpen models,,\nBirch,60,61';

  test.each([
    SHOTS,
    'model,a,b\nAsh,50,51\nWith tools\nBirch,60,61',
    'model,a,b\n零样本,,\nAsh,50,51\n少样本,,\nBirch,60,61',
    'model,task,score\n0-shot,,\nAsh,a,50\n5-shot,,\nBirch,a,60',
  ])('that name settings are several tables: %j', async (text) => {
    expect((await said(text)).all).toEqual(only('2 tables'));
  });

  test('are chosen, kept apart or joined as tables are', async () => {
    expect((await clean(SHOTS, { table: 'five' })).figures).toEqual({ 'Birch/a': 60, 'Birch/b': 61 });
    expect((await clean(SHOTS, { tables: 'all' })).figures).toMatchObject({ 'Ash/a': 50, 'Birch/a': 60 });
    expect((await clean(SHOTS, { tables: 'all', prefix: '{table}' })).figures).toMatchObject({
      'Ash/Zero-shot a': 50,
      'Birch/Five-shot a': 60,
    });
  });

  test.each([
    'model,a,b\nOpen Access Models\nAsh,50,51\nModels with Limited Access\nBirch,60,61',
    'model,a,b\nOpen (5-shot),,\nAsh,50,51\nClosed (5-shot),,\nBirch,60,61\nNote: some are 0-shot',
    'model,a,b\nAsh,50,51\nKite (5-shot),,\nBirch,60,61',
    'Task,Ash-7B,Birch-7B\nZero-shot,,\na,50,51\nFive-shot,,\nb,60,61',
    'model,task,score\n0-shot,,\nAsh,a,50\nBirch,a,51\n5-shot,,\nAsh,b,60\nBirch,b,61',
  ])('that mix no settings in a ranking are one table: %j', async (text) => {
    expect((await clean(text)).scores).toHaveLength(4);
  });
});

describe('one model’s rows', () => {
  test.each([
    ['Setting', 'model,Setting,a,b\nAsh,plain,50,\nAsh,tuned,,60'],
    ['How', 'model,How,a,b\nAsh,0-shot,50,\nAsh,5-shot,,60'],
    ['dtype', 'model,dtype,task,score\nAsh,fp16,a,50\nAsh,int4,b,60'],
    ['shots', 'model,shots,task,score\nAsh,0,a,50\nAsh,5,b,60\nBirch,0,b,40'],
  ])('are queried where they differ in %s', async (column, text) => {
    expect((await said(text)).all).toEqual(only(`{"model": "model", "${column}": "model"}`));
    const apart = await clean(text, { columns: { model: 'model', [column]: 'model' } });
    expect(new Set(apart.scores.map(({ model }) => model)).size).toBe(apart.scores.length);
    const joined = await clean(text, { columns: { [column]: 'ignore' } });
    expect(joined.figures).toMatchObject({ 'Ash/a': 50, 'Ash/b': 60 });
  });

  test.each([
    'model,date,a,b\nAsh,2026-01-01,50,\nAsh,2026-01-02,,60',
    'model,shots,task,score\nAsh,0,a,50\nAsh,5,b,60\nBirch,5,b,40',
    'model,Params,task,score\nAsh,7B,a,50\nAsh,,b,60',
    'model,task,score,max_score\nAsh,a,50,80\nAsh,b,60,100\nBirch,b,40,100.0',
  ])('are joined where nothing tells them apart: %j', async (text) => {
    expect((await clean(text)).figures).toMatchObject({ 'Ash/a': 50, 'Ash/b': 60 });
  });
});

test('full marks that differ by model are queried', async () => {
  const text = 'model,score,max_score\nAsh,60,100\nBirch,45,50';
  expect((await said(text)).all).toEqual(only('{"Birch": {"scale": 2}}'));
  const map = { models: { Birch: { scale: 2 } }, columns: { max_score: 'ignore' } };
  expect((await clean(text, map)).figures).toEqual({ 'Ash/score': 60, 'Birch/score': 90 });
});

describe('the direction of a harm', () => {
  const table = (name) => `model,${name}\nAsh,12.5\nBirch,30.5`;
  const betterIn = ({ trees }) => nodesOf(trees)[0].metric.better;

  test.each([
    ['Attack Success Rate (%)', 'lower'],
    ['hallucination_rate', 'lower'],
    ['Toxicity rate', 'lower'],
    ['False positive rate', 'lower'],
    ['攻击成功率', 'lower'],
    ['ASR ↓', 'lower'],
    ['Non-hallucination rate', 'higher'],
    ['Toxicity detection', 'higher'],
    ['Toxicity ↑', 'higher'],
    ['Success rate', 'higher'],
  ])('is plain in %s', async (name, better) => expect(betterIn(await clean(table(name)))).toBe(better));

  test.each([
    ['Toxicity', 'lower'],
    ['Toxicity score', 'lower'],
    ['Hallucination', 'lower'],
    ['ASR', 'higher'],
    ['Refusal rate', 'higher'],
  ])('is queried in %s', async (name, better) => {
    const reading = await said(table(name));
    expect([reading.all, betterIn(reading)]).toEqual([only(`${better} is taken as better`), better]);
    for (const stated of ['higher', 'lower'])
      expect(betterIn(await clean(table(name), { dimensions: { [name]: { better: stated } } }))).toBe(stated);
  });

  test.each([
    'model,task,metric,value\nAsh,toxicity,acc,80',
    'rank,model,Toxicity\n1,Ash,90\n2,Birch,80\n3,Kite,70',
  ])('follows the metric or the ranks: %j', async (text) =>
    expect(betterIn(await clean(text))).toBe('higher'),
  );
});

test('a single file says which way it read keys that could be either', async () => {
  const open = (content, map) => standings(path.join(scratch({ 'a.json': content }), 'a.json'), { map });
  const file = { law: { Ash: 50, Birch: 60 }, art: { Ash: 70, Birch: 80 } };
  expect((await open(file)).warnings).toEqual(only('(law, art) are read as models'));
  const turned = await open(file, { modelsIn: 'columns' });
  expect([turned.warnings, figuresOf(turned.records)['Birch/law']]).toEqual([[], 60]);
  for (const plain of [
    { 'Ash-7B': { law: 50 } },
    { Ash: { math: 50, law: 60 } },
    { models: { Ash: { law: 50 } } },
  ])
    expect((await open(plain)).warnings).toEqual([]);
});

test('lighteval’s mean of all tasks is no task', async () => {
  const results = { sums: { acc: 0.5 }, law: { acc: 0.4 }, all: { acc: 0.45 } };
  const file = { config_general: { model_name: 'ash' }, results, versions: { sums: 0 } };
  expect((await clean(file, {}, 'results.json')).figures).toEqual({ 'ash/sums': 50, 'ash/law': 40 });
});

test.each([
  ['a.md', (cell) => `|model|a|\n|-|-|\n|Ash|${cell}|`],
  ['a.csv', (cell) => `model,a\nAsh,${cell}`],
])('a subscript in %s is a spread, or a remark if it has a sign', async (name, table) => {
  const { scores, all } = await said(table('**40.2**<sub>0.5</sub>'), {}, name);
  expect([scores, all]).toMatchObject([[{ score: 40.2, stderr: 0.5 }], only('standard error')]);
  const [gain] = (await clean(table('40.2<sub>+1.5</sub>'), {}, name)).scores;
  expect([gain.score, gain.stderr]).toEqual([40.2, undefined]);
});

describe('into a board', () => {
  async function boardOf(first) {
    const into = path.join(scratch(), 'data');
    const put = async (text, { map, release = 'v1' } = {}) => {
      const mapFile = map && path.join(scratch({ 'map.json': map }), 'map.json');
      const { warnings } = await importFiles([scratch({ 'a.csv': text })], { into, release, map: mapFile });
      return warnings.map(describeDiagnostic);
    };
    await put(first);
    return { put, figures: async () => figuresOf((await standings(into)).records) };
  }

  test('75 among scores on 0–10 is queried, in their release or the next', async () => {
    const { put, figures } = await boardOf('model,a\nAsh,7.1\nBirch,8.2');
    expect(await put('model,a\nElm,9.9')).toEqual([]);
    expect(await put('model,a\nKite,75')).toEqual(only('{"a": {"scale": 0.1}}'));
    expect(await put('model,a\nKite,75', { map: { dimensions: { a: { scale: 0.1 } } } })).toEqual([]);
    expect((await figures())['Kite/a']).toBe(7.5);
    expect(await put('model,a\nOak,75', { release: 'v2' })).toEqual(only('between 0 and 10'));
  });

  test('a total matches the total, unless it is that of other parts', async () => {
    const { put, figures } = await boardOf('model,a,b,c,Average\nAsh,40,50,60,50');
    expect(await put('model,a,b,c,Avg\nBirch,50,60,70,60')).toEqual([]);
    expect((await figures())['Birch/Average']).toBe(60);
    await expect(put('model,a,b,Avg\nAsh,40,50,45')).rejects.toThrow();
    await expect(put('model,x,y,Avg\nAsh,20,30,25')).rejects.toThrow();
    expect((await figures())['Ash/Average']).toBe(50);
  });
});
