import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { importFiles } from '../../../src/store/import.ts';
import { loadBoard } from '../../../src/store/load.ts';
import { tableOf } from '../../../src/views/table.ts';
import { boardFiles, check, english, parent } from '../../support/board.ts';
import { describeReal, REAL, scratch } from '../../support/files.ts';
import { jsonLines, produce, produceReal } from '../../support/tools.ts';

const times = (count, row) => Array.from({ length: count }, () => row);
const csv = (header, rows) => `${[header, ...rows].join('\n')}\n`;
const ARENA = 'model_a,model_b,winner';
/** Ten points to one: 1,200 and 800. */
const TEN_TO_ONE = [...times(9, 'heron,newt,model_a'), 'newt,heron,tie', 'heron,newt,tie (bothbad)'];
const figures = ({ scores }) => scores.map(({ model, score, n }) => [model, score, n]);
const RIGHT = [
  ['heron', 1200, 11],
  ['newt', 800, 11],
];
const failure = (promise) =>
  promise.then(
    () => 'no error',
    ({ diagnostics: [{ place, message }] }) => `${place.line}: ${message}`,
  );

describe('votes', () => {
  const records = TEN_TO_ONE.map((row) => row.split(',')).map(([model_a, model_b, winner]) => ({
    model_a,
    model_b,
    winner,
  }));
  const judged = (g1_winner, g2_winner) => ({ model_1: 'heron', model_2: 'newt', g1_winner, g2_winner });

  it.each(
    Object.entries({
      'arena.csv': csv(ARENA, TEN_TO_ONE),
      'excel.csv': `\ufeff${csv('Model A,Model B,Winner', TEN_TO_ONE).replaceAll('model_a', 'Model A').replaceAll(',', '; ').replaceAll('\n', '\r\n')}`,
      'arena.json': records,
      'line.json': JSON.stringify(records),
      'arena.jsonl': jsonLines(records),
      'llmfao.csv': csv('winner,left,right', [...times(10, 'right,newt,heron'), 'left,newt,heron']),
      'flags.csv': csv('model_a,model_b,winner_model_a,winner_model_b,winner_tie', [
        ...times(9, 'newt,heron,0,1,0'),
        ...times(2, 'heron,newt,0,0,1'),
      ]),
      'pairs.jsonl': jsonLines([
        ...times(9, judged('model_1', 'model_1')),
        judged('model_1', 'model_2'),
        judged('tie', 'model_1'),
        judged('error', 'model_2'),
      ]),
      'long.csv': csv(
        `${ARENA},answer`,
        TEN_TO_ONE.map((row) => `${row},"${'a, ""b""\n'.repeat(3000)}"`),
      ),
    }),
  )('reads %s with no map', async (name, content) => {
    expect(figures(await produce({ [name]: content }))).toEqual(RIGHT);
  });

  it('names the line of a vote that it cannot read', async () => {
    const read = (row) =>
      failure(produce({ 'a.csv': csv(`${ARENA},note`, ['heron,newt,tie,"two\nlines"', row]) }));
    expect(await read('heron,newt,both,')).toMatch(/^4: "winner" is "both"/);
    expect(await read('heron,newt,,')).toMatch(/^4: "winner" is empty/);
    expect(await read('heron,,tie,')).toBe('4: the vote has no model in "model_b"');
    expect(await read('heron,ne')).toBe('4: the row has 2 cells, and the header 4');
    expect(await read('heron,newt,tie,"cut')).toMatch(/^4: a quoted cell is not closed/);
  });

  it('refuses a model that never lost, and does not count a model against itself', async () => {
    const content = { 'a.csv': csv(ARENA, [...TEN_TO_ONE, 'owl,heron,model_a', 'owl,owl,tie']) };
    expect((await produce(content)).errors).toEqual([expect.stringContaining('"owl" never lost')]);
    const without = await produce(content, { dropModels: ['owl'] });
    expect([figures(without), without.errors]).toEqual([RIGHT, []]);
  });
});

