import { expect, test } from 'vitest';
import { readModelFile, readScoreFile } from '../../src/board/files/scores-and-models.ts';
import { Problems } from '../../src/diagnostics/problems.ts';
import { figuresOf, inMemory, messages } from '../support/tables.ts';

function run(reader, name, content) {
  const problems = new Problems();
  return { rows: reader(inMemory(name, content), problems), errors: messages(problems, 'error') };
}

test.each([
  ['long', 's.csv', 'model,dimension,score\nA,math,76.9\nA,code,/\n"B, 2",math,0\n'],
  ['wide', 's.csv', 'model,math,code\nA,76.9%,\n"B, 2",0,N/A\n'],
  ['with a title and decimal commas', 's.csv', 'June\n\nModel;math\nOpen models\nA;76,9\nB, 2;0\n;\n'],
  ['with a space after each comma', 's.csv', 'math, model\n76.9, A\n0, "B, 2"\n'],
  ['with Chinese headers', 's.tsv', '模型\t维度\t分数\nA\tmath\t７６.９\nB, 2\tmath\t0'],
  [
    'as records',
    's.json',
    [
      { model: 'A', math: '76.9', code: null },
      { math: 0, model: 'B, 2' },
    ],
  ],
])('scores are read %s', (_, name, content) => {
  const { rows, errors } = run(readScoreFile, name, content);
  expect(errors).toEqual([]);
  expect(figuresOf(rows)).toEqual({ 'A/math': 76.9, 'B, 2/math': 0 });
});

test('details are converted to seconds, and counts may stand for the score', () => {
  const { rows } = run(
    readScoreFile,
    's.csv',
    'model,dimension,score,n,correct,latency,cost,self_reported\nA,m,,"1,200",47,510ms,8.0元,yes\n',
  );
  expect(rows).toMatchObject([
    { score: undefined, n: 1200, correct: 47, latency: 0.51, cost: 8, selfReported: true },
  ]);
});

test('a row that seems to sum up the others is queried', () => {
  const problems = new Problems();
  readScoreFile(inMemory('s.csv', 'model,m\nA,1\nAverage,1'), problems);
  expect(messages(problems, 'warning')).toEqual([
    expect.stringMatching(/s.csv:3: .*"Average" is ranked as a model/),
  ]);
});

test('lines are counted through a cell with a line break', () => {
  expect(run(readScoreFile, 's.csv', 'model,m\n"A\nB",1\n\nC,x1\n').errors[0]).toMatch(
    /^s.csv:5: "x1" is not a number/,
  );
});

test.each([
  ['model,dimension,score,latncy\nA,m,1,2', /s.csv:1: unknown column "latncy". Did you mean "latency"/],
  ['name,m\nA,1', /no column is named "model"/],
  ['model,a,b\nA,1', /s.csv:2: the row of "A" is too short/],
  ['model,a,b\nB,1,2\nA,76,9,', /s.csv:3: the row of "A" is too long/],
  ['model,a\n,1', /names no model/],
  ['model,dimension,score,n\nA,m,1,2.5', /"n" is 2.5.*whole number/],
  ['model,dimension,score,cost\nA,m,1,-2', /"cost" is -2/],
  ['model,a\nA,51s', /"51s" is not a number/],
  ['model;a\nA;1.234', /"1.234" could have decimals or thousands/],
  [
    'model,dimension,score,cost\nA,m,1,¥5\nB,m,2,$1',
    /s.csv:3: this amount is in USD, and an earlier one is in CNY/,
  ],
  ['model,a\n"A,1\nB,2', /s.csv:2: a quoted cell is not closed/],
])('%j is refused', (text, message) =>
  expect(run(readScoreFile, 's.csv', text).errors.join()).toMatch(message),
);

test('an empty cell of models.csv gives no field', () => {
  const text =
    'model,organization,access,aliases,parameters,ranked,x-region\nA,Acme,开源,a1; a2,700M,,EU\nHuman,,,,,FALSE,\nAcme,Acme,,,,,\n';
  expect(run(readModelFile, 'm.csv', text).rows.map(({ place, ...model }) => model)).toStrictEqual([
    {
      name: 'A',
      organization: 'Acme',
      access: 'open',
      aliases: ['a1', 'a2'],
      parameters: 0.7,
      extra: { 'x-region': 'EU' },
    },
    { name: 'Human', ranked: false },
    { name: 'Acme', organization: 'Acme' },
  ]);
});

test.each([
  ['model,acess\nA,open', /Did you mean "access"/],
  ['model,access\nA,free', /m.csv:2: "access" is "free"/],
  ['model,parameters\nA,0', /more than 0/],
])('models.csv %j is refused', (text, message) =>
  expect(run(readModelFile, 'm.csv', text).errors.join()).toMatch(message),
);

test.each(['F，70，80', 'F;70;80', 'F 70 80', 'F\t70\t80'])(
  'the row %j, typed with another separator, is an error and no remark',
  (row) => {
    const { rows, errors } = run(
      readScoreFile,
      's.csv',
      `model,a,b\nTier 1\nA,1,2\nB,3,4\nC,5,6\n${row}\nNote: run twice, 2026\n`,
    );
    expect([rows.length, errors]).toEqual([6, [expect.stringMatching(/s.csv:6: .*too short/)]]);
  },
);

test.each([
  ['A,50\nmodel,a\nB,60', /s.csv:1: .*above the header/],
  ['model,dimension,score,cost\nA,a,,2', /s.csv:2: .*no score/],
])('figures that are not read in %j draw a warning', (content, message) => {
  const problems = new Problems();
  readScoreFile(inMemory('s.csv', content), problems);
  expect(messages(problems, 'warning')).toEqual([expect.stringMatching(message)]);
});
