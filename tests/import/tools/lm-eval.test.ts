import { describe, expect, it } from 'vitest';
import { describeReal } from '../../support/files.ts';
import { jsonLines, produce, produceReal } from '../../support/tools.ts';

const TIME = '2025-01-02T03-04-05.678';
const run = (model, results, more = {}) => ({
  results,
  config: { model: 'hf', model_args: `pretrained=${model}` },
  ...more,
});
const counted = (counts) => ({
  'n-samples': Object.fromEntries(
    Object.entries(counts).map(([task, n]) => [task, { original: n, effective: n }]),
  ),
});
const choice = (doc_id, target, options, verdicts) => ({
  doc_id,
  doc: { question: `Riddle ${doc_id}?` },
  target,
  arguments: options.map(([text]) => ['Riddle?', ` ${text}`]),
  filtered_resps: options.map(([, likelihood]) => [likelihood, false]),
  ...verdicts,
});
const withSamples = (result, n, samples, more = {}) => ({
  [`out/results_${TIME}.json`]: run(
    'wren',
    { riddles: result },
    { ...(n && counted({ riddles: n })), ...more },
  ),
  [`out/samples_riddles_${TIME}.jsonl`]: typeof samples === 'string' ? samples : jsonLines(samples),
});
const written = (doc_id, exact_match, more) => ({
  doc_id,
  doc: { question: 'Q' },
  target: 'x',
  resps: [['so y']],
  filtered_resps: ['y'],
  exact_match,
  ...more,
});

