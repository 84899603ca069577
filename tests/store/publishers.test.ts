import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { importFiles } from '../../src/store/import.ts';
import { describeReal, readFiles, REAL, ROOT, scratch } from '../support/files.ts';
import { replay, standings } from '../support/tables.ts';

const SLOW = 180_000;
const real = (name) => path.join(REAL, name);
const mapOf = (name) => JSON.parse(fs.readFileSync(path.join(ROOT, 'examples', name), 'utf8'));
const brief = ({ model, score, rank }) => [model, score, rank];

describe('the ReLE board in data/', () => {
  test('has the published figures, and passes its audits', async () => {
    const { on, release, warnings, recordsOf } = await standings(path.join(ROOT, 'data'));
    expect(warnings).toEqual([]);
    expect(on('overall').slice(0, 3).map(brief)).toEqual([
      ['qwen3.7-max', 76.9, 1],
      ['qwen3.6-max-preview', 75.4, 2],
      ['gpt-5.5', 75.3, 3],
    ]);
    expect(
      on('dental')
        .slice(0, 7)
        .map(({ rank }) => rank),
    ).toEqual([1, 1, 1, 1, 1, 1, 7]);
    expect(on('dental').filter(({ model }) => release.models.get(model).access === 'open')).toHaveLength(59);
    expect(brief(on('high-school-chinese')[0])).toEqual(['qwen3.7-max', 86.7, 1]);
    for (const [id, models] of Object.entries({
      'v5.8': 87,
      'v5.8.13': 136,
      'v5.10.9': 137,
      'v5.10.10': 139,
    })) {
      const { loaded } = await recordsOf(id);
      expect([
        loaded.scores.get('overall').size,
        loaded.outline.all.filter(({ todo }) => todo).length,
      ]).toEqual([models, 15]);
    }
  });
});

describeReal('recipes reproduce the publishers’ results', () => {
  test(
    'ReLE: every figure of data/',
    () => {
      const tablesIn = (folder) =>
        Object.entries(readFiles(folder)).flatMap(([name, bytes]) =>
          name.endsWith('.csv') ? [[name, String(bytes)]] : [],
        );
      expect(tablesIn(replay('rele', 'rele'))).toEqual(tablesIn(path.join(ROOT, 'data')));
    },
    SLOW,
  );

  test(
    'SuperCLUE: five months, and December’s totals and ranks',
    async () => {
      const { board, on, release, warnings } = await standings(replay('superclue', 'superclue'));
      expect(board.releases.map(({ id }) => id)).toEqual([
        '2023-07',
        '2023-08',
        '2023-10',
        '2023-11',
        '2023-12',
      ]);
      expect(release.outline.roots.map(({ id }) => on(id).length)).toEqual([26, 17, 17, 11, 11]);
      expect(release.outline.byId.get('long-text').todo).toBe(true);
      const part = (id, model) => release.scores.get(id).get(model).score;
      for (const { model, score } of on('overall'))
        expect(Math.abs(0.7 * part('open', model) + 0.3 * part('opt', model) - score)).toBeLessThan(0.01);
      const rows = fs
        .readFileSync(real('superclue/README.md'), 'utf8')
        .split('\n')
        .slice(6, 32)
        .map((line) => line.split('|').map((cell) => cell.trim()));
      const printed = rows.map(([, rank, model]) => [
        model,
        rank === '-'
          ? null
          : Number(rank) || ['🏅', '🥈', '🥉'].findIndex((medal) => rank.startsWith(medal)) + 1,
      ]);
      expect(Object.fromEntries(on('overall').map(({ model, rank }) => [model, rank]))).toEqual(
        Object.fromEntries(printed),
      );
      expect(on('overall').filter(({ rank }) => rank === 9)).toHaveLength(2);
      const totals = warnings.filter((text) => text.includes('[total]'));
      expect(totals.slice(0, 2).join()).toMatch(
        /文心一言4.0\(网页\).*off by 17.60.*通义千问2.0.*off by 13.17/,
      );
      expect(totals.filter((text) => !text.includes('on "opt"'))).toEqual([]);
    },
    SLOW,
  );

  test(
    'LiveBench: eleven releases under their own categories',
    async () => {
      const { board, on, recordsOf } = await standings(replay('livebench', 'livebench'));
      expect([board.releases.length, on('overall').length]).toEqual([11, 46]);
      expect(brief(on('overall')[0])).toEqual(['claude-fable-5-max-effort', expect.closeTo(82.97, 2), 1]);
      expect(on('overall')[0].cost).toBeCloseTo(1193.9, 1);
      const gapped = (await recordsOf('2024-11-25')).records.find(
        ({ model, dimension }) => model === 'phi-3-small-8k-instruct' && dimension === 'overall',
      );
      expect(gapped.score).toBeCloseTo(24.03, 2);
      await expect(standings(real('livebench/table_2026_01_08.csv'))).rejects.toThrow(
        /:110: the row of "nemotron-3-super-120b-a12b" is too short/,
      );
    },
    SLOW,
  );

  test(
    'BFCL: 109 overall scores from its weights',
    async () => {
      const computed = (await standings(replay('bfcl', 'bfcl/data_overall.csv'))).on('overall');
      const published = new Map(
        (await standings(real('bfcl/data_overall.csv')))
          .on('Overall Acc')
          .map(({ model, score }) => [model, score]),
      );
      expect(computed).toHaveLength(109);
      for (const { model, score } of computed)
        expect(Math.abs(score - published.get(model))).toBeLessThan(0.01);
    },
    SLOW,
  );

  test(
    'lm-eval: MMLU is pooled',
    async () => {
      const into = path.join(scratch(), 'data');
      await importFiles([real('lm-eval/v0.4-mmlu/Qwen__Qwen2.5-1.5B')], { into, release: 'v1' });
      const { on, release } = await standings(into);
      expect([on('mmlu')[0].score, release.outline.byId.get('mmlu').aggregate]).toEqual([
        expect.closeTo(59.61, 2),
        'pooled',
      ]);
    },
    SLOW,
  );
});

