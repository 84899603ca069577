import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readModelFile, readScoreFile } from '../../src/board/files/scores-and-models.ts';
import { Problems } from '../../src/diagnostics/problems.ts';
import { planImport } from '../../src/import/merge/plan.ts';
import { toCsv, toSpreadsheet } from '../../src/tables/write-csv.ts';
import { figuresOf, inMemory, read, workbook } from '../support/tables.ts';

const SEED = 20260616;
const pieces = fc.array(fc.constantFrom(...'aZ7-_./,;|"\'<>&*=+()[]é通义😀 '), { maxLength: 8 });
const namesLike = (start) =>
  fc.uniqueArray(
    pieces.map((middle) => `${start}${middle.join('').replace(/ +/g, ' ')}x`),
    { minLength: 1, maxLength: 5 },
  );
const score = fc
  .integer({ min: 1001, max: 9_999_999 })
  .chain((digits) => fc.constantFrom(digits / 100, -digits / 10, digits));

/** A header and rows. The first row is whole, so that every dimension has a score. */
const grids = fc.tuple(namesLike('M'), namesLike('Dq')).chain(([models, dimensions]) => {
  const row = (model, at) =>
    fc.tuple(
      fc.constant(model),
      ...dimensions.map((_, column) => (at === 0 || column === 0 ? score : fc.option(score))),
    );
  return fc.tuple(fc.constant(['model', ...dimensions]), ...models.map(row));
});

const records = ([header, ...rows]) =>
  rows.map((row) => Object.fromEntries(header.map((key, at) => [key, row[at]])));
const long = ([header, ...rows]) =>
  rows.flatMap(([model, ...scores]) =>
    scores.flatMap((value, at) =>
      value === null ? [] : [{ model, dimension: header[at + 1], score: value }],
    ),
  );
const entities = (cell) => String(cell ?? '').replace(/[^\w .-]|_/gu, (char) => `&#${char.codePointAt(0)};`);
const quoted = (cell) =>
  typeof cell === 'string' ? `"${cell.replaceAll('"', '""')}"` : String(cell ?? '').replace('.', ',');

const WRITERS = {
  'wide.csv': toCsv,
  'long.csv': (grid) => toSpreadsheet([['model', 'dimension', 'score'], ...long(grid).map(Object.values)]),
  'turned.csv': (grid) =>
    toCsv(grid[0].map((_, column) => grid.map((row, at) => (at + column === 0 ? 'task' : row[column])))),
  'european.csv': (grid) =>
    Buffer.from(`\ufeff${grid.map((row) => row.map(quoted).join(';')).join('\r\n')}`, 'utf16le'),
  'records.json': records,
  'keyed.json': (grid) => Object.fromEntries(records(grid).map(({ model, ...scores }) => [model, scores])),
  'lines.jsonl': (grid) =>
    long(grid)
      .map((row) => JSON.stringify(row))
      .join('\n'),
  'records.yaml': (grid) => stringify(records(grid)),
  'table.md': (grid) =>
    grid
      .map((row) => `|${row.map(entities).join('|')}|`)
      .toSpliced(1, 0, '|-'.repeat(grid[0].length))
      .join('\n'),
  'table.html': (grid) =>
    `<table>${grid.map((row) => `<tr><td>${row.map(entities).join('<td>')}`).join('\n')}</table>`,
  'book.xlsx': (grid) => workbook([{ rows: grid }]),
};

test.each(Object.entries(WRITERS))('any board written as %s is read back the same', async (name, write) => {
  const property = fc.asyncProperty(grids, async (grid) => {
    const { figures, errors } = await read({ [name]: write(grid) });
    expect([errors, figures]).toEqual([[], figuresOf(long(grid))]);
  });
  await fc.assert(property, { seed: SEED, numRuns: 60 });
});

test('what import writes, a data folder reads back the same', async () => {
  const request = { release: 'r', fallbackDate: '2026-06-16', title: 'T', assumeRanges: true, map: {} };
  const property = fc.asyncProperty(grids, async (grid) => {
    const problems = new Problems();
    const { draft } = await planImport(
      { path: 'data', files: new Map() },
      await read({ 'a.json': records(grid) }),
      request,
      problems,
    );
    const written = inMemory('scores.csv', draft.changes.get('releases/r/scores.csv').bytes());
    expect([figuresOf(readScoreFile(written, problems)), problems.errors]).toEqual([
      figuresOf(long(grid)),
      0,
    ]);
  });
  await fc.assert(property, { seed: SEED, numRuns: 100 });
});

test('any bytes give scores or a diagnostic', async () => {
  const toBytes = (name, grid) => inMemory(name, WRITERS[name](grid)).bytes();
  const edits = fc.array(
    fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\n,|"{[<:-')))),
    { minLength: 1, maxLength: 6 },
  );
  const damaged = fc
    .tuple(fc.constantFrom(...Object.keys(WRITERS)), grids, edits, fc.option(fc.nat()))
    .map(([name, grid, changes, cut]) => {
      const bytes = Uint8Array.from(toBytes(name, grid));
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      return [name, cut === null || cut % 3 > 0 ? bytes : bytes.subarray(0, cut % bytes.length)];
    });
  const noise = fc.tuple(
    fc.constantFrom(...Object.keys(WRITERS), 'a.txt', 'a'),
    fc.oneof(fc.uint8Array({ maxLength: 200 }), fc.json()),
  );
  const property = fc.asyncProperty(fc.oneof(damaged, damaged, noise), async ([name, content]) => {
    const { scores, errors } = await read({ [name]: content });
    expect(scores.length + errors.length).toBeGreaterThan(0);
    if (errors.length === 0)
      expect(scores.filter((row) => !row.model || !row.dimension || !Number.isFinite(row.score))).toEqual([]);
    for (const reader of [readScoreFile, readModelFile]) reader(inMemory(name, content), new Problems());
  });
  await fc.assert(property, { seed: SEED, numRuns: Number(process.env.BANGDAN_RUNS ?? 1500) });
});
