import { describe, expect, it } from 'vitest';
import { headToHead, largestFirst, linesOf, modelLocator } from '../../src/scoring/comparing.ts';
import { boardFiles, parent, releaseOf } from '../support/board.ts';

const gaps = (lines) => lines.map(({ dimension, gap }) => [dimension.id, gap]);

describe('comparing models', () => {
  it('counts each finest dimension once, in its own direction, and orders gaps by their scale', async () => {
    const others = [
      { id: 'errors', metric: { better: 'lower' } },
      { id: 'stars', metric: { min: 1, max: 5 } },
    ];
    const tree = [parent('all', ['x', 'y']), parent('side', [...others, 'lone'], { aggregate: 'none' })];
    const release = await releaseOf(
      boardFiles(tree, { v1: 'model,x,y,errors,stars,lone\nA,90,50.04,2,2,40\nB,70,50,9,4,' }),
    );
    const lines = linesOf(
      release,
      ['A', 'B'].map((model) => ({ model, release })),
    );
    expect(gaps(largestFirst(lines))).toEqual([
      ['stars', 2],
      ['x', 20],
      ['all', 10],
      ['errors', 7],
      ['y', 0],
      ['lone', undefined],
    ]);
    expect(lines.find(({ dimension }) => dimension.id === 'errors').cells.map(({ best }) => best)).toEqual([
      true,
      false,
    ]);
    expect(headToHead(lines, 0, 1)).toEqual({ wins: 2, ties: 1, losses: 1 });
  });

  it('never subtracts across a changed test, nor the total above it', async () => {
    const tree = (revision) => parent('all', [{ id: 'x', revision }, 'y']);
    const files = boardFiles(tree(2), {
      v1: { scores: 'model,x,y\nOld,80,40', tree: tree(1) },
      v2: 'model,x,y\nNew,70,45',
    });
    const [before, after] = [await releaseOf(files, 'v1'), await releaseOf(files, 'v2')];
    const lines = linesOf(after, [
      { model: 'New', release: after },
      { model: 'Old', release: before },
    ]);
    expect(gaps(lines)).toEqual([
      ['all', undefined],
      ['x', undefined],
      ['y', 5],
    ]);
    expect(lines[1].cells[1]).toMatchObject({ broken: 'test', best: false, standing: { score: 80 } });
    expect(headToHead(lines, 0, 1)).toEqual({ wins: 1, ties: 0, losses: 0 });
  });

  it('finds a model under any of its names, before or after its time on the board', () => {
    const register = (id, roster, rest) => ({
      id,
      roster,
      others: [],
      trees: [],
      aliases: [],
      removals: [],
      ...rest,
    });
    const registers = [
      register('v1', ['Wren', 'Gone']),
      register('v2', ['Wren 2', 'Late'], { aliases: [['Wren', 'Wren 2']], others: ['Gone'] }),
    ];
    const [early, late] = ['v1', 'v2'].map((id) => modelLocator(registers, id));
    expect(late('Wren')).toEqual({ model: 'Wren 2', release: 'v2', state: 'present' });
    expect(early('Wren 2')).toEqual({ model: 'Wren', release: 'v1', state: 'present' });
    expect(late('Gone')).toEqual({ model: 'Gone', release: 'v1', state: 'removed' });
    expect(early('Late')).toEqual({ model: 'Late', release: 'v2', state: 'absent' });
    expect(late('constructor')).toBeUndefined();
  });
});
