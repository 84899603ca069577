import { describe, expect, it } from 'vitest';
import { describeReal } from '../../support/files.ts';
import { produce, produceReal } from '../../support/tools.ts';

const run = (model_name, results, config_tasks = {}) => ({
  config_general: { model_name },
  results,
  config_tasks,
});
const acc = (value) => ({ acc: value, acc_stderr: 0.01 });

describe('lighteval', () => {
  it('makes a task’s mean the total of its subsets, without the mean of their errors', async () => {
    const both = {
      'x|quiz:a|5': acc(0.2),
      'x|quiz:b|5': acc(0.6),
      'x|quiz:_average|5': acc(0.4),
      all: acc(0.4),
    };
    const read = await produce({ 'a.json': run('heron', both) });
    expect(read.trees).toMatchObject([
      {
        id: 'x|quiz|5',
        title: 'quiz (5-shot)',
        aggregate: 'mean',
        children: [{ id: 'x|quiz:a|5' }, { id: 'x|quiz:b|5' }],
      },
    ]);
    expect(read.scores.map(({ score, stderr }) => [score, stderr])).toEqual([
      [20, 1],
      [60, 1],
      [40, undefined],
    ]);
    const wider = await produce({
      'a.json': run('heron', both),
      'b.json': run('newt', { ...both, 'x|quiz:c|5': acc(0.4) }),
    });
    expect(wider.scores.filter((row) => row.dimension === 'x|quiz|5').map((row) => row.model)).toEqual([
      'newt',
    ]);
  });

  it('takes a direction from the task, except for the perplexity that it registers upside down', async () => {
    const metrics = (metric_name, higher_is_better) => ({ metrics: [{ metric_name, higher_is_better }] });
    const configs = { 'a|0': metrics(['shrugs'], { shrugs: false }), 'b|0': metrics('ppl', true) };
    const read = await produce({
      'a.json': run('heron', { 'a|0': { shrugs: 0.1 }, 'b|0': { ppl: 9 } }, configs),
    });
    expect([read.trees.map(({ metric }) => metric.better), read.warnings]).toEqual([['lower', 'lower'], []]);
  });
});

describeReal('lighteval’s own results', () => {
  it('give the published figures, and ask which of a model’s two runs counts', async () => {
    const read = await produceReal('lighteval/evaluate-idk');
    expect([read.format, read.errors, read.trees.length]).toEqual(['lighteval', [], 1]);
    expect(read.warnings).toEqual([expect.stringMatching(/later run is taken, with 0.78836.*not 0.64620/)]);
    const rows = (name) => read.scores.filter(({ model }) => model === name);
    expect(rows('gpt-5.2')).toMatchObject([
      { score: expect.closeTo(0.88853, 5), stderr: expect.closeTo(0.01266, 5) },
    ]);
    expect(rows('claude-sonnet-4.5').map(({ score }) => score.toFixed(5))).toEqual(['0.78837']);
  });

  it('mark a run with max_samples as partial', async () => {
    const read = await produceReal('lighteval/smoke');
    expect(read.warnings).toEqual([expect.stringMatching(/only part of.*--max-samples/s)]);
    expect(read.trees.map(({ title }) => title)).toEqual(['squad_v2', 'anli:r1']);
  });
});
