import { describe, expect, test } from 'vitest';
import { read, workbook } from '../support/tables.ts';

// All models and figures here are made up.
const FIGURES = { 'Ash-7B/math': 76.9, 'Ash-7B/code': 60, 'Birch/math': 81.5, 'Birch/code': 55.25 };
const RECORDS = [
  { model: 'Ash-7B', math: 76.9, code: 60 },
  { model: 'Birch', math: 81.5, code: 55.25 },
];
const GRID = [
  ['model', 'math', 'code'],
  ['Ash-7B', 76.9, 60],
  ['Birch', 81.5, 55.25],
];
const PIPES = '| Model | math | code |\n|:--|--:|--:|\n| Ash-7B | 76.9 | 60 |\n| Birch | 81.5 | 55.25 |\n';

test.each([
  ['wide', 'a.csv', 'model,math,code\nAsh-7B,76.9,60\nBirch,81.5,55.25'],
  [
    'long',
    'a.csv',
    'Benchmark,Model Name,Accuracy\nmath,Ash-7B,76.9\ncode,Ash-7B,60\nmath,Birch,81.5\ncode,Birch,55.25',
  ],
  [
    'long, with a metric for each task',
    'a.csv',
    'model,task,metric,value\nAsh-7B,math,acc,76.9\nAsh-7B,code,pass@1,60\nBirch,math,acc,81.5\nBirch,code,pass@1,55.25',
  ],
  [
    'long, by category',
    'a.csv',
    '模型,类别,得分\nAsh-7B,math,76.9\nAsh-7B,code,60\nBirch,math,81.5\nBirch,code,55.25',
  ],
  [
    'models as columns',
    'a.csv',
    'Task,Metric,#Shots,Ash-7B,Birch\nmath,EM,4,76.9,81.5\ncode,Pass@1,0,60,55.25',
  ],
  ['models as columns under a blank corner', 'a.tsv', '\tAsh-7B\tBirch\nmath\t76.9\t81.5\ncode\t60\t55.25'],
  ['a blank over the models', 'a.csv', ',math,code\nAsh-7B,76.9,60\nBirch,81.5,55.25'],
  ['an index from pandas', 'a.csv', ',model,math,code\n0,Ash-7B,76.9,60\n1,Birch,81.5,55.25'],
  [
    'titles, sections, notes and a total',
    'a.csv',
    'June results,,\nExported:,2026-06-01,\n\nMODEL,math,code\nOpen,,\nAsh-7B,76.9,60\n,,\nBirch,81.5,55.25\nAverage,79.2,57.6\nNote: one run, no retries',
  ],
  ['a row of units', 'a.csv', 'model,math,code\n,%,%\nAsh-7B,76.9,60\nBirch,81.5,55.25'],
  ['a repeated header', 'a.csv', 'model,math,code\nAsh-7B,76.9,60\nmodel,math,code\nBirch,81.5,55.25'],
  [
    'semicolons and decimal commas',
    'a.csv',
    'sep=;\nModel;math;code;n\nAsh-7B;76,9;60;1.200\nBirch;81,5;55,25;1.200',
  ],
  [
    'ornaments',
    'a.csv',
    'model,math,code\n🥇 **Ash-7B** (new),**76.9%**,６０\n"<a target=""_blank"" href=""https://example.org"">Birch</a>",81.5%*,55.25',
  ],
  ['records', 'a.json', RECORDS],
  ['records in a wrapper', 'a.json', { name: 'June', version: 2, meta: { seed: 1 }, results: RECORDS }],
  [
    'an object keyed by model',
    'a.json',
    { 'Ash-7B': { math: 76.9, code: 60 }, Birch: { math: 81.5, code: 55.25 } },
  ],
  [
    'an object keyed by benchmark',
    'a.json',
    { math: { 'Ash-7B': 76.9, Birch: 81.5 }, code: { 'Ash-7B': 60, Birch: 55.25 } },
  ],
  [
    'nested scores',
    'a.json',
    RECORDS.map(({ model, math, code }) => ({
      model: { name: model, layers: 32 },
      scores: { math: { acc: math, n: 1000 }, code: { acc: code } },
    })),
  ],
  [
    'lists of results',
    'a.json',
    RECORDS.map(({ model, math, code }) => ({
      model,
      results: [
        { task: 'math', score: math },
        { task: 'code', score: code },
      ],
    })),
  ],
  [
    'columns from pandas',
    'a.json',
    { model: { 0: 'Ash-7B', 1: 'Birch' }, math: { 0: 76.9, 1: 81.5 }, code: { 0: 60, 1: 55.25 } },
  ],
  ['lists by column', 'a.json', { model: ['Ash-7B', 'Birch'], math: [76.9, 81.5], code: [60, 55.25] }],
  ['headers and data', 'a.json', { headers: GRID[0], data: GRID.slice(1) }],
  ['JSON Lines', 'a.jsonl', RECORDS.map((record) => JSON.stringify(record)).join('\n\n')],
  [
    'YAML',
    'a.yml',
    '# June\nmodels:\n  - name: Ash-7B\n    scores: {math: 76.9, code: 60}\n  - name: Birch\n    scores:\n      math: 81.5\n      code: 55.25\n      law: ~\n',
  ],
  [
    'a README',
    'README.md',
    `# X\n\n| Flag | Does |\n|--|--|\n| -v | more |\n\n\`\`\`\n${PIPES}\`\`\`\n<!--\n${PIPES}-->\n${PIPES}`,
  ],
  [
    'Markdown ornaments',
    'a.md',
    'Model|math|code\n-|-|-\n[*Ash-7B* ↗](https://example.org)<sup>1</sup>|~~70~~ <u>76.9</u>|`60`\n**Birch**（new）|81.5<sup>2</sup>|55.25<br>(3-shot)',
  ],
  ['Markdown in a text file', 'a.txt', PIPES],
  [
    'HTML',
    'a.html',
    '<table><tr><th>Model<th>math<th>code<tr><td colspan=3>Open<tr><td><b>Ash-7B</b><td>76.9<td>60<tr><td>Birch<td>81.5&nbsp;<td>55.25</table>',
  ],
  [
    'a workbook',
    'a.xlsx',
    workbook([
      { rows: [['Read me']] },
      { rows: [['June'], [], ...GRID], merges: ['A1:C1'] },
      { state: 'hidden', rows: GRID },
    ]),
  ],
])('the same figures come from %s', async (_, name, content) => {
  const { figures, errors } = await read({ [name]: content });
  expect(errors).toEqual([]);
  expect(figures).toEqual(FIGURES);
});