describe('lm-eval results', () => {
  it('shows accuracy on 0 to 100 with its count and error, and says which rival it took', async () => {
    const results = {
      quiz: { 'acc_norm,none': 0.6, 'acc,none': 0.55, 'acc_stderr,none': 0.11, sample_len: 20 },
    };
    const read = await produce({ 'any.json': run('org/wren', results) });
    expect(read.scores).toMatchObject([
      { model: 'org/wren', dimension: 'quiz', score: 55, n: 20, stderr: 11, place: { line: 5 } },
    ]);
    expect(read.node('quiz').metric).toMatchObject({ name: 'acc', max: 100, binary: true });
    expect(read.notes.join()).toMatch(/Used acc, not acc_norm, for quiz/);
  });

  it.each([
    ['acc_norm', [60, 30]],
    [{ quiz: 'acc_norm' }, [60, 20]],
    [{ 'ex*': ['f1', 'acc_norm'] }, [55, 30]],
  ])('takes the metric that the map names: %j', async (useMetric, scores) => {
    const results = {
      quiz: { 'acc,none': 0.55, 'acc_norm,none': 0.6 },
      exam: { 'acc,none': 0.2, 'acc_norm,none': 0.3 },
    };
    const read = await produce({ 'r.json': run('wren', results) }, { useMetric });
    expect(read.scores.map(({ score }) => score)).toEqual(scores);
  });

  it('refuses a misspelt metric rather than falling back', async () => {
    const read = await produce(
      { 'r.json': run('wren', { quiz: { 'acc,none': 0.5 } }) },
      { useMetric: 'acc_nrom' },
    );
    expect(read.errors).toEqual([expect.stringMatching(/"useMetric" matches nothing.*acc/)]);
  });

  it('never ranks one model’s metric against another’s unless the map equates them', async () => {
    const files = {
      'a.json': run('wren', { sums: { acc: 0.1 } }),
      'b.json': run('lark', { sums: { 'exact_match,none': 0.2 } }),
    };
    expect((await produce(files)).errors).toEqual([
      expect.stringMatching(/"sums" is measured differently.*"useMetric"/),
    ]);
    expect(
      (await produce(files, { useMetric: ['acc', 'exact_match'] })).scores.map(({ score }) => score),
    ).toEqual([10, 20]);
  });

  it('keeps the scale and direction of what is not an accuracy', async () => {
    const results = {
      a: { 'perplexity,none': 5.5 },
      b: { 'mcc,none': -0.25 },
      c: { 'odd,none': 0.5 },
      squadv2: { 'f1,none': 0.8 },
    };
    const read = await produce({
      'r.json': run('wren', results, { higher_is_better: { c: { odd: false } } }),
    });
    expect(read.scores.map(({ score }) => score)).toEqual([5.5, -0.25, 0.5, 0.8]);
    expect(read.trees.map(({ metric }) => [metric.min, metric.better])).toEqual([
      [null, 'lower'],
      [-1, 'higher'],
      [null, 'lower'],
      [0, 'higher'],
    ]);
  });

  it.each([
    [0.39, 'pooled'],
    [(0.9 + 1 / 3) / 2, 'mean'],
    [0.5, undefined],
  ])('states a group’s rule only if it gives %d', async (total, rule) => {
    const results = { all: { 'acc,none': total }, a: { 'acc,none': 0.9 }, b: { 'acc,none': 1 / 3 } };
    const read = await produce({
      'r.json': run('wren', results, {
        group_subtasks: { all: ['a', 'b'], a: [] },
        ...counted({ a: 10, b: 90 }),
      }),
    });
    expect(read.trees.map(({ id, aggregate, children }) => [id, aggregate, children.length])).toEqual([
      ['all', rule, 2],
    ]);
    expect(read.row('all').n).toBe(100);
  });

  it('finds early groups in the indentation of aliases, and survives groups that contain each other', async () => {
    const part = (alias) => ({ 'acc,none': 0.5, alias });
    const early = await produce({
      'r.json': run('wren', {
        top: part('top'),
        mid: part(' - mid'),
        leaf: part('  - leaf'),
        solo: part('solo'),
      }),
    });
    expect(early.trees).toMatchObject([
      { id: 'top', children: [{ id: 'mid', children: [{ id: 'leaf' }] }] },
      { id: 'solo' },
    ]);
    const looped = await produce({
      'r.json': run('wren', { a: part('a'), b: part('b') }, { group_subtasks: { a: ['b'], b: ['a'] } }),
    });
    expect(looped.trees).toMatchObject([{ id: 'a', children: [{ id: 'b' }] }]);
  });

  it('takes NaN, "N/A" and 0 as no standard error', async () => {
    const text =
      '{"results": {"a": {"acc": 0.5, "acc_stderr": NaN}, "b": {"acc": 0.5, "acc_stderr": "N/A"}, "c": {"acc": 1, "acc_stderr": 0}}, "model_name": "wren"}';
    expect((await produce({ 'r.json': text })).scores.map(({ stderr }) => stderr)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  it('gives repeated runs that agree one standard error', async () => {
    const runs = [0.031, 0.032].map((stderr) =>
      run('wren', { q: { 'acc,none': 0.5, 'acc_stderr,none': stderr } }),
    );
    const read = await produce({ 'a.json': runs[0], 'b.json': runs[1] });
    expect(read.scores.map(({ stderr }) => stderr)).toEqual([3.1, 3.1]);
  });

  it('flags partial runs and unlike shots', async () => {
    const quiz = { quiz: { 'acc,none': 0.5 } };
    const read = await produce({
      'a.json': run('wren', quiz, {
        'n-shot': { quiz: 0 },
        'n-samples': { quiz: { original: 90, effective: 10 } },
      }),
      'b.json': run('lark', quiz, { 'n-shot': { quiz: 5 } }),
    });
    expect(read.warnings).toEqual([
      expect.stringMatching(/number of shots/),
      expect.stringMatching(/partial-run.*"wren"/),
    ]);
    expect(read.node('quiz').method).toEqual({
      note: expect.objectContaining({ en: 'Run on only part of the test for wren.' }),
    });
  });

  it('tells checkpoints, revisions and adapters apart, without publishing local paths', async () => {
    const models = [
      '/home/x/wren/checkpoint-5',
      '/home/x/lark/checkpoint-5',
      'org/wren,revision=step9',
      'org/base,peft=org/tuned',
    ];
    const read = await produce(
      Object.fromEntries(
        models.map((model, index) => [`${index}.json`, run(model, { q: { 'acc,none': 0.5 } })]),
      ),
    );
    expect(read.names).toEqual(['lark/checkpoint-5', 'org/tuned', 'org/wren@step9', 'wren/checkpoint-5']);
  });

  it('asks for the folder’s name where the file names no model', async () => {
    const files = { 'org__wren/r.json': { results: { q: { 'acc,none': 0.5 } } } };
    expect((await produce(files)).errors).toEqual([expect.stringContaining('"modelFrom": "folder"')]);
    expect((await produce(files, { modelFrom: 'folder' })).names).toEqual(['org/wren']);
  });

  it('leaves other JSON with a "results" key to the table reader', async () => {
    expect(await produce({ 'r.json': { results: { wren: { math: 80 } } } })).toBeUndefined();
  });
});

describe('lm-eval samples', () => {
  it('works out the chosen option as each metric does', async () => {
    const files = withSamples({ 'acc,none': 0, 'acc_norm,none': 1 }, 1, [
      choice(
        0,
        1,
        [
          ['ox', -4],
          ['a giraffe', -6],
        ],
        { acc: 0, acc_norm: 1 },
      ),
    ]);
    expect(await (await produce(files)).itemsOf('riddles')).toEqual([
      {
        item: 0,
        correct: false,
        question: 'Riddle 0?\n\nA. ox\nB. a giraffe',
        expected: 'B. a giraffe',
        answer: 'A. ox',
      },
    ]);
    expect(await (await produce(files, { useMetric: 'acc_norm' })).itemsOf('riddles')).toMatchObject([
      { correct: true, answer: 'B. a giraffe' },
    ]);
  });

  it('reads a numeric target as an option’s text where the verdict says so', async () => {
    const files = withSamples({ 'acc,none': 1 }, 1, [
      choice(
        0,
        '1',
        [
          ['1', '-1.5'],
          ['2', '-6'],
        ],
        { acc: 1 },
      ),
    ]);
    expect(await (await produce(files)).itemsOf('riddles')).toMatchObject([
      { expected: 'A. 1', answer: 'A. 1' },
    ]);
  });

  it('takes unnamed lines in the order of the filters', async () => {
    const lines = [written(0, 0), written(1, 0), written(0, 1), written(1, 0)];
    const files = withSamples({ 'exact_match,strict': 0, 'exact_match,loose': 0.5 }, 2, lines);
    const read = await produce(files, { useFilter: 'loose' });
    expect(read.batch('riddles').complete).toBe(true);
    expect(await read.itemsOf('riddles')).toMatchObject([
      { correct: true, answer: 'so y', extracted: 'y' },
      { correct: false },
    ]);
  });

  it.each([
    ['all of them', { 'exact_match,none': 0.5 }, 2, true],
    ['fewer than were asked, though their mean agrees', { 'exact_match,none': 0.5 }, 100, false],
    [
      'uncounted, with the reported error',
      { 'exact_match,none': 0.5, 'exact_match_stderr,none': 0.5 },
      undefined,
      true,
    ],
    [
      'uncounted, with the error of a longer run',
      { 'exact_match,none': 0.5, 'exact_match_stderr,none': 0.05 },
      undefined,
      false,
    ],
    ['of another score', { 'exact_match,none': 1 }, 2, false],
  ])('knows whether samples are the whole run: %s', async (_, result, n, complete) => {
    const read = await produce(withSamples(result, n, [written(0, 1), written(1, 0)]));
    expect(read.batch('riddles').complete).toBe(complete);
    expect(read.row('riddles').score).toBe(result['exact_match,none'] * 100);
  });

  it('names both lines of a repeat, and the line of a malformed sample', async () => {
    const errorsOf = async (samples) =>
      (await produce(withSamples({ 'exact_match,none': 1 }, 2, samples))).errors;
    expect(await errorsOf([written(0, 1), written(0, 1)])).toEqual([
      expect.stringMatching(/jsonl:2: question 0 is also at .*jsonl:1/),
    ]);
    expect(await errorsOf(`${jsonLines([written(0, 1)])}{"doc_id": 1, "do`)).toEqual([
      expect.stringMatching(/jsonl:2: .*not valid JSON/),
    ]);
    expect(await errorsOf(JSON.stringify([written(0, 1), written(1, 1)], null, 2).slice(0, -9))).toEqual([
      expect.stringMatching(/not valid JSON/),
    ]);
  });

  it('reads an array whose strings hold brackets, and Python’s NaN', async () => {
    const text = JSON.stringify([written(0, 1, { target: '}] NaN "\\', odd: 7 })], null, 1).replace(
      '7',
      'NaN',
    );
    expect(
      await (await produce(withSamples({ 'exact_match,none': 1 }, 1, text))).itemsOf('riddles'),
    ).toMatchObject([{ expected: '}] NaN "\\' }]);
  });

  it('warns of samples whose run is not there', async () => {
    const read = await produce({ [`samples_riddles_${TIME}.jsonl`]: jsonLines([written(0, 1)]) });
    expect([read.items, read.warnings]).toEqual([[], [expect.stringContaining('stray-samples')]]);
  });
});

describeReal('real lm-eval output', () => {
  it('gives Qwen2.5-1.5B the pooled MMLU of 59.61', async () => {
    const read = await produceReal('lm-eval/v0.4-mmlu');
    expect(read.row('mmlu', 'Qwen/Qwen2.5-1.5B')).toMatchObject({
      score: expect.closeTo(59.61, 2),
      n: 14042,
    });
    expect([
      read.node('mmlu').aggregate,
      read.node('mmlu').children.map(({ children }) => children.length),
    ]).toEqual(['pooled', [13, 13, 12, 19]]);
  });

  it('finds 1,156 of 1,838 in GPT-2’s PIQA samples, each with the option that its verdict implies', async () => {
    for (const [useMetric, right] of [
      ['acc', 1156],
      ['acc_norm', 1149],
    ]) {
      const read = await produceReal('lm-eval/early-0.4-gpt2', { useMetric });
      const items = await read.itemsOf('piqa', 'gpt2');
      expect([
        items.filter(({ correct }) => correct).length,
        items.length,
        read.batch('piqa').complete,
      ]).toEqual([right, 1838, true]);
      expect(items.filter(({ correct, answer, expected }) => correct !== (answer === expected))).toEqual([]);
    }
  });

  it('lets 3 of 100 GSM8K samples illustrate the reported 75', async () => {
    const read = await produceReal('lm-eval/samples-gsm8k');
    expect(read.row('gsm8k', 'gemma3:12b-u1')).toMatchObject({ score: 75, n: 100 });
    expect(read.items.map(({ complete }) => complete)).toEqual([false, false]);
  });

  it('reads 10 questions from 30 lines under three filters', async () => {
    expect(await (await produceReal('lm-eval/samples-three-filters')).itemsOf('ko_winogrande')).toHaveLength(
      10,
    );
  });

  it('reads the first and the newest generation', async () => {
    const old = await produceReal('lm-eval/v0.3-llama');
    expect(old.row('gsm8k', 'LLaMA/7B').score).toBeCloseTo(8.036, 3);
    const recent = await produceReal('lm-eval/v0.4-2026');
    expect(recent.row('negotiationtom')).toMatchObject({ score: 52.5, n: 40 });
    expect(recent.node('negotiationtom').aggregate).toBeUndefined();
  });
});
