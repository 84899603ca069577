import { describe, expect, it } from 'vitest';
import { changesBetween } from '../../src/board/changes.ts';
import { fromReleaseFile, toReleaseFile } from '../../src/board/release-file.ts';
import { changesMarkdown } from '../../src/export/changes-markdown.ts';
import { citationOf } from '../../src/export/citations/citation.ts';
import { standingRecords, standingsCsv } from '../../src/export/records.ts';
import { tableCsv, tableMarkdown } from '../../src/export/table-files.ts';
import { figureAt } from '../../src/scoring/caveats.ts';
import { linesOf, modelLocator } from '../../src/scoring/comparing.ts';
import { registerOf } from '../../src/scoring/history.ts';
import { figureText } from '../../src/views/caveats.ts';
import { facetsOf } from '../../src/views/facets.ts';
import { tableOf } from '../../src/views/table.ts';
import { boardFiles, english, parent, releaseOf, sound } from '../support/board.ts';
import { read } from '../support/tables.ts';

const LABELS = { organizations: { 果园: { en: 'Orchard' } }, segments: [] };
const TREES = [parent('all', ['x', 'y'], { aggregate: 'mean' }), { id: 'side' }];
const HEAD = 'model,dimension,score,selfReported,cost\n';
const files = boardFiles(TREES, {
  v1: `${HEAD}Wren,x,40,,\nWren,y,60,,\nGone,x,50,true,\nGone,y,52,,\nGone,side,11,,`,
  v2: {
    scores: `${HEAD}Wren,x,90,,\nWren,y,60,,\nKite,x,91,true,\nKite,y,71,,\nLark,x,10,,\nLark,y,20,,\nLark,all,15,,2.5\nGone,side,12,,`,
    models: 'model,organization\nWren,果园',
    acknowledge: [{ finding: 'jump', model: 'Wren', dimension: 'x', reason: 'New grader' }],
  },
});
const headline = (release) => tableOf(release, release.outline.headline, LABELS);

describe('a caveat', () => {
  it('reaches a computed total but no sibling, from the published file too', async () => {
    const loaded = await releaseOf(files);
    const published = fromReleaseFile(JSON.parse(JSON.stringify(toReleaseFile(loaded, {}))));
    for (const release of [loaded, published]) {
      const shown = (model) =>
        ['all', 'x', 'y'].map((id) => figureText(figureAt(release, id, model), english));
      expect(shown('Wren')).toEqual(['75.0 (New grader)', '90.0 (New grader)', '60.0']);
      expect(shown('Kite')).toEqual(['81.0 (self-reported)', '91.0 (self-reported)', '71.0']);
      expect(figureAt(release, 'all', 'Lark').caveats).toBeUndefined();
    }
  });

  it('is in the cells and the filter of a table with no total', async () => {
    const tree = parent('all', ['val', 'test'], { aggregate: 'none' });
    const table = headline(
      await releaseOf(boardFiles(tree, { v1: `${HEAD}A,val,90,true,\nB,val,80,,\nB,test,70,,` })),
    );
    expect(tableMarkdown(table, LABELS, english)).toContain(
      '| A | 90.0 | – | val: self-reported |\n| B | 80.0 | 70.0 |  |',
    );
    const { options } = facetsOf(table.rows, LABELS, english).find(({ key }) => key === 'reported');
    expect(table.rows.map(options.find(({ value }) => value === 'self').test)).toEqual([true, false]);
  });

  it('is in the changes between releases, on the side that has it', async () => {
    const text = changesMarkdown(await changesBetween(await sound(files), 'v1', 'v2'), english);
    expect(text).toContain('Kite: rank 1, score 81.0 (self-reported)');
    expect(text).toContain('Gone: last score 51.0 (self-reported)');
    expect(text).toContain('Wren · x: 40.0 → 90.0 (New grader)');
  });

  it('is in a citation and in the exported records', async () => {
    const release = await releaseOf(files);
    const score = { model: 'Kite', figure: figureAt(release, 'x', 'Kite') };
    const { title } = citationOf({ title: 'Board' }, { release, dimension: 'x', url: '/', score }, english);
    expect(title).toContain('91.0 (self-reported)');
    expect(standingsCsv(standingRecords(release, release.outline.all))).toContain(
      'v2,x,Wren,90,2,,,New grader',
    );
  });
});

