import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { choosePath, readChooseState } from '../../src/routes/choose-state.ts';
import { choose } from '../../src/scoring/choosing.ts';
import { countAhead } from '../../src/scoring/dominance.ts';
import { insightsOf } from '../../src/scoring/insights.ts';
import { loadBoard } from '../../src/store/load.ts';
import { ROOT } from '../support/files.ts';
import { boardFiles, parent, releaseOf } from '../support/board.ts';

/** What Choose shows at the end of a link. */
function follow(release, request) {
  const query = new URLSearchParams(choosePath(request, release.id).split('?')[1]);
  return choose(release, readChooseState(query, release).request).candidates;
}

const winnersOf = (release) => insightsOf(release).spread.shapes.filter(({ first }) => first);

it('counts the models ahead as a comparison of every pair does', () => {
  const field = Array.from({ length: 100 }, (_, row) =>
    [7, 11, 13].map((prime) => (row * row + row) % prime),
  );
  for (const where of ['every', 'some'])
    expect(countAhead(field, where, 1)).toEqual(
      field.map((own) => field.filter((other) => other[where]((merit, at) => merit - own[at] > 1)).length),
    );
});

describe('who can come first', () => {
  it('takes in a model that wins only under a narrow mix, and not one just short of it', async () => {
    // Under equal weights the two ends have 50, Narrow 50.1, and nothing gives Short more than they have.
    const scores = 'model,x,y\nLeft,100,0\nRight,0,100\nNarrow,50.1,50.1\nShort,70,29.9\nLow,10,10';
    const release = await releaseOf(boardFiles(parent('all', ['x', 'y']), { v1: scores }));
    const winners = winnersOf(release);
    expect(winners.map(({ model }) => model).sort()).toEqual(['Left', 'Narrow', 'Right']);
    for (const { model, first } of winners) expect(follow(release, first)[0].model).toBe(model);
  });

  const figure = fc.oneof(
    fc.integer({ min: 0, max: 4 }),
    fc.integer({ min: 0, max: 999 }).map((n) => n / 10),
  );
  const row = (cell) => fc.array(cell, { minLength: 3, maxLength: 3 });
  const open = { min: null, max: null };
  const trees = [
    ['x', 'y', 'z'],
    ['x', { id: 'y', tieWithin: 2 }, { id: 'z', metric: { better: 'lower' } }],
    [{ id: 'x', metric: open }, { id: 'y', metric: open }, 'z'],
  ];

  it('is never contradicted by Choose, with ties, unlike scales and models that lack a domain', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...trees),
        fc.array(row(figure), { minLength: 5, maxLength: 12 }),
        fc.array(row(fc.option(figure, { nil: '', freq: 2 })), { maxLength: 3 }),
        fc.array(row(fc.constantFrom(0, 0, 0.001, 1, 2, 7)), { minLength: 10, maxLength: 10 }),
        async (tree, whole, partial, mixes) => {
          const rows = [...whole, ...partial].map((cells, at) => `m${at},${cells.join()}`);
          const root = parent('all', tree, { aggregate: 'none' });
          const release = await releaseOf(boardFiles(root, { v1: ['model,x,y,z', ...rows].join('\n') }));
          const shapes = insightsOf(release).spread?.shapes ?? [];
          const rankIn = (candidates, model) => candidates.find((each) => each.model === model).rank;
          for (const { model, first } of shapes)
            if (first) expect(rankIn(follow(release, first), model)).toBe(1);
          for (const mix of mixes.filter((each) => each.some(Boolean))) {
            const weights = release.outline.domains.map((dimension, at) => ({ dimension, weight: mix[at] }));
            const candidates = follow(release, { weights, limits: {} });
            for (const { model, ranks, first } of shapes) {
              const rank = rankIn(candidates, model);
              expect(rank).toBeGreaterThanOrEqual(ranks[0]);
              expect(rank).toBeLessThanOrEqual(ranks[1]);
              if (rank === 1 && candidates[1].rank > 1) expect(first).toBeDefined();
            }
          }
        },
      ),
      { seed: 12, numRuns: 80 },
    ));

  it('counts 19, 18, 21 and 12 in ReLE, newest first, each put first by its link', async () => {
    const { board } = await loadBoard(path.join(ROOT, 'data'));
    const counts = [];
    for (const info of board.releases.toReversed()) {
      const release = await board.load(info);
      const winners = winnersOf(release);
      for (const { model, first } of winners)
        expect(follow(release, first).find((each) => each.model === model).rank).toBe(1);
      counts.push(winners.length);
    }
    expect(counts).toEqual([19, 18, 21, 12]);
  });
});
