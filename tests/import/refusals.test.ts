import { createHash } from 'node:crypto';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Problems } from '../../src/diagnostics/problems.ts';
import { readFiles } from '../../src/import/read.ts';
import { inMemory, messages, read, workbook } from '../support/tables.ts';

const TWO = '## Zero-shot\n|model|q|\n|-|-|\n|A|60|\n\n## Five-shot\n|model|q|\n|-|-|\n|A|70|\n';
const TWICE = 'model,q,r\nA,60,\nA,50,40\n';

describe('what is ambiguous is refused, with the entry that settles it', () => {
  test.each([
    [
      'several tables',
      { 'a.md': TWO },
      /2 tables .*1 "Zero-shot".*2 "Five-shot".*--table/,
      { table: 'five' },
      { 'A/q': 70 },
    ],
    [
      'several tables in one sheet',
      { 'a.csv': 'Zero\nmodel,q\nA,60\n\nFive\nmodel,q\nA,70' },
      /2 tables/,
      { table: 2 },
      { 'A/q': 70 },
    ],
    [
      '0–1 beside 0–100',
      { 'a.csv': 'model,q,r\nA,60,0.769' },
      /"r" runs from 0 to 1.*"scale": 100/,
      { dimensions: { r: { scale: 100 } } },
      { 'A/q': 60, 'A/r': 76.9 },
    ],
    [
      'very low scores',
      { 'a.csv': 'model,q,r\nA,60,0.5' },
      /"scale": 1}/,
      { scale: 1 },
      { 'A/q': 60, 'A/r': 0.5 },
    ],
    [
      'a model on 0–1',
      { 'a.csv': 'model,q,r\nA,60,70\nB,0.5,0.8' },
      /a.csv:3: .*"models": {"B"/,
      { models: { B: { scale: 100 } } },
      { 'A/q': 60, 'A/r': 70, 'B/q': 50, 'B/r': 80 },
    ],
    [
      'a share among percentages',
      { 'a.csv': 'model,q\nA,60%\nB,0.5' },
      /a.csv:3: "B" has 0.5 beside percentages/,
      { models: { B: { scale: 100 } } },
      { 'A/q': 60, 'B/q': 50 },
    ],
    [
      'a short row',
      { 'a.csv': 'model,q,r\nA,60,70\nB,50' },
      /a.csv:3: the row of "B" is too short.*"dropModels": \["B"\]/,
      { dropModels: ['B'] },
      { 'A/q': 60, 'A/r': 70 },
    ],
    [
      'a short Markdown row',
      { 'a.md': '|model|q|r|\n|-|-|-|\n|A|60|70|\n|B|50|' },
      /a.md:4: the row of "B" is too short/,
      { dropModels: ['B'] },
      { 'A/q': 60, 'A/r': 70 },
    ],
    [
      'one name for two models',
      { 'a.csv': TWICE },
      /a.csv:3: .*line 2.*"numberRepeats": true/,
      { numberRepeats: true },
      { 'A/q': 60, 'A (2)/q': 50, 'A (2)/r': 40 },
    ],
    [
      'two runs, of which one is kept whole',
      { 'a.csv': TWICE },
      /"duplicates": "first"/,
      { duplicates: 'first' },
      { 'A/q': 60 },
    ],
    [
      'two files that disagree',
      { 'x/a.csv': 'model,q\nA,60', 'x/b.csv': 'model,q\nA,70' },
      /x\/b.csv:2: .*70 here and 60 at x\/a.csv:2.*"wins"/,
      { files: [{ match: 'a.csv', wins: true }] },
      { 'A/q': 60 },
    ],
    [
      'a file for each test',
      { 'q.csv': 'model,score\nA,60', 'r.csv': 'model,score\nA,70' },
      /\{file\}/,
      { dimension: '{file}' },
      { 'A/q': 60, 'A/r': 70 },
    ],
    [
      '1.234 among semicolons',
      { 'a.csv': 'model;q\nA;1.234' },
      /"decimal"/,
      { decimal: 'comma' },
      { 'A/q': 1234 },
    ],
    [
      'a word among scores',
      { 'a.csv': 'model,q\nA,60\nB,OOM' },
      /a.csv:3: "OOM".*"missing"/,
      { missing: ['OOM'] },
      { 'A/q': 60 },
    ],
    [
      'no plain model column',
      { 'a.csv': 'entrant,q\nA,60' },
      /"columns": {"entrant": "model"}/,
      { columns: { entrant: 'model' } },
      { 'A/q': 60 },
    ],
    [
      'an unclear direction',
      { 'a.csv': 'what,A\nq,60' },
      /"modelsIn": "columns"/,
      { modelsIn: 'columns' },
      { 'A/q': 60 },
    ],
    [
      'scores of no named model',
      { 'A.json': { gsm8k: 60, mmlu: 70 } },
      /"model": "\{file\}"/,
      { model: '{file}' },
      { 'A/gsm8k': 60, 'A/mmlu': 70 },
    ],
    [
      'a bare metric',
      { 'A.json': { accuracy: 60 } },
      /"model": "\{file\}"/,
      { model: '{file}' },
      { 'A/accuracy': 60 },
    ],
    [
      'two columns of one name',
      { 'a.csv': 'model,q,q\nA,60,70' },
      /two columns .*"#3"/,
      { columns: { '#3': { dimension: 'r' } } },
      { 'A/q': 60, 'A/r': 70 },
    ],
  ])('%s', async (_, files, message, map, figures) => {
    expect((await read(files)).errors.join('\n')).toMatch(message);
    const settled = await read(files, map);
    expect([settled.errors, settled.figures]).toEqual([[], figures]);
  });
});

