import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { digestOf } from '../../src/board/digest.ts';
import { toReleaseFile } from '../../src/board/release-file.ts';
import { verifyRelease } from '../../src/board/verify.ts';
import { student95 } from '../../src/scoring/distributions.ts';
import { toUnits } from '../../src/scoring/figure.ts';
import { outlineOf } from '../../src/scoring/outline.ts';
import { seededRandom } from '../../src/scoring/seeded.ts';
import { tallyOf } from '../../src/scoring/tally.ts';
import { fileInMemory } from '../../src/tables/source-file.ts';
import { boardFiles, parent, ranking, releaseOf } from '../support/board.ts';
import { readFiles, ROOT } from '../support/files.ts';

const POOLED = parent('all', ['a', 'b'], { aggregate: 'pooled' });
const rows = (release, id = 'all') => ranking(release, id).standings.map((row) => [row.score, row.rank]);
const pooledTie = () => releaseOf(readFiles(path.join(ROOT, 'tests/fixtures/boards/pooled-tie')));

describe('pooling', () => {
  test('11 of 176 is 6.25 and first for both models, however it is split', async () => {
    expect(rows(await pooledTie(), 'overall')).toEqual([
      [6.25, 1],
      [6.25, 1],
    ]);
  });

  test.each([
    ['counts alone', 'model,dimension,n,correct\nA,a,3,1\nA,b,97,38'],
    ['counts beside rounded scores', 'model,dimension,score,n,correct\nA,a,33.3,3,1\nA,b,39.2,97,38'],
  ])('39 of 100 is 39, from %s', async (_, scores) => {
    expect(rows(await releaseOf(boardFiles(POOLED, { v1: scores })))).toEqual([[39, 1]]);
  });

  test('thirds from repeated runs add up to a whole', async () => {
    const runs = (dimension, item, right) =>
      [0, 1, 2].map((run) => ({ model: 'A', dimension, item, run, correct: run < right }));
    const items = [...runs('a', 1, 1), ...runs('b', 1, 2), ...runs('b', 2, 3), ...runs('b', 3, 0)];
    const release = await releaseOf(boardFiles(POOLED, { v1: { items, completeItems: true } }));
    expect(rows(release)).toEqual([[50, 1]]);
    expect(release.tallies.get('a').get('A').total).toBe(0.333333333333);
  });

  test('every displayed total and rank is that of the exact fraction, through nested pools', async () => {
    const tree = parent('all', [{ ...POOLED, id: 'inner' }, 'c'], { aggregate: 'pooled' });
    // Totals of 16, 80 or 400 questions often fall exactly on a half.
    const sizes = fc
      .tuple(
        fc.constantFrom(16, 80, 176, 400),
        fc.integer({ min: 1, max: 7 }),
        fc.integer({ min: 1, max: 7 }),
      )
      .map(([all, a, b]) => [a, b, all - a - b]);
    const models = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(14)), { minLength: 20, maxLength: 20 });
    const property = fc.asyncProperty(sizes, models, async (ns, draws) => {
      const counts = draws.map((draw) => draw.map((value, part) => value % (ns[part] + 1)));
      const lines = counts.flatMap((own, at) =>
        own.map((k, part) => `m${at},${'abc'[part]},${ns[part]},${k}`),
      );
      const release = await releaseOf(
        boardFiles(tree, { v1: `model,dimension,n,correct\n${lines.join('\n')}` }),
      );
      const n = BigInt(ns[0] + ns[1] + ns[2]);
      const rights = counts.map(([a, b, c]) => a + b + c);
      const tenths = rights.map((right) => Number((2000n * BigInt(right) + n) / (2n * n)));
      rights.forEach((right, at) => {
        const { score, rank } = ranking(release, 'all').byModel.get(`m${at}`);
        const better = tenths.filter((other) => other > tenths[at]).length;
        expect([score, toUnits(score, 1), rank]).toEqual([(100 * right) / Number(n), tenths[at], better + 1]);
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('a mean takes counted parts uncut', async () => {
    // (1/3 + 0 + 1/24) / 3 is 1/8.
    const scores = 'model,dimension,n,correct\nA,a,3,1\nA,b,1,0\nA,c,24,1';
    const [[score]] = rows(await releaseOf(boardFiles(parent('all', ['a', 'b', 'c']), { v1: scores })));
    expect(score).toBeCloseTo(12.5, 13);
  });

  test('under "zero", questions not run are in the count and add no uncertainty', async () => {
    const tree = parent('all', ['a', { id: 'b', questions: 30 }], { aggregate: 'pooled', missing: 'zero' });
    const release = await releaseOf(boardFiles(tree, { v1: 'model,dimension,n,correct\nA,a,10,10' }));
    // A quarter of Wilson's 72.247 to 100.
    expect(ranking(release, 'all').standings).toMatchObject([
      { score: 25, n: 40, interval: { low: expect.closeTo(18.062, 3), high: 25 } },
    ]);
  });

  test('a file with the totals that 0.1 worked out still verifies, and one with others does not', async () => {
    const release = await pooledTie();
    const file = toReleaseFile(release, { digest: await digestOf(release), sealed: true });
    const verify = (score, rank) => {
      const scores = file.scores.with(0, { ...file.scores[0], score, rank });
      return verifyRelease(fileInMemory('v1.json', JSON.stringify({ ...file, scores })));
    };
    const earlier = [(30 * 33.3333333333 + 146 * 0.684931506849) / 176, (300 + 146 * 5.47945205479) / 176];
    expect(earlier.map((score) => toUnits(score, 1))).toEqual([62, 63]);
    await verify(earlier, [2, 1]);
    await verify([6.25, 6.25], [1, 1]);
    await expect(verify(earlier, [1, 2])).rejects.toThrow('do not follow');
    await expect(verify([6.24, 6.25], [2, 1])).rejects.toThrow('do not follow');
  });
});

describe('intervals from items', () => {
  test.each([
    [1, 12.7062],
    [2, 4.3027],
    [4, 2.7764],
    [30, 2.0423],
    [1000, 1.9623],
  ])('Student’s t on %d degrees of freedom is the tables’ %d', (freedom, t) => {
    expect(student95(freedom)).toBeCloseTo(t, 4);
  });

  const outline = outlineOf([{ id: 'x' }]);
  /** How often the interval holds the true score of 50. */
  function coverage(draw) {
    const random = seededRandom();
    const tallies = Array.from({ length: 2000 }, (_, at) => {
      const questions = draw(random);
      return [`m${at}`, { ...tallyOf(questions, questions.length), complete: true }];
    });
    const release = {
      outline,
      models: new Map(),
      scores: new Map(),
      tallies: new Map([['x', new Map(tallies)]]),
    };
    const { standings } = ranking(release, 'x');
    return standings.filter(({ interval }) => interval.low <= 50 && 50 <= interval.high).length / 2000;
  }
  const bell = (random) => (random() + random() + random() + random()) / 4;

  // Three standard errors of 2,000 trials are 1.5 points.
  test.each([2, 3, 5, 20])('cover the truth 95 times in 100 with %d clusters', (clusters) => {
    const share = coverage((random) =>
      Array.from({ length: clusters }, () => bell(random)).flatMap((ease, cluster) =>
        Array.from({ length: 25 }, () => ({ value: Number(random() < ease), cluster })),
      ),
    );
    expect(share).toBeGreaterThan(0.935);
    // Clusters that happen to agree show no spread and get Wilson's interval, which errs on the safe side.
    expect(share).toBeLessThan(0.98);
  });

  test.each([2, 3, 5, 20])('cover the truth 95 times in 100 with %d graded questions', (length) => {
    const share = coverage((random) => Array.from({ length }, () => ({ value: bell(random) })));
    expect(Math.abs(share - 0.95)).toBeLessThan(0.015);
  });
});
