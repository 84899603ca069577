import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { eeeRecords } from '../../../src/export/eee.ts';
import { allRecords } from '../../../src/export/records.ts';
import { importFiles } from '../../../src/store/import.ts';
import { loadBoard } from '../../../src/store/load.ts';
import { boardFiles, parent, sound } from '../../support/board.ts';
import { describeReal, scratch } from '../../support/files.ts';
import { produce, produceReal } from '../../support/tools.ts';

const result = (evaluation_name, score, config = {}, uncertainty = undefined) => ({
  evaluation_name,
  metric_config: { lower_is_better: false, min_score: 0, max_score: 1, ...config },
  score_details: { score, uncertainty },
});
const record = (evaluation_results, model = {}, rest = {}) => ({
  source_metadata: { source_name: 'pond' },
  model_info: { id: 'lab/heron', name: 'Heron', ...model },
  evaluation_results,
  ...rest,
});

describe('reading Every Eval Ever', () => {
  it('keeps figures, ranges and directions, and puts the parts under their total', async () => {
    const read = await produce({
      'a.json': record([
        result('Overall', 0.5),
        result('quiz', 0.25, {}, { confidence_interval: { lower: 0.2, upper: 0.3, confidence_level: 0.9 } }),
        result('wait', 12, { lower_is_better: true, max_score: 'Infinity' }),
        result('unrun', -1),
      ]),
    });
    expect(read.scores.map(({ score, low }) => [score, low])).toEqual(
      [0.5, 0.25, 12].map((score) => [score, undefined]),
    );
    expect(read.trees).toMatchObject([
      {
        id: 'Overall',
        children: [{ metric: { max: 1 } }, { metric: { min: 0, max: null, better: 'lower' } }],
      },
    ]);
  });

  it('tells apart entrants that share an id, and joins the records of one', async () => {
    const at = (precision, test) => record([result(test, 0.5)], { additional_details: { precision } });
    expect((await produce({ 'a.json': at('int4', 'quiz'), 'b.json': at('int8', 'quiz') })).names).toEqual([
      'lab/heron (int4)',
      'lab/heron (int8)',
    ]);
    expect((await produce({ 'a.json': at('int4', 'quiz'), 'b.json': at('int4', 'exam') })).names).toEqual([
      'lab/heron',
    ]);
  });

  it('trusts neither the direction nor the count that the converter from HELM writes', async () => {
    const helm = { source_metadata: { source_type: 'evaluation_run' }, eval_library: { name: 'helm' } };
    const one = result(
      'perplexity on verse',
      9,
      { evaluation_description: 'perplexity' },
      { num_samples: 1 },
    );
    const { trees, scores } = await produce({ 'a.json': record([one], {}, helm) });
    expect([trees[0].metric, scores[0].n]).toMatchObject([{ better: 'lower', max: null }, undefined]);
  });

  it.each([
    [
      'another range',
      {
        'a.json': record([result('quiz', 0.5)]),
        'b.json': record([result('quiz', 50, { max_score: 100 })], { id: 'newt' }),
      },
    ],
    ['has 0.6 here and 0.5', { 'a.json': record([result('quiz', 0.5), result('quiz', 0.6)]) }],
    ['no number', { 'a.json': record([result('quiz', 'high')]) }],
    ['a.json', { 'a.json': JSON.stringify(record([result('quiz', 0.5)])).slice(0, -9) }],
  ])('refuses with "%s"', async (words, files) => {
    expect((await produce(files)).errors).toEqual([expect.stringContaining(words)]);
  });
});

describe('writing Every Eval Ever', async () => {
  const tree = parent(
    'all',
    [
      { id: 'law', metric: { binary: true } },
      { id: '问答', measures: [{ id: 'f1' }, { id: 'acc' }] },
    ],
    { missing: 'skip' },
  );
  const scores =
    'model,dimension,measure,score,n,selfReported\nheron,law,,80,10,\nheron,问答,f1,0.5,,yes\nheron,问答,acc,0.25,,yes\n../newt,law,,30,10,\n';
  const acknowledge = [
    { finding: 'jump', model: 'heron', dimension: 'law', reason: 'May have seen the test.' },
  ];
  const models = 'model,organization,access,ranked\nheron,Pond Lab,open,\n../newt,,,no\n';
  const board = await sound(boardFiles(tree, { v1: { scores, models, acknowledge } }));
  const release = await board.load(board.info());
  const context = { settings: board.settings, language: 'en', isSealed: false, now: new Date(1e12) };
  const written = eeeRecords(release, allRecords(release), context);

  it('has what version 0.3.0 of the schema and the datastore require', () => {
    const text = expect.any(String);
    expect(written.size).toBe(3);
    for (const [name, made] of written) {
      expect(name).toMatch(
        /^data(\/\w[\w.-]*){3}\/[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}\.json$/,
      );
      expect(made).toEqual({
        schema_version: '0.3.0',
        evaluation_id: text,
        retrieved_timestamp: '1000000000',
        source_metadata: expect.objectContaining({
          source_type: 'documentation',
          source_organization_name: 'unknown',
          evaluator_relationship: expect.stringMatching(/^(first_party|other)$/),
        }),
        eval_library: { name: 'unknown', version: 'unknown' },
        model_info: expect.objectContaining({ name: text, id: text }),
        evaluation_results: expect.any(Array),
      });
      expect(made.model_info.additional_details).toMatchObject({
        deployment_type: 'unknown',
        model_availability: made.model_info.id === 'heron' ? 'open_weights' : 'unknown',
      });
      for (const one of made.evaluation_results) {
        expect(one).toMatchObject({
          evaluation_name: text,
          source_data: { dataset_name: text, source_type: 'other' },
          metric_config: { lower_is_better: false, score_type: 'continuous', min_score: 0, max_score: 100 },
        });
        for (const value of Object.values({
          ...one.metric_config.additional_details,
          ...one.score_details.details,
        }))
          expect(value).toEqual(text);
      }
    }
  });

  it('imports back to the same figures, and tells of the caveats', async () => {
    const folder = scratch(
      Object.fromEntries([...written].map(([name, made]) => [name, JSON.stringify(made)])),
    );
    const into = path.join(folder, 'board');
    const { warnings } = await importFiles([path.join(folder, 'data')], { into, release: 'v1' });
    const back = (await loadBoard(into, {})).board;
    const figures = (some) =>
      allRecords(some)
        .map(({ dimension, measure, model, score, rank, n, low, high, selfReported }) =>
          JSON.stringify([dimension, measure, model, score, rank, n, low, high, selfReported]),
        )
        .sort();
    expect(figures(await back.load(back.info()))).toEqual(figures(release));
    const said = warnings.filter(({ code }) => code === 'caveat').map(({ message }) => message);
    expect(said.join()).toContain('"law" has a caveat: May have seen the test.');
    expect(said.join()).toContain('The total lacks a part.');
  });
});

describeReal('real Every Eval Ever records', () => {
  it('reads HELM’s figures, and keeps two sources’ tests of one name apart', async () => {
    const read = await produceReal('every-eval-ever');
    const olmo = (name) => read.row(`helm_capabilities/${name}`, 'allenai/olmo-2-0325-32b-instruct').score;
    expect([olmo('Mean score'), olmo('MMLU-Pro'), read.errors, read.warnings]).toEqual([
      0.475,
      0.414,
      [],
      [],
    ]);
    expect(read.node('helm_capabilities/Mean score').children).toHaveLength(5);
    expect(read.scores.filter(({ dimension }) => dimension === 'HF Open LLM v2/GPQA')).toHaveLength(1);
  });
});
