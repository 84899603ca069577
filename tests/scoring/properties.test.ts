import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatFigure } from '../../src/i18n/numbers.ts';
import { aggregate } from '../../src/scoring/aggregate.ts';
import { toUnits } from '../../src/scoring/figure.ts';
import { wilson } from '../../src/scoring/interval.ts';
import { rank } from '../../src/scoring/rank.ts';

const holds = (...args) => fc.assert(fc.property(...args), { seed: 20260616, numRuns: 500 });
const score = fc.integer({ min: 0, max: 10_000 }).map((hundredths) => hundredths / 100);
const part = fc.record({ weight: fc.integer({ min: 1, max: 9 }), score });
const parts = fc.array(part, { minLength: 1, maxLength: 12 });
const ranksOf = (scores, better, takesRank) => {
  const rows = scores.map((value, index) => ({ model: `m${index}`, score: value, rank: null }));
  rank([...rows], { metric: { decimals: 1, better }, tieWithin: 0 }, takesRank);
  return rows.map((row) => row.rank);
};

test.each([
  [75.035, 2, '75.04'],
  [(75.03 + 75.04) / 2, 2, '75.04'],
  [1.005, 2, '1.01'],
  [-2.5, 0, '-3'],
  [-0.04, 1, '0.0'],
  [1e-9, 4, '0.0000'],
  [123456789.45, 1, '123456789.5'],
])('%d to %d decimals shows as %s', (value, decimals, shown) => {
  expect(formatFigure(value, decimals)).toBe(shown);
});

test('rounding agrees with whole-number arithmetic', () => {
  holds(fc.integer({ min: -1e9, max: 1e9 }), fc.integer({ min: 0, max: 3 }), (steps, decimals) => {
    const halves = steps * 5;
    const unit = 10 ** (4 - decimals);
    const expected = Math.sign(halves) * Math.floor((Math.abs(halves) + unit / 2) / unit);
    expect(toUnits(halves / 1e4, decimals)).toBe(expected || 0);
  });
});

test('a weighted mean equals the plain mean of each part repeated by its weight', () => {
  holds(parts, (given) => {
    const repeated = given.flatMap(({ weight, score: value }) => Array(weight).fill(value));
    expect(aggregate(given, 'incomplete').score).toBeCloseTo(
      repeated.reduce((a, b) => a + b) / repeated.length,
      9,
    );
  });
});

test('a total lies among its parts, and never falls when a part rises', () => {
  holds(parts, score, (given, gain) => {
    const total = aggregate(given, 'incomplete').score;
    const values = given.map((each) => each.score);
    expect(total >= Math.min(...values) && total <= Math.max(...values)).toBe(true);
    expect(
      aggregate(given.with(0, { ...given[0], score: values[0] + gain }), 'incomplete').score,
    ).toBeGreaterThanOrEqual(total);
  });
});

test('a missing part voids the total, is as if absent, or is as if zero', () => {
  holds(parts, part, (given, { weight }) => {
    const withGap = [...given, { weight, score: undefined }];
    expect(aggregate(withGap, 'incomplete')).toBeUndefined();
    expect(aggregate(withGap, 'skip').score).toBe(aggregate(given, 'incomplete').score);
    expect(aggregate(withGap, 'zero').score).toBe(
      aggregate([...given, { weight, score: 0 }], 'incomplete').score,
    );
  });
});

test('a rank is one more than the number of models that display a better figure', () => {
  holds(
    fc.array(fc.integer({ min: 0, max: 120 }), { maxLength: 30 }),
    fc.constantFrom('higher', 'lower'),
    (hundredths, better) => {
      const merits = hundredths.map((value) => (better === 'higher' ? 1 : -1) * Math.floor((value + 5) / 10));
      const expected = merits.map((merit) => 1 + merits.filter((other) => other > merit).length);
      expect(
        ranksOf(
          hundredths.map((value) => value / 100),
          better,
        ),
      ).toEqual(expected);
    },
  );
});

test('a baseline changes nobody’s rank', () => {
  holds(fc.array(score, { maxLength: 20 }), score, (scores, baseline) => {
    const ranks = ranksOf([...scores, baseline], 'higher', (model) => model !== `m${scores.length}`);
    expect(ranks).toEqual([...ranksOf(scores, 'higher'), null]);
  });
});

test('each end of Wilson’s interval is 1.96 of its own standard errors from the share', () => {
  holds(fc.integer({ min: 1, max: 999 }), fc.integer({ min: 1, max: 999 }), (right, wrong) => {
    const n = right + wrong;
    for (const end of wilson(right / n, n)) {
      expect(Math.abs(right / n - end) / Math.sqrt((end * (1 - end)) / n)).toBeCloseTo(1.96, 3);
    }
  });
});
