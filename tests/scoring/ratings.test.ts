import { describe, expect, it } from 'vitest';
import { rate } from '../../src/scoring/ratings.ts';
import { seededRandom } from '../../src/scoring/seeded.ts';

const pair = (a, b, wins, losses, ties = 0) => ({ a, b, wins, losses, ties });

describe('ratings', () => {
  it('puts tenfold odds 400 points apart around 1,000, with a tie as half a win', () => {
    const [heron, newt] = rate([pair('heron', 'newt', 950, 50, 100)]).ratings;
    expect(heron.score).toBeCloseTo(1200, 6);
    expect(newt.score).toBeCloseTo(800, 6);
    expect([heron.votes, newt.votes]).toEqual([1100, 1100]);
  });

  it('gives two models the textbook interval of a log odds, halved', () => {
    const [{ score, high }] = rate([pair('heron', 'newt', 6000, 4000)]).ratings;
    expect(high - score).toBeCloseTo((1.96 * Math.sqrt(1 / 6000 + 1 / 4000) * 400) / Math.LN10 / 2, 2);
  });

  it('does not take a few ties for certainty', () => {
    const [{ low, high }] = rate([pair('heron', 'newt', 0, 0, 3)]).ratings;
    expect(high - low).toBeGreaterThan(200);
  });

  it('converges on a long chain of lopsided results', () => {
    const { ratings } = rate(Array.from({ length: 8 }, (_, at) => pair(`m${at}`, `m${at + 1}`, 1000, 1)));
    expect(ratings[0].score - ratings[8].score).toBeCloseTo(8 * 1200, 4);
  });

  it('says why a model has no rating, and rates the rest without its votes', () => {
    const { ratings, unrated } = rate([
      pair('heron', 'newt', 10, 1),
      pair('owl', 'heron', 5, 0),
      pair('vole', 'newt', 0, 2),
    ]);
    expect(ratings.map(({ score, votes }) => [Math.round(score), votes])).toEqual([
      [1200, 11],
      [800, 11],
    ]);
    expect(unrated).toEqual([
      { models: ['owl'], reason: 'never lost' },
      { models: ['vole'], reason: 'never won' },
    ]);
    expect(rate([pair('a', 'b', 1, 1), pair('c', 'd', 1, 1)])).toEqual({
      ratings: [],
      unrated: [
        { models: ['a', 'b'], reason: 'never met' },
        { models: ['c', 'd'], reason: 'never met' },
      ],
    });
  });

  it.each([
    [4, 0],
    [4, 0.6],
    [30, 0],
    [30, 0.6],
  ])('covers the truth 95 times in 100, with %d votes a pair and a tie factor of %d', (each, tying) => {
    const random = seededRandom();
    const truth = [850, 900, 940, 980, 1020, 1060, 1100, 1150];
    const play = (a, b) => {
      const p = 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400));
      const tie = tying * 2 * Math.min(p, 1 - p);
      const draws = Array.from({ length: each }, random);
      const [wins, decided] = [p - tie / 2, 1 - tie].map((bound) => draws.filter((x) => x < bound).length);
      return pair(`${a}`, `${b}`, wins, decided - wins, each - decided);
    };
    const covered = Array.from({ length: 300 }, () =>
      rate(truth.flatMap((_, a) => truth.slice(0, a).map((__, b) => play(a, b)))),
    ).flatMap(({ ratings }) =>
      ratings.map(({ model, low, high }) => low < truth[model] && truth[model] < high),
    );
    const share = covered.filter(Boolean).length / covered.length;
    expect(share).toBeGreaterThan(0.935);
    expect(share).toBeLessThan(0.97);
  });
});