describeReal('real files as they are', () => {
  test.each([
    [
      'lmarena/lmarena_text.csv',
      {},
      1,
      'arena_score',
      265,
      { model: 'Gemini-2.5-Pro', score: 1470, low: 1465, high: 1475 },
    ],
    [
      'alpaca-eval/weighted_alpaca_eval_gpt4_turbo_leaderboard.csv',
      {},
      4,
      'length_controlled_winrate',
      223,
      { model: 'NullModel', score: 86.45780691307947 },
    ],
    ['ceval/README_zh.md', { table: 'Zero-shot' }, 5, 'Average', 11, { model: 'GPT-4', score: 66.4 }],
    ['cmmlu/README.md', { table: 'five-shot' }, 6, '平均分', 46, { model: 'Lingzhi-72B-chat', score: 90.26 }],
    [
      'rele/multimodal/公式识别.md',
      {},
      1,
      '公式识别',
      35,
      { score: 100, latency: 3, tokens: 433, cost: 1.7 },
    ],
    [
      'open-llm-leaderboard/huggingface_v2.csv',
      { map: mapOf('open-llm/v2.map.json') },
      7,
      'Average',
      4576,
      { score: 52.0813839787917 },
    ],
  ])(
    '%s',
    async (name, options, dimensions, dimension, models, first) => {
      const { on, release } = await standings(real(name), options);
      expect([release.outline.all.length, on(dimension).length]).toEqual([dimensions, models]);
      expect(on(dimension)[0]).toMatchObject(first);
    },
    SLOW,
  );

  test('a workbook of text cells has nine models on each of four sheets', async () => {
    const file = real('xlsx/network_sheets.xlsx');
    await expect(standings(file)).rejects.toThrow(/4 tables/);
    expect((await standings(file, { table: 'zh-3shot' })).release.models.size).toBe(9);
  });

  test('the source’s own columns give away its faults', async () => {
    const { warnings: ranks } = await standings(real('rele/v5.10.10/leaderboard/alldata.md'));
    expect(ranks).toEqual([expect.stringMatching(/:74: .*"claude-sonnet-4.5" is printed at rank 71/)]);
    const { warnings: totals } = await standings(real('superclue/README.md'), { table: 'OPT' });
    expect(totals.map((text) => /"(.+?)".*off by ([\d.]+)/.exec(text).slice(1))).toEqual([
      ['文心一言4.0(网页)', '17.60'],
      ['通义千问2.0', '13.17'],
    ]);
  });

  test(
    'ReLE’s summary table disagrees with its other tables in seven cells',
    async () => {
      const error = await importFiles([real('rele/v5.10.10')], {
        into: path.join(scratch(), 'data'),
        release: 'v1',
      }).catch((thrown) => thrown);
      expect(
        error.diagnostics
          .filter(({ severity }) => severity === 'error')
          .map(({ message }) => message.split('"')[1]),
      ).toEqual(Array(7).fill('claude-sonnet-4.5'));
    },
    SLOW,
  );
});