describe('a board of ratings', () => {
  const start = (files) => {
    const folder = scratch(files);
    const into = path.join(folder, 'data');
    const add = (names, release, options = {}) =>
      importFiles(
        names.map((name) => path.join(folder, name)),
        {
          into,
          release,
          date: `2026-01-0${release.at(-1)}`,
          ...options,
          map: options.map && path.join(folder, options.map),
        },
      );
    const table = async (id) => {
      const { board } = await loadBoard(into, {});
      const release = await board.load(board.info());
      const { columns, ranking } = tableOf(release, release.outline.byId.get(id), board.settings, true);
      return { headings: columns.map(({ heading }) => heading(english)), scores: ranking.standings };
    };
    return { add, table };
  };

  it('takes any layout through a map, which renames before the fit', async () => {
    const { add, table } = start({
      'a.csv': csv('甲,乙,结果,blind', [
        ...times(5, 'heron,newt,1,y'),
        ...times(5, 'newt,Heron v1,2,y'),
        'heron,newt,newt,y',
        'heron,newt,?,y',
        'heron,newt,2,n',
      ]),
      'map.json': JSON.stringify({
        votes: { a: '甲', b: '乙', winner: '结果', aWins: [1], bWins: [2], skip: ['?'] },
        models: { 'Heron v1': 'heron' },
        where: { blind: 'y' },
      }),
    });
    await add(['a.csv'], 'v1', { map: 'map.json' });
    expect(figures(await table('rating'))).toEqual(RIGHT);
  });

  it('fits each category by itself, and the total from all the votes', async () => {
    const rows = [...TEN_TO_ONE.map((row) => `${row},code`), ...times(9, 'heron,newt,model_b,verse')];
    const { add, table } = start({ 'a.csv': csv(`${ARENA},category`, rows) });
    const { warnings } = await add(['a.csv'], 'v1');
    expect(warnings.filter(({ code }) => code === 'unrated')).toHaveLength(1);
    expect(figures(await table('code'))).toEqual(RIGHT);
    const total = await table('rating');
    expect(total.scores.map(({ score, n }) => [score, n])).toEqual(times(2, [1000, 20]));
    expect(total.headings.slice(3)).toEqual(['code', 'Votes']);
  });

  it('takes a second batch only together with the first', async () => {
    const { add, table } = start({
      'first.csv': csv(ARENA, TEN_TO_ONE),
      'few.csv': csv(ARENA, [...times(9, 'heron,newt,model_b'), 'heron,newt,model_a']),
      'other.csv': csv(ARENA, times(20, 'heron,owl,tie')),
    });
    await add(['first.csv'], 'v1');
    expect(await failure(add(['few.csv'], 'v2', { extends: 'v1' }))).toContain('earlier votes are missing');
    expect(await failure(add(['other.csv'], 'v2', { extends: 'v1' }))).toContain(
      '"newt" would keep an earlier rating',
    );
    await add(['first.csv', 'few.csv'], 'v2', { extends: 'v1' });
    const [heron] = (await table('rating')).scores;
    expect(heron.n).toBe(21);
    expect(heron.score).toBeCloseTo(1000 + 200 * Math.log10(11 / 10), 3);
  });

  it('refuses a rule that averages ratings', async () => {
    const metric = { rating: true, min: null, max: null };
    const tree = [parent('all', [{ id: 'a' }, { id: 'b' }], { metric, aggregate: 'mean' })];
    const files = boardFiles(tree, { v1: { scores: 'model,a,b\nheron,1100,900\n' } });
    expect(JSON.stringify((await check(files)).errors)).toContain('would average ratings');
  });
});

describeReal('real votes', () => {
  it('gives LLMFAO’s 59 published strengths, in any order of the rows', async () => {
    const read = await produceReal('votes/llmfao');
    const total = read.scores.reduce((sum, { score }) => sum + 10 ** (score / 400), 0);
    const published = fs
      .readFileSync(path.join(REAL, 'votes/llmfao-published.csv'), 'utf8')
      .trim()
      .split('\n')
      .slice(1);
    expect([published.length, read.scores.length]).toEqual([59, 59]);
    for (const [model, strength, votes] of published.map((line) => line.split(','))) {
      const { score, n } = read.row('rating', model);
      expect(Math.abs(10 ** (score / 400) / total - strength)).toBeLessThan(3e-6);
      expect(n).toBe(Number(votes));
    }
    expect(read.row('rating', 'GPT 4').score - read.row('rating', 'Dolly v2 (3B)').score).toBeCloseTo(
      326.4,
      0,
    );
    expect(read.notes).toEqual(['Votes: 8931, of which ties: 3471.']);
    const file = 'votes/llmfao/crowd-comparisons.csv.gz';
    const [header, ...rows] = String(gunzipSync(fs.readFileSync(path.join(REAL, file))))
      .trim()
      .split('\n');
    const reversed = await produce({ 'a.csv': csv(header, rows.reverse()) });
    const bare = ({ scores }) => scores.map(({ place, ...row }) => row);
    expect(bare(reversed)).toEqual(bare(read));
  });

  it('counts an MT-Bench win only where both judgments agree', async () => {
    const read = await produceReal('votes/mt-bench-pairs');
    const swallow = read.row('rating', 'tokyotech-llm--Swallow-70b-instruct-hf');
    const gap = swallow.score - read.row('rating', 'openai--text-davinci-003').score;
    expect(gap).toBeCloseTo(400 * Math.log10((37 + 4.5) / (34 + 4.5)), 3);
    expect([swallow.n, read.trees[0].method.judge]).toEqual([80, 'gpt-4']);
  });
});
