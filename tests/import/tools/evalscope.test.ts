import { describe, expect, it } from 'vitest';
import { describeReal } from '../../support/files.ts';
import { jsonLines, produce, produceReal } from '../../support/tools.ts';

const metric = (name, score, num, subsets = [{ name: 'default', score, num }]) => ({
  name,
  score,
  num,
  categories: [{ name: ['default'], score, num, subsets }],
});
const report = (model_name, metrics, more = {}) => ({
  dataset_name: 'my_quiz',
  model_name,
  score: metrics[0].score,
  metrics,
  ...more,
});
const review = (index, acc, group_id = index) => ({
  index,
  input: `**User**: \nRiddle ${group_id}?`,
  target: 'owl',
  sample_score: {
    score: { value: { acc }, prediction: 'It is a bat', extracted_prediction: 'bat' },
    group_id,
  },
});

describe('EvalScope', () => {
  it('builds a pooled tree of subsets, and ties reviews to names that hold underscores', async () => {
    const subsets = [
      { name: 'a_b', score: 0.5, num: 2 },
      { name: 'c', score: 1, num: 1 },
      { name: 'OVERALL', score: 0.6667, num: 3, is_aggregate: true },
    ];
    const read = await produce({
      'reports/wren/my_quiz.json': report('wren', [metric('mean_acc', 0.6667, 3, subsets)]),
      'reviews/wren/my_quiz_a_b.jsonl': jsonLines([review(1, 0), review(0, 1)]),
      'predictions/wren/my_quiz_a_b.jsonl': '{}',
    });
    expect(read.trees).toMatchObject([
      {
        id: 'my_quiz',
        aggregate: 'pooled',
        children: [{ id: 'my_quiz/a_b', title: 'a_b' }, { id: 'my_quiz/c' }],
      },
    ]);
    expect([read.row('my_quiz').score, read.batch('my_quiz/a_b').complete, read.unclaimed]).toEqual([
      66.67,
      true,
      [],
    ]);
    expect((await read.itemsOf('my_quiz/a_b'))[0]).toEqual({
      item: 1,
      correct: false,
      question: 'Riddle 1?',
      expected: 'owl',
      answer: 'It is a bat',
      extracted: 'bat',
    });
  });

  it('counts a repeated question once, and numbers its runs', async () => {
    const read = await produce({
      'reports/wren/q.json': report('wren', [metric('mean_acc', 0.75, 4)]),
      'reviews/wren/my_quiz_default.jsonl': jsonLines([
        review(3, 0, 1),
        review(0, 1, 0),
        review(1, 1, 0),
        review(2, 1, 1),
      ]),
    });
    expect([read.row('my_quiz').n, read.batch('my_quiz').complete]).toEqual([2, true]);
    expect((await read.itemsOf('my_quiz')).map(({ item, run }) => [item, run])).toEqual([
      [1, 2],
      [0, 1],
      [0, 2],
      [1, 1],
    ]);
  });

  it('follows the primary metric and direction of schema version 2', async () => {
    const identity = (name) => ({ name, aggregation: 'mean', dimensions: {} });
    const metrics = [
      ['output_tokens', 900],
      ['slips', 0.25],
    ].map(([name, score]) => ({
      ...metric(undefined, score, 4),
      identity: identity(name),
      semantics: { direction: 'lower_is_better' },
    }));
    const read = await produce({
      'r.json': report('wren', metrics, {
        score: undefined,
        primary_metric_identity: identity('slips'),
        execution_summary: { incomplete: true },
      }),
    });
    expect([read.row('my_quiz').score, read.node('my_quiz').metric.better]).toEqual([0.25, 'lower']);
    expect(read.warnings).toEqual([expect.stringContaining('partial-run')]);
  });

  it('refuses one name for two folders’ different figures until the map settles it', async () => {
    const files = {
      'one/q.json': report('wren', [metric('acc', 0.5, 4)]),
      'two/q.json': report('wren', [metric('acc', 0.75, 4)]),
    };
    expect((await produce(files)).errors).toEqual([expect.stringContaining('"modelFrom": "folder"')]);
    expect((await produce(files, { modelFrom: 'folder' })).names).toEqual(['one', 'two']);
  });

  it('names the place of a score that is not a number', async () => {
    const read = await produce({
      'r.json': report('wren', [metric('acc', 0.5, 4, [{ name: 'a', score: 'high', num: 4 }])]),
    });
    expect(read.errors).toEqual([expect.stringMatching(/^r.json:\d+: "score" is "high"/)]);
  });
});

describeReal('real EvalScope output', () => {
  it('has six models although three report one name, and joins their questions by index', async () => {
    const read = await produceReal('evalscope/six-models');
    expect([read.names.length, read.errors, read.warnings]).toEqual([6, [], []]);
    const questions = [];
    for (const [model, right] of [
      ['qwen3-max', 55],
      ['qwen-plus', 51],
      ['deepseek-reasoner-v3.2', 45],
    ]) {
      const items = await read.itemsOf('chinese_simpleqa/自然与自然科学', model);
      expect([items.filter(({ correct }) => correct).length, items.length]).toEqual([right, 64]);
      questions.push(new Map(items.map(({ item, question }) => [item, question])));
    }
    expect(questions[0]).toEqual(questions[2]);
  });

  it('knows that fewer incorrect answers are better', async () => {
    const read = await produceReal('evalscope/six-models', {
      useMetric: { chinese_simpleqa: 'is_incorrect' },
    });
    expect([
      read.row('chinese_simpleqa', 'qwen3-max').score,
      read.node('chinese_simpleqa').metric.better,
    ]).toEqual([12.24, 'lower']);
    const items = await read.itemsOf('chinese_simpleqa/自然与自然科学', 'qwen3-max');
    expect(items.filter(({ correct }) => correct)).toHaveLength(55);
  });

  it('reads January 2025, without taking IFEval’s blend for a metric', async () => {
    const read = await produceReal('evalscope/2025-01');
    expect(read.row('ifeval', 'Qwen2.5-0.5B-Instruct').score).toBe(20);
    expect(read.items.map(({ complete }) => complete)).toEqual(Array(10).fill(true));
  });

  it('shows a question without the worked examples before it', async () => {
    const items = await (await produceReal('evalscope/2026')).itemsOf('gsm8k', 'qwen-plus');
    expect(items[0].question).toMatch(/^A robe takes 2 bolts/);
  });

  it('keeps latency and tokens', async () => {
    expect((await produceReal('evalscope/2026')).row('iquiz', 'qwen-plus')).toMatchObject({
      score: 85,
      n: 20,
      latency: 15.546738,
      tokens: 831.8,
    });
  });
});
