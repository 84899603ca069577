import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { dropModel, renameModel } from '../../src/import/merge/roster.ts';
import { inMeasure } from '../../src/scoring/measures.ts';
import { importFiles } from '../../src/store/import.ts';
import { loadBoard } from '../../src/store/load.ts';
import { editRoster } from '../../src/store/roster.ts';
import { boardFiles, parent, ranking, standings } from '../support/board.ts';
import { readFiles, scratch } from '../support/files.ts';

const mean = { aggregate: 'mean' };
const tree = parent('all', [parent('group', ['a', 'b'], mean), 'c'], mean);
const v1 = `model,dimension,score,cost
A,a,60,\nA,b,80,\nA,group,70,\nA,c,50,\nA,all,60,4
B,a,40,\nB,b,20,\nB,group,30,\nB,c,10,\nB,all,20,\n`;
const start = (root = tree, scores = v1) => scratch(boardFiles(root, { v1: scores }));

async function latest(into) {
  const { board } = await loadBoard(into);
  return board.load(board.info());
}

function bring(into, csv, options) {
  const folder = scratch({ 'new.csv': csv });
  return importFiles([path.join(folder, 'new.csv')], { into, recompute: true, ...options });
}

describe('import --recompute', () => {
  const fix = 'model,a\nA,65\n';
  const next = { release: 'v2', extends: 'v1' };

  it.each([[next], [{ release: 'v1' }]])(
    'restates the totals over a corrected leaf, in %o',
    async (options) => {
      const into = start();
      const { notes } = await bring(into, fix, options);
      expect(notes).toEqual(expect.arrayContaining(['  A on group: 70 → 72.5', '  A on all: 60 → 61.3']));
      const release = await latest(into);
      expect(standings(release, 'all')).toEqual([
        ['A', 61.3, 1],
        ['B', 20, 2],
      ]);
      expect(ranking(release, 'all').byModel.get('A').cost).toBe(4);
    },
  );

  it.each([[next], [{ release: 'v1' }]])(
    'withdraws the total of a model that lacks a new part, in %o',
    async (options) => {
      const wider = parent('all', [...tree.children, 'd'], mean);
      const into = scratch(boardFiles(wider, { v1: { scores: v1, tree: options.extends && tree } }));
      await bring(into, 'model,d\nA,90\n', options);
      const release = await latest(into);
      expect(standings(release, 'all')).toEqual([['A', 70, 1]]);
      expect(standings(release, 'group')).toEqual([
        ['A', 70, 1],
        ['B', 30, 2],
      ]);
    },
  );

  it('is named by the error without it, and writes nothing in a dry run or with no rule', async () => {
    const [into, ruleless] = [start(), start({ ...tree, aggregate: undefined })];
    const [before, rulelessBefore] = [readFiles(into), readFiles(ruleless)];
    await expect(bring(into, fix, { ...next, recompute: false })).rejects.toThrow(/--recompute/);
    expect((await bring(into, fix, { ...next, dryRun: true })).notes).toContain('  A on all: 60 → 61.3');
    await expect(bring(ruleless, fix, next)).rejects.toThrow(/"all" cannot be recomputed/);
    expect([readFiles(into), readFiles(ruleless)]).toEqual([before, rulelessBefore]);
  });
});

describe('drop and rename', () => {
  it('start a release that records the reason and the old name', async () => {
    const into = start();
    await editRoster(dropModel('B', 'Retired.'), { in: into, release: 'v2' });
    await editRoster(renameModel('A', 'A1'), { in: into, release: 'v2' });
    await editRoster(renameModel('A1', 'A2'), { in: into, release: 'v2' });
    const release = await latest(into);
    expect(standings(release, 'all')).toEqual([['A2', 60, 1]]);
    expect(release.models.get('A2').aliases).toContain('A');
    expect(release.removals).toMatchObject([{ model: 'B', reason: 'Retired.' }]);
  });

  it('work on a release’s own rows, in every measure', async () => {
    const scores = 'model,dimension,measure,score,x-ok\nA,x,p,2,yes\nA,x,q,1,\nB,x,p,4,\nB,x,q,3,\n';
    const root = { id: 'x', measures: [{ id: 'p' }, { id: 'q' }] };
    const into = scratch(boardFiles(root, { v1: scores }, { columns: [{ id: 'ok', type: 'flag' }] }));
    await editRoster(dropModel('B', 'A slip.'), { in: into, release: 'v1' });
    await editRoster(renameModel('A', 'A1'), { in: into, release: 'v1' });
    expect(ranking(inMeasure(await latest(into), 'q'), 'x').standings).toMatchObject([
      { model: 'A1', score: 1, given: { values: { ok: true } } },
    ]);
  });

  it('write nothing for an unknown model, a name that is taken or a dry run', async () => {
    const into = start();
    const [before, options] = [readFiles(into), { in: into, release: 'v2' }];
    await expect(editRoster(dropModel('Z', 'Gone.'), options)).rejects.toThrow(/no model "Z"/);
    await expect(editRoster(renameModel('A', 'B'), options)).rejects.toThrow(/already names/);
    await editRoster(dropModel('A', 'Gone.'), { ...options, dryRun: true });
    expect(readFiles(into)).toEqual(before);
  });
});