describe('a download', () => {
  it('has the page’s details, organisations and footnotes, and a header even with no row', async () => {
    const table = headline(await releaseOf(files));
    const header =
      '\uFEFFrank,model,organization,all,x,y,cost,all selfReported,x selfReported,organization label,notes\r\n';
    expect(tableCsv(table, LABELS, english)).toBe(
      `${header}1,Kite,,81,91,71,,true,true,,\r\n2,Wren,果园,75,90,60,,,,Orchard,Wren · x: New grader\r\n3,Lark,,15,10,20,2.5,,,,\r\n`,
    );
    expect(tableCsv(table, LABELS, english, { shown: [] })).toBe(header);
    expect(tableMarkdown(table, LABELS, english)).toMatch(
      /\| Note 1; x: Note 1 \|[^]*\n\n1\. Wren · x: New grader\n$/,
    );
    expect(tableMarkdown(table, LABELS, english, { shown: table.rows.slice(0, 1), unsealed: true })).toMatch(
      /x: self-reported \|\n\nUnsealed release, may still change\n$/,
    );
  });

  it('imports back with its flags, and with no added column taken for a score', async () => {
    const counted = [
      parent(
        'all',
        [
          { id: 'x', questions: 100 },
          { id: 'y', questions: 100 },
        ],
        { aggregate: 'mean', metric: { binary: true } },
      ),
      { id: 'side' },
    ];
    const table = headline(await releaseOf({ ...files, 'dimensions.json': counted }));
    const csv = tableCsv(table, LABELS, english, { unsealed: true });
    expect(csv).toContain('all ci low,all ci high');
    const { figures, scores, errors, warnings } = await read({ 'all.csv': csv });
    expect([errors, warnings]).toEqual([[], []]);
    expect(figures).toEqual({
      'Kite/all': 81,
      'Kite/x': 91,
      'Kite/y': 71,
      'Wren/all': 75,
      'Wren/x': 90,
      'Wren/y': 60,
      'Lark/all': 15,
      'Lark/x': 10,
      'Lark/y': 20,
    });
    expect(
      scores
        .filter(({ selfReported }) => selfReported)
        .map(({ model, dimension }) => `${model}/${dimension}`),
    ).toEqual(['Kite/all', 'Kite/x']);
  });
});

describe('a model that left one tree', () => {
  const registersOf = async (source) => {
    const releases = [await releaseOf(source, 'v1'), await releaseOf(source, 'v2')];
    return { releases, registers: releases.map((release) => registerOf(release, release.removals)) };
  };

  it('is compared by its last figures there, and by its present ones in the other', async () => {
    const {
      releases: [v1, v2],
      registers,
    } = await registersOf(files);
    expect(modelLocator(registers, 'v2')('Gone')).toEqual({
      model: 'Gone',
      release: 'v1',
      state: 'removed',
      elsewhere: new Map([['side', { model: 'Gone', release: 'v2' }]]),
    });
    const gone = {
      model: 'Gone',
      release: v1,
      elsewhere: new Map([['side', { model: 'Gone', release: v2 }]]),
    };
    for (const base of [v1, v2])
      expect(linesOf(base, [gone], v2).map(({ cells }) => figureText(cells[0].figure, english))).toEqual([
        '51.0 (self-reported)',
        '50.0 (self-reported)',
        '52.0',
        '12.0 (figures from v2)',
      ]);
  });

  it.each([
    [
      'keeps its last score there',
      { scores: 'model,x,y,side\nA,1,2,\nB,1,2,4' },
      new Map([['side', { model: 'A', release: 'v1' }]]),
    ],
    [
      'does not get a withdrawn score back',
      { extends: 'v1', remove: [{ model: 'A', dimension: 'side', reason: 'Leaked' }] },
      undefined,
    ],
  ])('%s', async (_, v2, elsewhere) => {
    const { registers } = await registersOf(
      boardFiles(TREES, { v1: 'model,x,y,side\nA,1,2,3\nB,1,2,4', v2 }),
    );
    expect(modelLocator(registers, 'v2')('A').elsewhere).toEqual(elsewhere);
  });
});
