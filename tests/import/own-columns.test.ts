import { describe, expect, it } from 'vitest';
import { Problems } from '../../src/diagnostics/problems.ts';
import { judgeColumns, measuresOtherwise, ownColumns } from '../../src/import/own-columns.ts';
import { readFiles } from '../../src/import/read.ts';
import {
  carriedScores,
  freeName,
  lackingScores,
  placeOf,
  withOwnModel,
} from '../../src/scoring/own-model.ts';
import { readDropped } from '../../src/site/scripts/choice/own/read.ts';
import { fileInMemory } from '../../src/tables/source-file.ts';
import { boardFiles, parent, releaseOf, standings } from '../support/board.ts';

const tree = parent('all', [
  { id: 'quiz', title: { en: 'Quiz', 'zh-CN': '测验' } },
  'exam',
  { id: 'later', status: 'todo' },
]);
const board = (root = tree, scores = 'model,quiz,exam\nA,90,60\nB,70,50') =>
  releaseOf(boardFiles(root, { v1: scores }));

async function columnsOf(name, content, release) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  const reading = await readFiles([fileInMemory(name, text)], { skipItems: true }, new Problems());
  return ownColumns(reading, reading.scores[0].model, release);
}

const outcomes = (columns, release) =>
  judgeColumns(columns, release).map(({ score, fault }) => fault ?? score?.score);

describe('a reader’s file', () => {
  const metric = { name: 'mean_acc', score: 0.85, num: 20 };
  it.each([
    ['mine.csv', 'model,测验\nwren,85'],
    ['summary.csv', 'dataset,version,metric,mode,wren\nquiz,217e11,accuracy,gen,85.00'],
    [
      'results_2025-01-02T03-04-05.678.json',
      { results: { quiz: { 'acc,none': 0.85 } }, config: { model: 'hf', model_args: 'pretrained=wren' } },
    ],
    [
      'quiz.json',
      {
        dataset_name: 'quiz',
        model_name: 'wren',
        score: 0.85,
        metrics: [
          {
            ...metric,
            categories: [{ ...metric, name: ['default'], subsets: [{ ...metric, name: 'default' }] }],
          },
        ],
      },
    ],
  ])('is matched to its dimension from %s', async (name, content) => {
    const release = await board();
    const columns = await columnsOf(name, content, release);
    expect([columns[0].dimension.id, outcomes(columns, release)]).toEqual(['quiz', [85]]);
  });

  it.each([
    ['acc_norm', 61, false],
    ['Accuracy', 48, false],
    ['f1', 48, true],
  ])('is read by the board’s metric %s, or says that it lacks it', async (name, score, other) => {
    const release = await board(parent('all', [{ id: 'quiz', metric: { name } }, 'exam']));
    const results = { quiz: { 'acc,none': 0.48, 'acc_norm,none': 0.61 }, exam: { 'acc,none': 0.3 } };
    const file = new File([JSON.stringify({ results, config: { model_args: 'pretrained=wren' } })], '');
    const { reading } = await readDropped([{ path: 'results.json', file }], release);
    const columns = ownColumns(reading, 'wren', release);
    expect(outcomes(columns, release)).toEqual([score, 30]);
    expect(columns.map(measuresOtherwise)).toEqual([other, false]);
  });

  const drop = async (text) => readDropped([{ path: 'wren.csv', file: new File([text], '') }], await board());

  it.each(['dimension,score\nquiz,85\nexam,70', 'quiz,exam\n85,70'])('needs no model in %j', async (text) => {
    const { reading } = await drop(text);
    expect(reading.scores.map(({ model, dimension, score }) => [model, dimension, score])).toEqual([
      ['wren', 'quiz', 85],
      ['wren', 'exam', 70],
    ]);
  });

  it.each([
    ['model,测验,exam\nwren,85 or so,70', [{ column: '测验', cell: '85 or so' }]],
    ['model,my quiz,exam\nwren,8o.5,70', [{ column: 'my quiz', cell: '8o.5' }]],
    ['model,quiz,exam,version,access\no1,-,70,1.2.3,open', []],
  ])('has a mistyped cell named, and nothing else, in %j', async (text, expected) => {
    const { reading, mistyped } = await drop(text);
    expect([reading.scores.map(({ score }) => score), mistyped]).toEqual([[70], expected]);
  });

  it('gives its access and price', async () => {
    const { reading } = await drop('model,quiz,access,price\nwren,85,open,2.5');
    expect(reading.models).toMatchObject([{ name: 'wren', access: 'open', price: 2.5 }]);
  });

  it('waits to be told the scale of what could be a share', async () => {
    const release = await board();
    const columns = await columnsOf('mine.csv', 'model,quiz\nwren,0.85', release);
    const told = (scaling) => outcomes([{ ...columns[0], scaling }], release)[0];
    expect([undefined, 'up', 'same'].map(told)).toEqual(['scale', 85, 0.85]);
    const shares = await board({ id: 'quiz', metric: { min: null, max: null } }, 'model,quiz\nA,0.9');
    expect(outcomes(await columnsOf('mine.csv', 'model,quiz\nwren,85', shares), shares)).toEqual(['scale']);
  });

  it('is refused a figure out of range, against its counts, or for a dimension already taken', async () => {
    const release = await board();
    const rows =
      'model,dimension,score,correct,n\nwren,quiz,140,,\nwren,exam,40,47,100\nwren,测验,50,,\nwren,later,5,,\nwren,other,5,,';
    expect(outcomes(await columnsOf('mine.csv', rows, release), release)).toEqual([
      'range',
      'counts',
      'twice',
      undefined,
      undefined,
    ]);
  });
});

