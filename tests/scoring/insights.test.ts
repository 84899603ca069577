import { describe, expect, it } from 'vitest';
import { spearman } from '../../src/scoring/correlation.ts';
import { insightsOf } from '../../src/scoring/insights.ts';
import { boardFiles, parent, releaseOf } from '../support/board.ts';

const of = async (tree, release) => insightsOf(await releaseOf(boardFiles(tree, { v1: release })));

describe('insights', () => {
  it('average the correlations of complete, ranked models, and leave out a constant domain', async () => {
    const scores =
      'model,x,y,z,flat\nA,10,20,50,7\nB,20,10,40,7\nC,30,40,30,7\nD,40,30,20,7\nE,50,50,10,7\nF,99,,1,7\nPeople,1,99,1,7';
    const { spread } = await of(parent('all', ['x', 'y', 'z', 'flat']), {
      scores,
      models: 'model,ranked\nPeople,false',
    });
    expect(spread.matrix[0].map((r) => r.toFixed(6))).toEqual(['1.000000', '0.800000', '-1.000000']);
    expect(spread.meanCorrelation).toBeCloseTo((0.8 - 1 - 0.8) / 3, 10);
    expect([spread.shapes.length, spread.leftOut]).toEqual([5, 1]);
    // E's z are √2, √2 and −√2.
    const shape = spread.shapes.find(({ model }) => model === 'E');
    expect(shape.unevenness).toBeCloseTo(4 / 3, 10);
    expect(shape.weakest.id).toBe('z');
  });

  it('turn round an error rate, and move only the ranks that a weighting can move', async () => {
    const tree = parent('all', ['x', { id: 'errors', metric: { better: 'lower' } }], { aggregate: 'none' });
    const { spread } = await of(tree, 'model,x,errors\nA,90,5\nB,80,30\nC,70,20\nD,20,60\nE,20,60');
    expect(spread.meanCorrelation).toBeGreaterThan(0.9);
    expect(Object.fromEntries(spread.shapes.map(({ model, ranks }) => [model, ranks]))).toEqual({
      A: [1, 1],
      B: [2, 3],
      C: [2, 3],
      D: [4, 4],
      E: [4, 4],
    });
  });

  it('call a dimension saturated up to 1% of its scale, and judge nothing from too few models', async () => {
    const tree = parent('all', ['tight', 'loose']);
    const rows = ['model,tight,loose', 'A,99,99', 'B,98.5,98.5', 'C,98,97.9', 'D,50,50', 'E,40,40'];
    const { saturated, judged } = await of(tree, rows.join('\n'));
    expect([judged, saturated.map(({ dimension, gap }) => [dimension.id, gap])]).toEqual([2, [['tight', 1]]]);
    expect(await of(tree, rows.slice(0, 5).join('\n'))).toEqual({
      spread: undefined,
      judged: 0,
      saturated: [],
      wider: { overlapping: 0, apart: 0, unknown: 0 },
      agreements: [],
    });
  });

  it('do not take a wide gap for a real one where the leaders’ intervals overlap or are unknown', async () => {
    const tree = parent('all', [
      { id: 'few', questions: 10, metric: { binary: true } },
      { id: 'many', questions: 10_000, metric: { binary: true } },
      'bare',
    ]);
    const rows = [90, 80, 70, 60, 50].map((score) => `m${score},${score},${score},${score}`);
    const { wider } = await of(tree, ['model,few,many,bare', ...rows].join('\n'));
    expect(wider).toEqual({ overlapping: 1, apart: 1, unknown: 1 });
  });

  it('set the order against an outside board’s, whichever way that runs', async () => {
    const outside = { id: 'theirs', source: { name: 'Other board' }, metric: { better: 'lower' } };
    const { agreements } = await of(
      [{ id: 'x' }, outside],
      'model,x,theirs\nA,90,2\nB,80,1\nC,70,4\nD,60,3\nE,50,5\nF,40,',
    );
    expect(agreements).toMatchObject([{ models: 5, rho: expect.closeTo(0.8, 10) }]);
  });

  it('give tied values their mean place', () => {
    // Places 1, 2.5, 2.5, 4 against 1, 2, 3, 4: 4.5 ÷ √(4.5 × 5).
    expect(spearman([1, 2, 2, 3], [1, 2, 3, 4])).toBeCloseTo(0.948683, 6);
    expect(spearman([1, 1, 1], [1, 2, 3])).toBeUndefined();
  });
});