test('a setting tells the rows of one name apart, unless the map keeps one of them', async () => {
  const files = { 'a.csv': 'model,precision,q,r\nA,fp16,60,\nA,int4,50,40\n' };
  const apart = { 'A (fp16)/q': 60, 'A (int4)/q': 50, 'A (int4)/r': 40 };
  for (const [map, figures] of [
    [{}, apart],
    [{ columns: { model: 'model', precision: 'model' } }, apart],
    [{ duplicates: 'first' }, { 'A/q': 60 }],
    [{ where: { precision: 'int4' } }, { 'A/q': 50, 'A/r': 40 }],
  ]) {
    const reading = await read(files, map);
    expect([reading.errors, reading.figures]).toEqual([[], figures]);
  }
});

test('a table with no header is refused, so that its first model is not lost', async () => {
  const { errors } = await read({ 'a.csv': 'Ash-7B,80,70\nElm-7B,60,50\nOak-7B,40,30' });
  expect(errors).toEqual([expect.stringContaining('a.csv:1: the table has no header')]);
});

test('a score under an empty key is refused', async () => {
  const { errors } = await read({ 'a.json': { A: { group: { '': 50 } } } });
  expect(errors.join()).toMatch(/a column of scores has no name/);
});

test('one score under 1 is refused far below the others, and kept among low ones', async () => {
  expect((await read({ 'a.csv': 'model,q\nA,85\nB,0.72' })).errors.join()).toMatch(
    /a.csv:3: the scales are mixed/,
  );
  expect((await read({ 'a.csv': 'model,q\nA,85\nB,0.72\nC,4' })).errors).toEqual([]);
});

test('several tables are read side by side under a prefix', async () => {
  expect((await read({ 'a.md': TWO }, { tables: 'all', prefix: '{table}' })).figures).toEqual({
    'A/Zero-shot q': 60,
    'A/Five-shot q': 70,
  });
});

test('files that agree add their details to one record', async () => {
  const { scores } = await read({ 'a.csv': 'model,q,n\nA,60,10', 'b.csv': 'model,q,latency\nA,60.0,2' });
  expect(scores).toMatchObject([{ score: 60, n: 10, latency: 2 }]);
});

test('a fact that two files give differently stays unknown', async () => {
  const { models, warnings } = await read({
    'a.csv': 'model,q,price\nA,60,1',
    'b.csv': 'model,r,price\nA,60,2',
  });
  expect(models[0].price).toBeUndefined();
  expect(warnings.join()).toMatch(/price of "A" is 2 here and 1 at a.csv:2/);
});

test('what follows ± is named, and the map can say otherwise', async () => {
  const files = { 'a.csv': 'model,q\nA,82.1 ± 0.4' };
  expect(await read(files)).toMatchObject({
    scores: [{ stderr: 0.4 }],
    warnings: [expect.stringContaining('"plusMinus"')],
  });
  expect(await read(files, { plusMinus: 'interval' })).toMatchObject({
    scores: [{ low: 81.7, high: 82.5 }],
    warnings: [],
  });
});

test('a map entry that fits nothing is queried', async () => {
  const { warnings } = await read(
    { 'a.csv': 'model,quiz\nA,60' },
    { columns: { quizz: 'ignore' }, files: [{ match: 'b.csv' }] },
  );
  expect(warnings.join()).toMatch(/no file matches "b.csv".*Did you mean "quiz"/);
});

describe('limits', () => {
  test('a file that is too large is refused unread', async () => {
    const problems = new Problems();
    const bytes = () => expect.unreachable();
    await readFiles([{ ...inMemory('a.csv', ''), size: 2 ** 30, bytes }], {}, problems);
    expect(messages(problems, 'error').join()).toMatch(/larger than 128 MiB/);
  });

  test('a workbook that would unpack too far is refused', async () => {
    const noise = Buffer.concat(
      Array.from({ length: 12_000 }, (_, at) => createHash('sha256').update(String(at)).digest()),
    );
    const zip = Buffer.from(zipSync({ 'xl/workbook.xml': noise }));
    zip.writeUInt32LE(2 ** 28 + 1, zip.lastIndexOf('PK\x01\x02', -1, 'latin1') + 24);
    expect((await read({ 'a.xlsx': zip })).errors.join()).toMatch(/unpacks to more than 256 MiB/);
  });

  const aliases = Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`).join(
    '\n',
  );
  test.each([
    ['a.csv', `model,q,note\nA,1,${'x'.repeat(100_001)}`, /a.csv:2: a cell is longer than 100000/],
    ['a.csv', `model,q\n${'x'.repeat(1001)},1`, /a name is longer than 1000/],
    ['a.csv', `model${',q'.repeat(20_000)}`, /more than 20000 columns/],
    ['a.json', '{"a":'.repeat(101), /nested more than 100/],
    ['a.yaml', '['.repeat(50_000), /nested more than 100/],
    ['a.yaml', '&a [*a]', /nested more than 100/],
    ['a.yaml', `a0: &a0 [x]\n${aliases}`, /not valid YAML/],
    ['a.yaml', 'A: {q: 1}\nA: {q: 2}', /a.yaml:2: .*"A" is given twice/],
    ['a.html', '<div>'.repeat(100_000), /nested more than 1000/],
    ['a.html', `<table>${'<tr><td colspan=1000 rowspan=1000>x'.repeat(1000)}`, /cells, which is the limit/],
    ['a.xlsx', workbook([{ rows: [['model']], merges: ['A1:XFD1048576'] }]), /cells, which is the limit/],
  ])('%s past a limit is refused (%#)', async (name, content, message) => {
    expect((await read({ [name]: content })).errors.join()).toMatch(message);
  });
});
