import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { standingRecords } from '../../src/export/records.ts';
import { inMeasure } from '../../src/scoring/measures.ts';
import { describeReal } from '../support/files.ts';
import { replay, standings } from '../support/tables.ts';

const SLOW = 180_000;
const leaderOf = (records) => records.find(({ rank }) => rank === 1);
const brief = (records) => [records.length, leaderOf(records).model, leaderOf(records).score];

describeReal('recipes rebuild whole sites', () => {
  test(
    'MMMU: three splits, with baselines and self-reported scores',
    async () => {
      const { on, release, warnings } = await standings(replay('mmmu', 'sites/mmmu'));
      const models = [...release.models.values()];
      expect([models.length, models.filter(({ ranked }) => ranked === false).length]).toEqual([211, 5]);
      expect(release.outline.tracks.map(({ id }) => brief(on(id)))).toEqual([
        [74, 'Chance Vision 1.5', 86.9],
        [192, 'GPT-5.1', 85.4],
        [55, 'KiQ-v0', 65.9],
      ]);
      expect(on('pro').filter(({ selfReported }) => selfReported)).toHaveLength(49);
      expect(leaderOf(on('pro')).selfReported).toBe(true);
      expect(on('validation')[0]).toMatchObject({ model: 'Human Expert (High)', score: 88.6 });
      expect(models.filter(({ released }) => released)).toHaveLength(211);
      expect(release.models.get('Qwen2.5-VL 72B')).toMatchObject({ parameters: 72, access: 'open' });
      expect(warnings).toEqual([]);
    },
    SLOW,
  );

  test(
    'SWE-bench: five boards, and the rows that their items contradict',
    async () => {
      const data = replay('swe-bench', 'sites/swe-bench');
      const { on, release, warnings } = await standings(data);
      const leader = 'Claude 4.5 Opus medium (20251101)';
      expect(release.outline.tracks.map(({ id }) => brief(on(id)))).toEqual([
        [162, 'TRAE + Doubao-Seed-Code', 78.8],
        [31, leader, 74.4],
        [84, expect.any(String), 60.33],
        [23, expect.any(String), 44.25],
        [22, expect.any(String), 35.98],
      ]);
      expect(release.scores.get('bash-only').get(leader)).toMatchObject({
        cost: expect.closeTo(0.72, 2),
        values: { checked: true, logs: [expect.stringMatching(/^s3:/)] },
      });
      expect(release.models.get(leader).base).toEqual(['claude-opus-4-5-20251101']);
      expect(release.tallies.get('bash-only').get(leader)).toMatchObject({ total: 372, questions: 500 });
      expect(warnings).toEqual([]);
      expect(on('bash-only').find(({ model }) => model.startsWith('Claude 3.7')).notes).toBeTruthy();

      fs.writeFileSync(path.join(data, 'releases', release.id, 'release.json'), '{ "date": "2026-01-01" }');
      const found = (await standings(data)).warnings.filter((line) =>
        /"bash-only", but its items/.test(line),
      );
      expect(found).toEqual([
        expect.stringMatching(/"Claude 3.7 Sonnet \(20250219\)" has 52.8 .*\(51 of 500\)/),
        expect.stringMatching(/"Claude 4 Sonnet \(20250514\)" has 64.93 .*\(324 of 500\)/),
      ]);
    },
    SLOW,
  );

  test(
    'τ²-bench: four domains in four measures',
    async () => {
      const { on, release, warnings } = await standings(replay('tau2', 'sites/tau2'));
      const fourth = inMeasure(release, 'pass4');
      const onFourth = (id) => standingRecords(fourth, [fourth.outline.byId.get(id)]);
      const models = [...release.models.values()];
      expect([models.length, models.filter(({ released }) => released).length]).toEqual([29, 27]);
      expect(models.filter(({ base }) => base[0] === 'GPT-5.2').map(({ values }) => values.effort)).toEqual([
        'high',
        'none',
      ]);
      expect([on('airline'), onFourth('airline')].map(brief)).toEqual([
        [8, 'Claude Opus 4.5 (high)', 84],
        [8, 'GPT-5.2 (high)', 72],
      ]);
      expect([on('banking_knowledge'), onFourth('banking_knowledge')].map(brief)).toEqual([
        [28, 'Qwen 3.8 Max (xhigh)', expect.closeTo(55.15, 2)],
        [28, 'Qwen 3.8 Max (xhigh)', expect.closeTo(35.05, 2)],
      ]);
      expect(warnings).toEqual([]);
    },
    SLOW,
  );
});
