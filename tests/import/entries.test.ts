import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { completeMap } from '../../src/store/import-maps.ts';
import { importFiles } from '../../src/store/import.ts';
import { scratch } from '../support/files.ts';
import { figuresOf, read, standings } from '../support/tables.ts';

// All names and figures are made up.
async function clean(files, map) {
  const reading = await read(files, map);
  expect([...reading.errors, ...reading.warnings]).toEqual([]);
  return reading;
}
const inMeasures = ({ scores }) => scores.map((row) => `${row.dimension} ${row.measure} ${row.score}`).sort();

describe('facts about entries', () => {
  test('a typed column goes to the model, or with "of" to its score', async () => {
    const { models, scores, columns, notes } = await clean(
      {
        'a.csv': 'model,law,art,context,logs,mirror\nAsh,70,60,128k,s3://a,https://a.test\nElm,50,40,long,,',
      },
      {
        columns: {
          context: 'number',
          logs: { role: 'link', of: 'law' },
          mirror: { role: 'link', id: 'logs', of: 'law' },
        },
      },
    );
    expect(columns).toEqual([
      { id: 'context', type: 'number' },
      { id: 'logs', type: 'link' },
    ]);
    expect(models.map(({ name, extra }) => [name, extra])).toEqual([['Ash', { 'x-context': '128000' }]]);
    expect(scores.filter(({ extra }) => extra).map(({ dimension, extra }) => [dimension, extra])).toEqual([
      ['law', { 'x-logs': 's3://a; https://a.test' }],
    ]);
    expect(notes.join()).toContain('Left unknown: cells of "context"');
  });

  test('a value that two rows give differently is unknown, and links add up', async () => {
    const { models, warnings } = await read(
      { 'a.csv': 'model,task,score,by,site\nAsh,law,70,Ann,https://a.test\nAsh,art,60,Bo,https://b.test' },
      { columns: { by: 'text', site: 'link' } },
    );
    expect(models[0].extra).toEqual({ 'x-site': 'https://a.test; https://b.test' });
    expect(warnings).toEqual([expect.stringContaining('the x-by of "Ash" is Bo here and Ann at')]);
  });

  test('one value marks every score of its group as self-reported', async () => {
    const entry = { name: 'Ash', dev: { law: 70, art: 60, by: 'author' }, held: { math: 50, by: 'us' } };
    const { scores } = await clean(
      { 'a.json': [entry] },
      {
        derive: { 'dev.by': { values: { author: 'true', '*': 'false' } } },
        columns: { 'dev.by': { role: 'selfReported', of: 'dev.*' } },
      },
    );
    expect(scores.map((row) => [row.dimension, row.selfReported])).toEqual([
      ['law', true],
      ['art', true],
      ['math', undefined],
    ]);
  });

  test('columns are picked from tags and joined from fields', async () => {
    const tags = ['Model: Ash', 'Org: Origami', 'Model: Elm', 'Org: Teapot'];
    const { models } = await clean(
      { 'a.json': [{ agent: 'Crane', mode: 'fast', score: 70, tags }] },
      {
        derive: {
          entry: { text: '{agent} + {mode}' },
          llm: { from: 'tags', pick: 'Model: *' },
          org: { from: 'tags', pick: 'Org: *', first: true },
        },
        columns: { entry: 'model', llm: 'base' },
      },
    );
    expect(models).toMatchObject([{ name: 'Crane + fast', base: ['Ash', 'Elm'], organization: 'Origami' }]);
  });

  test('a source that no table has is reported', async () => {
    const { warnings } = await read({ 'a.csv': 'model,law\nAsh,70' }, { derive: { llm: { from: 'tgas' } } });
    expect(warnings).toEqual([expect.stringContaining('"tgas", which no table has')]);
  });

  test('a release date and links need no map, but the date of a run is no release date', async () => {
    const { models } = await clean({
      'a.csv': 'model,law,Release date,Date,Paper\nAsh,70,2026/2/3,2026-05-01,https://a.test/p',
    });
    expect(models).toMatchObject([{ released: '2026-02-03', extra: { 'x-Paper': 'https://a.test/p' } }]);
  });
});

