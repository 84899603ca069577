import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { describeReal, REAL } from '../../support/files.ts';
import { png, produce, produceReal } from '../../support/tools.ts';

const quoted = (...rows) => rows.map((row) => `${row.map((cell) => `"${cell}"`).join(',')}\n`).join('');
const at = (rest) => `outputs/heron_2b/T20260101-101010/heron_2b_${rest}`;

describe('VLMEvalKit', () => {
  it('parts the model from the data set, keeps splits apart, and ties verdicts and pictures to each', async () => {
    const read = await produce({
      [at('Owls_DEV_VAL_acc.csv')]: quoted(
        ['split', 'Overall', 'beaks'],
        ['dev', 1, 1],
        ['validation', 0.5, ''],
      ),
      [at('Owls_DEV_VAL_openai_result.tsv')]:
        'index\tsplit\tquestion\tA\tB\tanswer\tprediction\tcategory\thit\n' +
        '1\tdev\tWho?\towl\tbat\tA\tA\tbeaks\t1\n2\tvalidation\tWhich?\towl\tbat\tA\tB\tbeaks\t0\n3\tvalidation\tWhat?\towl\tbat\tB\tB\tbeaks\t1\n',
      [at('Owls_DEV_VAL.tsv')]: 'index\tprediction\n1\tA\n',
      'LMUData/images/Owls_DEV_VAL/2.png': png(),
    });
    expect([read.names, read.errors, read.warnings, read.unclaimed]).toEqual([['heron_2b'], [], [], []]);
    expect(read.scores.map(({ dimension, score, n }) => [dimension, score, n])).toEqual([
      ['Owls_DEV_VAL (validation)', 50, 2],
      ['Owls_DEV_VAL (dev)', 100, 1],
      ['Owls_DEV_VAL (dev)/beaks', 100, undefined],
    ]);
    expect((await read.itemsOf('Owls_DEV_VAL (validation)'))[0]).toEqual({
      item: '2',
      correct: false,
      question: 'Which?\n\nA. owl\nB. bat',
      expected: 'A',
      answer: 'B',
      tags: ['beaks'],
      image: [...read.batch('Owls_DEV_VAL (validation)').images.keys()],
    });
  });

  it('leaves a very low percentage as it is', async () => {
    const read = await produce({
      [at('TextVQA_VAL_acc.csv')]: quoted(['Overall'], [0.8]),
      [at('Sums_gpt-4o_score.csv')]: quoted(['Task&Skill', 'tot', 'hit', 'acc'], ['Overall', 200, 1, 0.5]),
    });
    expect([read.row('TextVQA_VAL').score, read.row('Sums').score, read.node('Sums').method]).toEqual([
      0.8,
      0.5,
      { judge: 'gpt-4o' },
    ]);
  });

  it('keeps points as they are, names POPE’s F1, and leaves out a layout that it does not know', async () => {
    const read = await produce({
      [at('MME_score.csv')]: quoted(['perception', 'OCR'], [1500.5, 90]),
      [at('OCRBench_score.json')]: { 'Text Recognition': 250, 'Final Score': 800, 'Final Score Norm': 80 },
      [at('POPE_score.csv')]: quoted(['split', 'Overall', 'acc', 'precision'], ['Overall', 85, 86, 90]),
      [at('Captions_score.json')]: { Bleu: [1, 2], CIDEr: 3 },
    });
    expect(read.trees.map(({ id }) => id)).toEqual(['MME', 'OCRBench', 'POPE']);
    expect([read.row('MME/OCR').score, read.node('MME/OCR').metric.max, read.row('OCRBench').score]).toEqual([
      90,
      null,
      800,
    ]);
    expect(read.row('POPE')).toMatchObject({ measure: 'f1', score: 85 });
    expect(read.warnings).toEqual([expect.stringMatching(/Captions_score.json.*left out/)]);
  });

  it('refuses a file that is cut short, or that no folder names the model of', async () => {
    const whole = quoted(['split', 'Overall', 'beaks'], ['none', 0.5, 0.25]);
    for (const lost of [3, 8])
      expect((await produce({ [at('Owls_acc.csv')]: whole.slice(0, -lost) })).errors).toEqual([
        expect.stringContaining('Owls_acc.csv'),
      ]);
    expect((await produce({ 'heron_Owls_acc.csv': whole })).errors).toEqual([
      expect.stringContaining('only its folder'),
    ]);
  });

  it('leaves a table of models alone, whatever it is called', async () => {
    expect(
      await produce({ 'owls/owls_final_score.csv': quoted(['model', 'Overall'], ['heron', 50]) }),
    ).toBeUndefined();
  });
});

describeReal('VLMEvalKit’s own outputs', () => {
  it('give each data set on its own scale, and verdicts that are the whole run', async () => {
    const [read, qwen] = [await produceReal('vlmevalkit/outputs'), 'Qwen2.5-VL-3B-Instruct'];
    expect([read.names, read.errors, read.unclaimed]).toEqual([['LLaVA-CoT', qwen, 'VLM-R1'], [], []]);
    expect(
      ['LogicVista', 'ScienceQA_TEST', 'TextVQA_VAL'].map((id) => read.row(id, qwen).score.toFixed(3)),
    ).toEqual(['39.597', '81.606', '79.130']);
    const items = await read.itemsOf('LogicVista', qwen);
    expect([
      items.length,
      items.filter((item) => item.correct).length,
      read.batch('LogicVista').complete,
    ]).toEqual([447, 177, true]);
  });

  it('give a figure for each split, and each of HallusionBench’s accuracies', async () => {
    const read = await produceReal('vlmevalkit/internvl');
    expect(read.row('MMMU_DEV_VAL (validation)', 'InternVL2-8B').score).toBeCloseTo(51.778, 3);
    // Its subjects and disciplines overlap, so no rule gives the total.
    expect(read.node('MMMU_DEV_VAL (validation)').aggregate).toBeUndefined();
    expect(read.row('HallusionBench', 'InternVL2-8B')).toMatchObject({
      measure: 'aAcc',
      score: expect.closeTo(64.038, 3),
    });
    expect(read.node('HallusionBench').measures.map(({ id }) => id)).toEqual(['aAcc', 'fAcc', 'qAcc']);
  });

  it('give the questions on which two models differ, from a table of their verdicts', async () => {
    const table = fs.readFileSync(`${REAL}/vlmevalkit/LogicVista-five-models.csv`);
    const read = await produce({ 'LogicVista.csv': table }, { completeItems: true });
    const [small, large] = await Promise.all(
      ['3B', '7B'].map((size) => read.itemsOf('LogicVista', `Qwen2.5-VL-${size}-Instruct`)),
    );
    const only = (own, other) =>
      own.filter(({ item, correct }) => correct && !other.find((one) => one.item === item).correct);
    expect([only(large, small).length, only(small, large).length]).toEqual([89, 57]);
  });
});
