import { describe, expect, it } from 'vitest';
import { knownDirection } from '../../../src/import/tools/catalogue.ts';
import { read as readAll } from '../../support/tables.ts';
import { produce, toolFixture } from '../../support/tools.ts';

/** The model that each dimension ranks first. */
const leaders = (read) =>
  Object.fromEntries(
    read.trees.map(({ id, metric }) => {
      const rows = read.scores.filter(({ dimension }) => dimension === id).sort((a, b) => a.score - b.score);
      return [id, rows.at(metric.better === 'lower' ? 0 : -1).model];
    }),
  );

describe('the tools’ metrics', () => {
  it.each(['opencompass', 'evalscope-1', 'evalscope-2'])(
    'put the better model first throughout %s, unasked',
    async (folder) => {
      const read = await readAll(toolFixture(folder));
      expect([new Set(Object.values(leaders(read))), read.errors, read.warnings]).toEqual([
        new Set(['good']),
        [],
        [],
      ]);
    },
  );

  it.each([
    ['error_acc', 'higher'],
    ['edit_similarity', 'higher'],
    ['Overall_aAcc', 'higher'],
    ['mean_Act.EM', 'higher'],
    ['correct_bpb', 'lower'],
    ['amb_bias_score_Age', 'lower'],
    ['mean_is_not_attempted', 'lower'],
    ['yes_ratio', undefined],
  ])('know %s as %s', (name, better) => expect(knownDirection(name)).toBe(better));

  it('follow EvalScope’s stated ranges, and count a degraded verdict', async () => {
    const read = await produce(toolFixture('evalscope-2'));
    expect(new Set(read.scores.map(({ model, score }) => `${model} ${score}`))).toEqual(
      new Set(['good 75', 'bad 25']),
    );
    expect(read.items.map(({ complete }) => complete)).toEqual([true, true, true, true]);
    expect([
      (await read.itemsOf('gsm8k', 'good')).length,
      (await read.itemsOf('humaneval', 'good')).length,
    ]).toEqual([4, 4]);
  });

  it('take RULER’s -1 for a length that was not run', async () => {
    const read = await produce(toolFixture('lm-eval'));
    expect([read.node('niah_single_1').metric.name, read.row('niah_single_1', 'o/good').score]).toEqual([
      '8192',
      60,
    ]);
    expect(leaders(read).niah_single_1).toBe('o/good');
  });

  it('rank the lower TER first, although the harness says otherwise', async () => {
    expect(leaders(await produce(toolFixture('lm-eval-ter'), { useMetric: 'ter' }))).toEqual({
      'wmt16-en-de': 'o/good',
    });
  });
});

it('asks which way an unknown metric is better, names the leader, and takes the answer', async () => {
  const run = (model_name, value) => ({ model_name, results: { quiz: { 'wobble,none': value } } });
  const files = { 'a.json': run('heron', 3), 'b.json': run('newt', 7) };
  expect((await readAll(files)).warnings).toEqual([
    expect.stringMatching(/"wobble".*"newt" leads.*"quiz": \{"better": "lower"/s),
  ]);
  const answered = await readAll(files, { dimensions: { quiz: { better: 'lower' } } });
  expect([leaders(answered), answered.warnings]).toEqual([{ quiz: 'heron' }, []]);
});

it('asks for a model’s name where the harness made one up, and takes the answer', async () => {
  const files = toolFixture('lm-eval-unnamed');
  expect((await produce(files)).errors).toEqual([expect.stringMatching(/made up.*"models": \{"k3x9q2ab"/s)]);
  expect((await readAll(files, { models: { k3x9q2ab: 'Heron' } })).scores).toMatchObject([
    { model: 'Heron', score: 50 },
  ]);
});

describe('OpenCompass’s details', () => {
  const run = (details, accuracy = '50.00') => ({
    'run/summary/summary_1.csv': `dataset,version,metric,mode,heron\nquiz,a1b2c3,accuracy,gen,${accuracy}\n`,
    'run/results/heron/quiz.json': { accuracy: 50, details },
  });
  const prompt = ['Example?', 'Yes', 'Who?'].map((text, at) => ({
    role: at === 1 ? 'BOT' : 'HUMAN',
    prompt: text,
  }));
  const keyed = {
    type: 'GEN',
    0: { prompt, origin_prediction: 'It is B', predictions: 'B', references: 'A', correct: false },
    1: { prompt: 'Which?', pred: 'A', refr: 'A', is_correct: true },
  };

  it('are the items, and give the count', async () => {
    const read = await produce(run(keyed));
    expect([read.row('quiz').n, read.batch('quiz').complete]).toEqual([2, true]);
    expect(await read.itemsOf('quiz')).toEqual([
      { item: '0', correct: false, question: 'Who?', expected: 'A', answer: 'It is B', extracted: 'B' },
      { item: '1', correct: true, question: 'Which?', expected: 'A', answer: 'A' },
    ]);
  });

  it('hold a value for each run', async () => {
    const read = await produce(
      run([{ example_abbr: 'quiz_test_0', pred: ['1', '2'], answer: ['2', '2'], correct: [false, true] }]),
    );
    expect(read.row('quiz').n).toBe(1);
    expect(await read.itemsOf('quiz')).toMatchObject([
      { run: 1, answer: '1', correct: false },
      { run: 2, answer: '2', correct: true },
    ]);
  });

  it('only illustrate a score that they do not give, and are nothing without verdicts', async () => {
    const read = await produce(run(keyed, '70.00'));
    expect([read.row('quiz').n, read.batch('quiz').complete, read.warnings]).toEqual([
      undefined,
      false,
      [expect.stringContaining('average 50')],
    ]);
    expect((await produce(run({ 0: { predictions: 'B', references: 'A' } }))).items).toEqual([]);
  });
});

describe('a file of another tool', () => {
  const mteb = {
    task_name: 'Owls',
    mteb_version: '1.0',
    scores: { test: [{ hf_subset: 'en', main_score: 0.5 }] },
  };

  it.each([
    [
      'HELM',
      'stats.json',
      [{ name: { name: 'exact_match', split: 'test' }, count: 1, sum: 0.5, sum_squared: 0.25, mean: 0.5 }],
    ],
    ['MTEB', 'Owls.json', mteb],
    [
      'promptfoo',
      'out.json',
      { evalId: 'eval-1', results: { prompts: [{ provider: 'heron', metrics: { score: 3 } }] } },
    ],
    ['promptfoo', 'out.csv', 'topic,[heron] Say {{topic}}\nowls,[PASS] Owls\n'],
    [
      'OpenAI Evals',
      'run.jsonl',
      '{"spec": {"completion_fns": ["heron"]}}\n{"final_report": {"accuracy": 0.5}}\n',
    ],
  ])('is named as %s’s, and gives no models', async (tool, name, content) => {
    const read = await produce({ [name]: content });
    expect([read.errors, read.scores]).toEqual([
      [expect.stringMatching(`^${name}.*seems to be from ${tool}`)],
      [],
    ]);
  });

  it('is read as a table where the map says how', async () => {
    const map = {
      table: 'scores.test',
      model: 'Heron',
      columns: { hf_subset: 'dimension', main_score: 'score' },
    };
    expect((await readAll({ 'Owls.json': mteb }, map)).scores).toMatchObject([
      { model: 'Heron', score: 0.5 },
    ]);
  });
});
