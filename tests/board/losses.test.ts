import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { changesBetween } from '../../src/board/changes.ts';
import { changesMarkdown } from '../../src/export/changes-markdown.ts';
import { importFiles } from '../../src/store/import.ts';
import { loadBoard } from '../../src/store/load.ts';
import { boardFiles, check, english, parent, releaseOf, sound } from '../support/board.ts';
import { readFiles, ROOT, scratch } from '../support/files.ts';

const X = { id: 'x' };
const TWINS = ['模型三七二三六', '模型五六四二九'];

describe('two submissions', () => {
  const board = (first, second) =>
    check(
      boardFiles(X, {
        v2: 'model,x\nKite,50\nHeron,40',
        first: { extends: 'v2', ...first },
        second: { extends: 'v2', scores: 'model,x\nStoat,45', ...second },
      }),
    );

  test.each([
    ['a model', { scores: 'model,x\nOwl,60' }, 'Owl'],
    ['a new score', { scores: 'model,x\nKite,55' }, 'Kite'],
    ['a removal', { remove: [{ model: 'Heron' }] }, 'Heron'],
  ])('that extend one release lose %s, and one edit mends it', async (_, first, model) => {
    expect((await board(first)).warnings).toEqual([
      expect.stringMatching(
        new RegExp(
          `second/release.json:\\d+: warning \\[skipped-release\\].* of "${model}".*Write "extends": "first"`,
        ),
      ),
    ]);
    expect(await board(first, { extends: 'first' })).toMatchObject({ errors: [], warnings: [] });
  });

  test('lose nothing if the second gives the same model anew', async () => {
    expect((await board({ scores: 'model,x\nStoat,44' })).warnings).toEqual([]);
  });
});

test('whole runs of 2 and of 5 questions are not ranked together in silence', async () => {
  const files = readFiles(path.join(ROOT, 'tests/fixtures/boards/partial-run'));
  expect((await check(files)).warnings).toEqual([
    expect.stringMatching(
      /a.jsonl:1: warning \[short-run\].*"Heron" on "x" has 2 of the 5 questions that "Stoat"/,
    ),
  ]);
});

describe('the time, tokens and cost of a score', () => {
  const HEADER = 'model,dimension,score,latency,tokens,cost';
  const v1 = `${HEADER}\nKite,x,50,3,900,1.5`;
  async function imported(csv, options) {
    const into = scratch(boardFiles(X, { v1 }));
    const result = await importFiles([path.join(scratch({ 'fix.csv': csv }), 'fix.csv')], {
      into,
      ...options,
    });
    const { score, latency, tokens, cost } = (await releaseOf(readFiles(into))).scores.get('x').get('Kite');
    const codes = result.warnings.map(({ code }) => code);
    return { said: result.notes.join('\n'), codes, record: [score, latency, tokens, cost] };
  }
  const later = { release: 'v2', extends: 'v1', date: '2026-02-01' };

  test('stay when it is corrected', async () => {
    expect(await imported('model,x\nKite,51', { ...later, corrects: 'v1' })).toEqual({
      said: expect.stringMatching(/\(0 new, 1 replaced\).*\n {2}Kite on x: 50 → 51$/),
      codes: [],
      record: [51, 3, 900, 1.5],
    });
  });

  test.each([[{ release: 'v1' }], [later]])('stay when one of them is corrected: %j', async (options) => {
    expect(await imported('model,dimension,score,cost\nKite,x,50,2', options)).toEqual({
      said: expect.stringMatching(/\(0 new, 1 replaced\).*\n {2}Kite on x: cost 1.5 → 2$/),
      codes: [],
      record: [50, 3, 900, 2],
    });
  });

  test.each([[{ release: 'v1' }], [later]])(
    'go with a warning when another run replaces it: %j',
    async (options) => {
      expect(await imported('model,x\nKite,51', options)).toEqual({
        said: expect.stringContaining(
          'Kite on x: 50 → 51, latency 3 → none, tokens 900 → none, cost 1.5 → none',
        ),
        codes: ['lost-details'],
        record: [51, undefined, undefined, undefined],
      });
    },
  );

  test('get a note when a correction that is written by hand leaves them out', async () => {
    const v2 = { extends: 'v1', corrects: 'v1', scores: 'model,x\nKite,51' };
    const { notes } = await loadBoard(scratch(boardFiles({ ...X, method: 'By hand.' }, { v1, v2 })));
    expect(notes).toMatchObject([
      {
        place: { line: 2 },
        message: '"Kite" on "x" loses the "latency", "tokens", "cost" that it has in "v1"',
      },
    ]);
  });

  test('are in the diff', async () => {
    const board = await sound(
      boardFiles(X, { v1, v2: { extends: 'v1', scores: `${HEADER}\nKite,x,50,,900,2` } }),
    );
    expect(changesMarkdown(await changesBetween(board, 'v1', 'v2'), english)).toMatch(
      /Kite · x: seconds 3 → –. cost 1.5 → 2\n/,
    );
  });
});