describe('measures', () => {
  const measures = { F1: 'f1', EM: 'em' };
  test.each([
    ['in headers', 'model,talk EM,talk F1,quiz (EM),quiz (F1)\nAsh,61,72,43,54'],
    ['under a spanning header', ',talk,,quiz,\nmodel,EM,F1,EM,F1\nAsh,61,72,43,54'],
    ['in rows', 'model,task,metric,score\nAsh,talk,EM,61\nAsh,talk,F1,72\nAsh,quiz,EM,43\nAsh,quiz,F1,54'],
  ])('%s are one tree by the map, which a note offers', async (_, text) => {
    const reading = await clean({ 'a.csv': text }, { measures });
    expect(inMeasures(reading)).toEqual(['quiz em 43', 'quiz f1 54', 'talk em 61', 'talk f1 72']);
    expect(reading.trees[0].measures).toEqual([{ id: 'f1' }, { id: 'em' }]);
    const { diagnostics } = await completeMap(path.join(scratch({ 'a.csv': text }), 'a.csv'), {});
    expect(diagnostics.find(({ code }) => code === 'measures').answers[0].entries).toEqual({
      measures: { EM: 'EM', F1: 'F1' },
    });
  });

  test('files of one entry each need no map, and a cost goes with its run', async () => {
    const shop = { pass_1: 80, pass_2: 70, cost: 0.5 };
    const reading = await clean({
      'a/run.json': { model: 'Ash', results: { shop, bank: { pass_1: 60, pass_2: 50 } } },
      'b/run.json': { model: 'Elm', results: { bank: { pass_1: 40, pass_2: 30 } } },
    });
    expect(inMeasures(reading).join()).toBe(
      'bank pass_1 40,bank pass_1 60,bank pass_2 30,bank pass_2 50,shop pass_1 80,shop pass_2 70',
    );
    expect(reading.scores.filter(({ cost }) => cost).map(({ score }) => score)).toEqual([80]);
  });

  test('a later file adds a measure, and earlier releases keep their tree', async () => {
    const folder = scratch({
      'a.csv': 'model,talk F1,talk EM\nAsh,72,61',
      'b.csv': 'model,talk F1,talk EM,talk WER\nAsh,73,62,15\nElm,70,60,12',
      'map.json': { measures: { ...measures, WER: { name: 'wer', better: 'lower' } } },
    });
    const [into, map] = [path.join(folder, 'data'), path.join(folder, 'map.json')];
    await importFiles([path.join(folder, 'a.csv')], { into, map, release: 'v1' });
    await importFiles([path.join(folder, 'b.csv')], { into, map, release: 'v2' });
    const measuresOf = async (release) =>
      (await standings(into, { release })).release.outline.headline.measures;
    expect(await measuresOf('v1')).toMatchObject([{ id: 'f1' }, { id: 'em' }]);
    expect((await measuresOf('v2'))[2]).toMatchObject({ id: 'wer', metric: { better: 'lower' } });
  });
});

test('"newModels": "drop" keeps a track to its own roster', async () => {
  const folder = scratch({
    'a.csv': 'model,full,lite\nAsh,70,\nElm,,60',
    'b.csv': 'model,full,lite\nAsh,71,51\nElm,41,61',
    'tracks.json': { track: true },
    'drop.json': { newModels: 'drop' },
  });
  const inside = (name) => path.join(folder, name);
  await importFiles([inside('a.csv')], { into: inside('data'), map: inside('tracks.json'), release: 'v1' });
  await importFiles([inside('b.csv')], { into: inside('data'), map: inside('drop.json'), release: 'v1' });
  expect(figuresOf((await standings(inside('data'))).records)).toEqual({ 'Ash/full': 71, 'Elm/lite': 61 });
});

describe('nested items', () => {
  const entry = (name, resolved, ...verdicts) => ({
    name,
    resolved,
    details: Object.fromEntries(verdicts.map((passed, at) => [`q${at}`, { passed, cost: 1 }])),
  });
  const site = {
    leaderboards: [
      { name: 'Lite', results: [entry('Ash', 50, true, false), entry('Elm', 100, false, true)] },
      { name: 'Full', results: [entry('Oak', 25)] },
    ],
  };
  const map = {
    tables: ['Lite', 'Full'].map((table) => ({ table, dimension: table })),
    track: true,
    items: { from: 'details', correct: 'passed' },
  };
  const start = (entries) => {
    const folder = scratch({
      'site.json': site,
      'map.json': entries,
      'data/board.json': { format: 1, title: 'Made up' },
      'data/dimensions.json': [{ id: 'Lite', questions: 2, metric: { binary: true } }],
    });
    const inside = (name) => path.join(folder, name);
    const options = { into: inside('data'), map: inside('map.json'), release: 'v1' };
    return { inside, run: () => importFiles([inside('site.json')], options) };
  };

  test('give no columns, and a score that they contradict stands with a warning', async () => {
    const { inside, run } = start(map);
    expect((await run()).warnings.map(({ code, message }) => [code, message])).toEqual([
      ['items-differ', '"Elm" has 100 on "Lite", but its items give 50 (1 of 2)'],
    ]);
    const { release, on } = await standings(inside('data'));
    expect(release.outline.tracks.map(({ id }) => id)).toEqual(['Lite', 'Full']);
    expect(on('Lite').map(({ score }) => score)).toEqual([100, 50]);
    expect(release.tallies.get('Lite').get('Ash')).toMatchObject({ total: 1, questions: 2 });
  });

  test('that are called complete must give the score', async () => {
    const { run } = start({ ...map, items: { ...map.items, complete: true } });
    await expect(run()).rejects.toThrow(/"Elm" on "Lite" is given as 100/);
  });

  test('are read alike by the complete map', async () => {
    const { inside } = start(map);
    const { text } = await completeMap(inside('site.json'), { map: inside('map.json') });
    const files = { 'site.json': fs.readFileSync(inside('site.json'), 'utf8') };
    const [given, again] = [await clean(files, map), await clean(files, JSON.parse(text))];
    expect([again.scores, again.trees, again.items.length]).toEqual([given.scores, given.trees, 2]);
  });

  test.each([
    ['a verdict under another name', { details: { q1: { ok: true } } }, '"details.q1" of "Ash" lacks'],
    ['a list with no ids', { details: [{ passed: true }] }, '"details.0" of "Ash" lacks'],
    ['a key that no record has', { detail: { q1: true } }, 'no record has results under "details"'],
  ])('%s is reported', async (_, fields, message) => {
    const { errors, warnings } = await read(
      { 'a.json': [{ name: 'Ash', resolved: 50, ...fields }] },
      { items: map.items },
    );
    expect([...errors, ...warnings].join()).toContain(message);
  });
});
