import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { importFiles } from '../../src/store/import.ts';
import { scratch } from '../support/files.ts';
import { figuresOf, standings } from '../support/tables.ts';

// All models and figures are made up.
function newBoard() {
  const into = path.join(scratch(), 'data');
  const put = async (text, { map, name = 'a.csv', release = 'v1', ...options } = {}) => {
    const mapFile = map && path.join(scratch({ 'map.json': map }), 'map.json');
    const file = path.join(scratch({ [name]: text }), name);
    const result = await importFiles([file], { into, release, map: mapFile, ...options });
    return { ...result, warnings: result.warnings.filter(({ severity }) => severity === 'warning') };
  };
  const leader = async (id) => (await standings(into)).on(id)[0].model;
  return { into, put, leader, figures: async () => figuresOf((await standings(into)).records) };
}

const LOW = 'model,q\nAsh,9.5\nBirch,4.5\nCedar,12.5';

test('next week’s values change no role, and a new column is suggested afresh', async () => {
  const { put, figures } = newBoard();
  await put('model,Existence,Count,Position,Color,Laps\nAsh,95.5,70.5,60.5,80.5,\nElm,90.5,65.5,50.5,85.5,', {
    name: 'mme-2026-01-05.csv',
  });
  const next = 'model,Existence,Count,Position,Color,Laps,Votes\nAsh,95,7,1,80,75,900\nElm,90,5,2,85,70,800';
  const { warnings } = await put(next, { name: 'mme-2026-01-12.csv', release: 'v2' });
  const ash = Object.entries(await figures()).filter(([key]) => key.startsWith('Ash/'));
  expect(Object.fromEntries(ash)).toEqual({
    'Ash/Existence': 95,
    'Ash/Count': 7,
    'Ash/Position': 1,
    'Ash/Color': 80,
    'Ash/Laps': 75,
  });
  expect(warnings.filter(({ code }) => code === 'unconfirmed')).toEqual([]);
});

test('a map is needed once, and the same file again writes nothing', async () => {
  const { put, figures } = newBoard();
  const text = 'who,a,b,laps\nAsh,60.5,70.5,55.5';
  await put(text, { map: { columns: { who: 'model', laps: 'ignore' }, models: { Ash: 'Ash-7B' } } });
  expect((await put(text)).changed).toEqual([]);
  await put('who,a,b,laps\nAsh,61.5,71.5,56.5', { release: 'v2' });
  expect(await figures()).toEqual({ 'Ash-7B/a': 61.5, 'Ash-7B/b': 71.5 });
});

test('a guess stays a question until a map answers it, which also corrects the board', async () => {
  const { put, leader } = newBoard();
  const [question] = (await put(LOW)).warnings;
  expect([question.code, await leader('q')]).toEqual(['unconfirmed', 'Cedar']);
  expect((await put(LOW)).warnings).toMatchObject([{ code: 'unconfirmed' }]);
  const { entries } = question.answers.find(({ when }) => when === 'lower is better');
  expect([(await put(LOW, { map: entries })).warnings, await leader('q')]).toEqual([[], 'Birch']);
  expect([(await put(LOW, { release: 'v2' })).warnings, await leader('q')]).toEqual([[], 'Birch']);
});

test('an answer on the terminal is used and kept', async () => {
  const { put, leader } = newBoard();
  const asked = [];
  const ask = async (_, { message, answers }) => (
    asked.push(message),
    answers.find(({ when }) => when === 'lower is better')
  );
  await put(LOW, { ask });
  const { warnings } = await put(LOW, { ask, release: 'v2' });
  expect([asked.length, warnings, await leader('q')]).toEqual([1, [], 'Birch']);
});

test('another test’s file of the same shape takes neither its name nor its direction', async () => {
  const { put, leader } = newBoard();
  const text = 'model,score\nAsh,60\nBirch,70';
  await put(text, { name: 'slips.csv', map: { dimension: '{file}', better: 'lower' } });
  await put(text, { name: 'quiz.csv', map: { dimension: '{file}' } });
  expect([await leader('slips'), await leader('quiz')]).toEqual(['Ash', 'Birch']);
});

