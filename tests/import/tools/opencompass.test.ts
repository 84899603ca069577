import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { describeReal, REAL } from '../../support/files.ts';
import { produce, produceReal } from '../../support/tools.ts';

const summary = (...rows) => ['dataset,version,metric,mode,wren,lark', ...rows].join('\n');
const figures = (read) => read.scores.map(({ model, dimension, score }) => `${model} ${dimension} ${score}`);

describe('OpenCompass', () => {
  it('reads a column per model, and neither a hash nor a dash as a score', async () => {
    const read = await produce({
      's.csv': summary('quiz,217e11,accuracy,gen,0.81,-', 'exam,-,-,-,-,-', '--- 考试 ---,-,-,-,-,-'),
    });
    expect(figures(read)).toEqual(['wren quiz 0.81']);
    expect(read.notes).toContain('Left out what no model finished: exam.');
  });

  it('chooses among a data set’s metrics, and keeps its modes apart', async () => {
    const files = {
      's.csv': summary(
        'a,abc123,f1,gen,1,2',
        'a,abc123,accuracy,gen,3,4',
        'b,abc123,accuracy,gen,5,-',
        'b,abc123,accuracy,ppl,6,-',
      ),
    };
    expect(figures(await produce(files))).toEqual([
      'wren a 3',
      'lark a 4',
      'wren b (gen) 5',
      'wren b (ppl) 6',
    ]);
    expect(figures(await produce(files, { useMetric: 'f1' }))[0]).toBe('wren a 1');
  });

  it('puts data sets under a total only where they give it', async () => {
    const rows = (total) =>
      summary(
        'law_a,abc123,accuracy,gen,10,20',
        'law_b,abc123,accuracy,gen,20,40',
        `law,-,naive_average,gen,15,${total}`,
      );
    expect((await produce({ 's.csv': rows(30) })).trees).toMatchObject([
      { id: 'law', aggregate: 'mean', children: [{}, {}] },
    ]);
    expect((await produce({ 's.csv': rows(31) })).trees).toHaveLength(3);
  });

  it('refuses a short row and a cell that is no number', async () => {
    const read = await produce({
      's.csv': summary('a,abc123,accuracy,gen,1', 'b,abc123,accuracy,gen,1,oops'),
    });
    expect(read.errors).toEqual([
      expect.stringMatching(/^s.csv:2: .*too short/),
      expect.stringMatching(/^s.csv:3: "oops".*"lark"/),
    ]);
  });
});

describeReal('real OpenCompass output', () => {
  it('reads the same eight scores from csv, md and txt', async () => {
    const stem = `${REAL}/opencompass/llama3.2-1b-instruct-sft-chat-tap0.6-max2M/summary/summary_20250627_154605`;
    const [csv, ...others] = await Promise.all(
      ['csv', 'md', 'txt'].map(async (end) =>
        figures(await produce({ [`s.${end}`]: fs.readFileSync(`${stem}.${end}`) })),
      ),
    );
    expect([csv.length, csv[0]]).toEqual([8, 'Llama-3.2-1B-Instruct_hf gsm8k 45.79']);
    expect(others).toEqual([csv, csv]);
  });

  it('refuses three checkpoints of one name until the map names them by folder', async () => {
    expect((await produceReal('opencompass')).errors).toEqual([
      expect.stringContaining('"modelFrom": "folder"'),
    ]);
    const read = await produceReal('opencompass', { modelFrom: 'folder' });
    expect([read.errors, read.unclaimed]).toEqual([[], []]);
    expect(read.row('gsm8k', 'llama3.2-1b-instruct-sft-chat-tap0.9-max2M').score).toBe(59.29);
    expect(read.warnings).toEqual([expect.stringMatching(/prompt’s version: "gsm8k"/)]);
  });

  it('finds MuSR’s average over its three parts', async () => {
    expect((await produceReal('opencompass/multi-model')).node('musr_average')).toMatchObject({
      aggregate: 'mean',
      children: [{}, {}, {}],
    });
  });
});
