import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { jsonLines, produce } from '../../support/tools.ts';

it('reads a table of answers, as a sample unless the map says otherwise', async () => {
  const files = {
    '算术.csv':
      '模型,题号,是否正确,题目,标准答案,回答,标签,备注\nwren,01,对,"1+1,\n快",2,2,加法;简单,x\nwren,02,否,2+2,4,5,,',
  };
  const read = await produce(files);
  expect(await read.itemsOf('算术', 'wren')).toEqual([
    { item: '01', correct: true, question: '1+1,\n快', expected: '2', answer: '2', tags: ['加法', '简单'] },
    { item: '02', correct: false, question: '2+2', expected: '4', answer: '5' },
  ]);
  expect([read.items[0].complete, (await produce(files, { completeItems: true })).items[0].complete]).toEqual(
    [false, true],
  );
  expect(read.notes.join()).toContain('left out "备注"');
});

it('takes "answer" beside "prediction" as the key', async () => {
  const read = await produce({ 'q.tsv': 'id\tmodel\tanswer\tprediction\tscore\n1\twren\tA\tB\t50%' });
  expect(await read.itemsOf('q')).toEqual([{ item: '1', score: 0.5, expected: 'A', answer: 'B' }]);
});

it.each([
  'id,model,score\n1,wren,80',
  'model,dimension,correct,n\nwren,math,8,10',
  'model,item,score\nwren,math,80',
])('leaves a table of scores alone: %j', async (text) => {
  expect(await produce({ 's.csv': text })).toBeUndefined();
});

it('names the user’s own lines for a repeat and for a bad verdict', async () => {
  const read = await produce({ 'q.csv': 'model,item,correct\nwren,1,1\nwren,2,maybe\nwren,1,0' });
  expect(read.errors).toEqual([
    expect.stringMatching(/^q.csv:3: "correct" is "maybe"/),
    expect.stringMatching(/^q.csv:4: .* also at q.csv:2/),
  ]);
});

it('sorts gzipped, interleaved items into batches without losing any', async () => {
  const items = Array.from({ length: 3000 }, (_, item) => ({
    item: String(item),
    correct: item % 3 === 0,
    answer: `答案 ${item}`,
  }));
  const lines = items.flatMap((item) =>
    ['wren', 'lark'].map((model) => ({ model, dimension: 'quiz', ...item })),
  );
  expect(
    await (await produce({ 'all.jsonl.gz': gzipSync(jsonLines(lines)) })).itemsOf('quiz', 'lark'),
  ).toEqual(items);
});

it('answers any JSON in a tool’s frame with a reading or a diagnostic', async () => {
  const key = fc.constantFrom(
    'acc,none',
    'alias',
    'name',
    'score',
    'num',
    'subsets',
    'categories',
    'effective',
    'value',
    'q',
    '__proto__',
  );
  const junk = fc.anything({
    key,
    maxDepth: 4,
    values: [fc.double(), fc.string(), fc.constant(null), fc.boolean()],
  });
  const frames = (a, b, c) => [
    {
      'r.json': {
        results: { q: { 'acc,none': 1 }, r: a },
        model_name: 'wren',
        group_subtasks: b,
        configs: c,
        'n-samples': a,
      },
      'x_q.jsonl': jsonLines([{ doc_id: 0, acc: 1, doc: a, arguments: b, filtered_resps: c, target: a }]),
    },
    {
      'r.json': { dataset_name: 'q', model_name: 'wren', metrics: [{ categories: [a] }, b], perf_metrics: c },
    },
  ];
  await fc.assert(
    fc.asyncProperty(junk, junk, junk, async (a, b, c) => {
      for (const files of frames(a, b, c)) {
        const read = await produce(files);
        if (read.items.length > 0) expect(await read.itemsOf('q')).toHaveLength(1);
        expect(read.scores.filter(({ score }) => !Number.isFinite(score))).toEqual([]);
      }
    }),
    { seed: 4, numRuns: 150 },
  );
});