test('one file for each model is one table', async () => {
  const files = Object.fromEntries(
    RECORDS.map(({ model, ...results }) => [`runs/${model}.json`, { model, results }]),
  );
  expect(
    (await read({ ...files, 'runs/README.md': '# Runs', 'runs/plot.png': new Uint8Array(9) })).figures,
  ).toEqual(FIGURES);
});

describe('spanning headers', () => {
  const expected = { 'A/Logic': 70, 'A/Logic / easy': 80, 'A/hard': 60, 'A/Prose / easy': 50, 'A/long': 40 };
  const [top, second, row] = [
    ['Model', 'Logic', '', '', 'Prose', ''],
    ['', 'Avg', 'easy', 'hard', 'easy', 'long'],
    ['A', 70, 80, 60, 50, 40],
  ];

  test.each([
    [
      'a.md',
      '<table><tr><th rowspan=2>Model<th colspan=3>Logic<th colspan=2>Prose<tr><th>Avg<th>easy<th>hard<th>easy<th>long<tr><td>A<td>70<td>80<td>60<td>50<td>40</table>',
    ],
    ['b.md', [top, top.map(() => '-'), second, row].map((cells) => `|${cells.join('|')}|`).join('\n')],
    ['c.csv', [top.with(0, ''), second.with(0, 'Model'), row].join('\n')],
    ['d.xlsx', workbook([{ rows: [top, second, row], merges: ['A1:A2', 'B1:D1', 'E1:F1'] }])],
  ])('give groups in %s', async (name, content) => {
    const { figures, trees } = await read({ [name]: content });
    expect(figures).toEqual(expected);
    expect(trees.map(({ id, aggregate, children }) => [id, aggregate, children.length])).toEqual([
      ['Logic', undefined, 2],
      ['Prose', 'none', 2],
    ]);
  });
});

describe('a column', () => {
  const dimensionsWith = async (header, a, b) =>
    (await read({ 'a.csv': `model,quiz,${header}\nA,80.5,${a}\nB,70.5,${b}` })).scores.map(
      (row) => row.dimension,
    );

  test.each([
    ['Rank', 1, 2],
    ['#', 1, 2],
    ['序号', 1, 2],
    ['Organization', 360, 360],
    ['#Params (B)', 7, 70],
    ['Size', '7B', '70B'],
    ['size', 7.2, 70.6],
    ['参数量', 7, 70],
    ['Price', 1.5, 3],
    ['$/1M tokens', 1.5, 3],
    ['votes', 100, 200],
    ['Output tokens', 100, 200],
    ['avg_tokens', 100.5, 200],
    ['sha', 384067, '217e11'],
    ['version', 384067, '902e97'],
    ['Context Length', 8192, 4096],
    ['Year', 2024, 2025],
    ['Release Date', 20240105, 20250105],
    ['Hub ❤️', 3, 40],
    ['Latency (ms)', 30, 40],
    ['Speed (tok/s)', 30, 40],
    ['std', 1.5, 2.5],
    ['seed', 42, 42],
    ['num_samples', 100, 100],
    ['wait', '51s', '20s'],
    ['Δ', 1.5, -2.5],
  ])('%s is no score', async (header, a, b) =>
    expect(await dimensionsWith(header, a, b)).toEqual(['quiz', 'quiz']),
  );

  test.each([
    'Reasoning',
    'Long Context',
    'date_understanding',
    'Token Classification',
    'Precision',
    'Reranking',
    'Memory',
    '5-shot',
    'code_generation',
    'id',
    'High School',
    'Time Series',
    'Cost Accounting',
    'Price Prediction',
    '时间推理',
    '2024',
  ])('%s is a score', async (header) =>
    expect(await dimensionsWith(header, 61.5, 40)).toEqual(['quiz', 'quiz', header, header]),
  );
});