test('scores that a later map disowns are said to remain', async () => {
  const { put } = newBoard();
  const text = 'model,a,b\nAsh,60,70';
  await put(text);
  expect((await put(text, { map: { columns: { b: 'ignore' } } })).warnings).toMatchObject([
    { code: 'earlier-scores' },
  ]);
});

test('a broken record is refused by its name, and the board is left alone', async () => {
  const { into, put } = newBoard();
  await put(LOW);
  fs.writeFileSync(path.join(into, 'imports/a.json'), '{"columns": {"q": "scor"}}');
  await expect(put(LOW, { release: 'v2' })).rejects.toThrow(/imports\/a.json/);
  expect(fs.readdirSync(path.join(into, 'releases'))).toEqual(['v1']);
});

test('a file of the same shape for another test keeps its own details', async () => {
  const { into, put } = newBoard();
  await put('model,law,latency,tokens\nAsh,60,1.5,300', { name: 'law.csv' });
  await put('model,art,latency,tokens\nAsh,70,2.5,400', { name: 'art.csv' });
  expect((await standings(into)).on('art')).toMatchObject([{ score: 70, latency: 2.5, tokens: 400 }]);
});

test.each([
  [
    'the header’s line',
    'a.csv',
    (n) => `model,run 7\nwho,acc\nAsh,${n}\nElm,55.5`,
    { header: 2, columns: { who: 'model' } },
  ],
  [
    'the records’ path',
    'a.json',
    (n) => ({
      model: 'judge',
      out: {
        all: [
          { model: 'Ash', acc: n },
          { model: 'Elm', acc: 55.5 },
        ],
      },
    }),
    { table: 'out.all' },
  ],
])('%s is recorded, and finds next week’s table', async (_, name, content, map) => {
  const { put, into, figures } = newBoard();
  await put(content(60.5), { name, map });
  const [record] = fs.readdirSync(path.join(into, 'imports'));
  expect(JSON.parse(fs.readFileSync(path.join(into, 'imports', record), 'utf8'))).toMatchObject(map);
  await put(content(70.5), { name, release: 'v2' });
  expect(await figures()).toEqual({ 'Ash/acc': 70.5, 'Elm/acc': 55.5 });
});

test('a late answer about names says that the earlier models remain', async () => {
  const text = 'agent,model,acc\nFox,Ash,60.5\nFox,Elm,55.5\nOwl,Oak,65.5';
  for (const [at, codes] of [
    [0, ['earlier-scores']],
    [1, []],
  ]) {
    const { put } = newBoard();
    const [question] = (await put(text)).warnings;
    const { warnings } = await put(text, { map: question.answers[at].entries });
    expect(warnings.map(({ code }) => code)).toEqual(codes);
  }
});

test('a tool’s direction stays a question until it is answered, and the answer is kept', async () => {
  const { put, leader } = newBoard();
  const run = (model, value, options) =>
    put(
      {
        model_name: model,
        results: { quiz: { 'wobble,none': value } },
        versions: { quiz: 1 },
        configs: {},
        'n-shot': { quiz: 0 },
      },
      { name: `results_${model}.json`, ...options },
    );
  await run('Ash', 3.5);
  const [question] = (await run('Elm', 2.5)).warnings;
  expect([question.code, await leader('quiz')]).toEqual(['unconfirmed', 'Ash']);
  await run('Elm', 2.5, { map: question.answers[1].entries });
  expect([(await run('Oak', 4.5)).warnings, await leader('quiz')]).toEqual([[], 'Elm']);
});

test('the first remedy for low figures with no other evidence is that lower is better', async () => {
  const [question] = (await newBoard().put(LOW)).warnings;
  expect(question.answers.map(({ when }) => when)).toEqual(['lower is better', 'higher is better']);
});