describe('a reader’s model', () => {
  it('gets a total by the board’s rule, takes no rank, and moves no published figure', async () => {
    const release = await board();
    const parts = withOwnModel(release, 'Mine', [
      ['quiz', { score: 100 }],
      ['exam', { score: 80 }],
    ]);
    const total = withOwnModel(release, 'Mine', [['all', { score: 90 }]]);
    for (const placed of [parts, total])
      expect(standings(placed, 'all')).toEqual([
        ['Mine', 90, null],
        ['A', 75, 1],
        ['B', 60, 2],
      ]);
    expect(standings(release, 'all')).toEqual([
      ['A', 75, 1],
      ['B', 60, 2],
    ]);
    expect(freeName('A', release.models)).toBe('A*');
  });

  it('is told which scores its total lacks', async () => {
    const root = parent('all', [parent('one', ['a', 'b']), parent('two', ['c', 'd'])]);
    const placed = withOwnModel(await board(root, 'model,a,b,c,d\nA,1,2,3,4'), 'Mine', [['a', { score: 5 }]]);
    expect(lackingScores(placed, placed.outline.headline, 'Mine').map(({ id }) => id)).toEqual(['b', 'two']);
  });

  it('is placed by the board’s rule for ties', () => {
    const field = [
      { score: 95, rank: null },
      { score: 90, rank: 1 },
      { score: 80, rank: 2 },
    ];
    const at = (score, tieWithin) =>
      placeOf(score, field, { metric: { decimals: 1, better: 'higher' }, tieWithin });
    expect(at(89.5, 0)).toEqual({ place: 2, count: 2 });
    expect([at(89.96, 0).place, at(89.5, 1).place, at(70, 1).place]).toEqual([1, 1, 3]);
  });

  it('keeps only the scores whose test is the same in another release', async () => {
    const revised = (revision) => parent('all', [{ id: 'quiz', revision }, 'exam']);
    const scores = 'model,quiz,exam\nA,90,60';
    const files = boardFiles(revised(2), { v1: { scores, tree: revised(1) }, v2: scores });
    const own = {
      name: 'Mine',
      release: 'v1',
      scores: ['all', 'quiz', 'exam'].map((id) => [id, { score: 50 }]),
    };
    const carried = carriedScores(own, await releaseOf(files, 'v1'), await releaseOf(files, 'v2'));
    expect(carried.map(([id]) => id)).toEqual(['exam']);
  });
});