test('a large board is told to choose `pin` before its first seal', async () => {
  const columns = Array.from({ length: 399 }, (_, index) => `task ${index}`);
  const file = path.join(
    scratch({ 'in.csv': `model,${columns}\nKite,${columns.map(() => 50.5)}` }),
    'in.csv',
  );
  const into = path.join(scratch(), 'data');
  const told = (found) => found.filter(({ code }) => code === 'large-board').map(({ message }) => message);
  // 400 dimensions in two languages; 20,000 ÷ 800 = 25.
  const message = expect.stringMatching(/pins 800 pages.*about 25 releases/);
  expect(told((await importFiles([file], { into, release: 'v1' })).warnings)).toEqual([message]);
  expect(told((await loadBoard(into)).notes)).toEqual([message]);
  fs.writeFileSync(path.join(into, 'releases/v1/release.json'), '{"date":"2026-01-01","pin":"all"}');
  expect(told((await loadBoard(into)).notes)).toEqual([]);
});

test('advice is a note, and ends when it is followed', async () => {
  const notes = async (tree, remove) => {
    const files = boardFiles(tree, { v1: 'model,x\nKite,50\nHeron,40', v2: { extends: 'v1', remove } });
    const { warnings, notes } = await loadBoard(scratch(files));
    expect(warnings).toEqual([]);
    return notes.map(({ code }) => code);
  };
  expect(await notes(X, [{ model: 'Heron' }])).toEqual(['no-reason', 'no-method']);
  expect(await notes({ ...X, method: 'By hand.' }, [{ model: 'Heron', reason: 'Withdrawn.' }])).toEqual([]);
});

describe('text', () => {
  test('keeps an apostrophe that was typed into a board, as its seal does', async () => {
    const { models } = await releaseOf(boardFiles(X, { v1: "model,x\n'=Kite,50\n'-Lark,40" }));
    expect([...models.keys()]).toEqual(["'-Lark", "'=Kite"]);
  });

  test('that a spreadsheet would run is guarded by import, and read back as it was', async () => {
    const into = path.join(scratch(), 'data');
    const csv = 'model,organization,@math\n=1+1,+Lab,50\n-Kite,Teapot,40';
    const file = path.join(scratch({ 'in.csv': csv }), 'in.csv');
    await importFiles([file], { into, release: 'v1' });
    const written = (name) => fs.readFileSync(path.join(into, 'releases/v1', name), 'utf8');
    expect(written('models.csv')).toContain("\n'\u2060=1+1,'\u2060+Lab\n");
    expect(written('scores.csv') + written('models.csv')).not.toMatch(/(^|,)"?[=+@-]/m);
    const { models } = await releaseOf(readFiles(into));
    expect([...models.values()]).toMatchObject([{ name: '-Kite' }, { name: '=1+1', organization: '+Lab' }]);
    expect((await importFiles([file], { into, release: 'v1' })).changed).toEqual([]);
  });

  test('is limited in a dimension’s header and id, as in a model’s name', async () => {
    const long = 'x'.repeat(1001);
    expect((await check(boardFiles({ id: long }, { v1: `model,${long}\nKite,50` }))).errors).toEqual([
      expect.stringMatching(/dimensions.json:3: a name is longer than 1000/),
      expect.stringMatching(/scores.csv:1: a name is longer than 1000/),
    ]);
  });

  test('with one slug is named twice in the error', async () => {
    const [one, other] = TWINS;
    const both = expect.stringContaining(`"${one}" and "${other}" would share`);
    const models = boardFiles(X, { v1: `model,x\n${one},50`, v2: `model,x\n${other},50` });
    const dimensions = boardFiles(parent('all', TWINS), { v1: `model,${one}\nKite,50` });
    expect([(await check(models)).errors, (await check(dimensions)).errors]).toEqual([[both], [both]]);
  });
});