test('details go with their score, in our units', async () => {
  const { scores, models, cost } = await read({
    'a.csv':
      'Rank,Model,Org,License,Size,Overall,95% CI,quiz,quiz_stderr,Latency (ms),Cost ($)\n1,A,Acme,Proprietary,700M,80,+2/-3,70,1.5,1500,0.2\n-,Human,,,,90,±1,85,,,',
  });
  expect(scores.map(({ place, ...score }) => score)).toEqual([
    { model: 'A', dimension: 'Overall', score: 80, low: 77, high: 82, latency: 1.5, cost: 0.2 },
    { model: 'Human', dimension: 'Overall', score: 90, low: 89, high: 91 },
    { model: 'A', dimension: 'quiz', score: 70, stderr: 1.5 },
    { model: 'Human', dimension: 'quiz', score: 85 },
  ]);
  expect(models).toMatchObject([
    { name: 'A', organization: 'Acme', access: 'commercial', parameters: 0.7 },
    { name: 'Human', ranked: false },
  ]);
  expect(cost).toEqual({ currency: 'USD' });
});

test('a count beside several scores belongs to none of them', async () => {
  const { scores, notes } = await read({ 'a.csv': 'model,a,b,n\nA,80,70,100' });
  expect(scores.map(({ n }) => n)).toEqual([undefined, undefined]);
  expect(notes.join()).toMatch(/left out .*: n/);
});

test('counts alone give rows', async () => {
  expect((await read({ 'a.csv': 'model,task,correct,total\nA,quiz,34,35' })).scores).toMatchObject([
    { dimension: 'quiz', correct: 34, n: 35 },
  ]);
});

test('a workbook’s percent format is followed, its dates are no scores, and a bare formula is refused', async () => {
  const row = [
    'A',
    { attributes: 's="1"', xml: '<v>0.769</v>' },
    { attributes: 's="2"', xml: '<v>45000</v>' },
  ];
  expect((await read({ 'a.xlsx': workbook([{ rows: [['model', 'quiz', 'when'], row] }]) })).figures).toEqual({
    'A/quiz': 76.9,
  });
  const uncalculated = workbook([
    {
      rows: [
        ['model', 'quiz'],
        ['A', 1],
        ['B', { xml: '<f>SUM(B2)</f><v></v>' }],
      ],
    },
  ]);
  expect((await read({ 'a.xlsx': uncalculated })).errors.join()).toMatch(
    /a.xlsx:3: "=SUM\(B2\)" is not a number/,
  );
});

test('"(new)" stays where it tells two models apart, and markup that is no ornament stays in a name', async () => {
  const { figures } = await read({
    'a.csv': 'model,q\nAsh (new),3\nAsh,2\nElm(new),4\n<b>Oak</b>,5\n__proto__,6',
  });
  expect(Object.keys(figures)).toEqual(['Ash (new)/q', 'Ash/q', 'Elm/q', '<b>Oak</b>/q', '__proto__/q']);
});

test.each([
  ['by an arrow', 'model,slips ↓\nA,2\nB,9'],
  ['by its name', 'model,Error rate\nA,2\nB,9'],
  ['by its ranks', 'rank,model,slips\n1,A,2\n2,B,5\n3,C,9'],
])('lower is better %s', async (_, text) => {
  const { trees, warnings } = await read({ 'a.csv': text });
  expect([trees[0].metric.better, warnings]).toEqual(['lower', []]);
});

test('a printed rank that contradicts its score is the one that is queried', async () => {
  const { warnings } = await read({
    'a.csv': 'rank,model,score\n1,A,90\n2,B,80\n3,C,50\n4,D,70\n5,E,70\n6,F,60',
  });
  expect(warnings).toEqual([
    expect.stringMatching(/^a.csv:4: .*"C" is printed at rank 3, but its 50 .* would rank 6/),
  ]);
});
