import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { tallyItems } from '../../src/board/items.ts';
import { describe } from '../../src/diagnostics/diagnostic.ts';
import { Problems } from '../../src/diagnostics/problems.ts';
import { fileInMemory } from '../../src/tables/source-file.ts';
import { jsonLines } from '../support/tools.ts';

const names = { dimension: (id) => ({ id }), model: (name) => (name === 'Old' ? 'A' : name) };
const lines = (items) => jsonLines(items.map((item) => ({ model: 'A', dimension: 'math', ...item })));

async function tally(files) {
  const problems = new Problems();
  const tallies = await tallyItems(
    Object.entries(files).map(([path, content]) => fileInMemory(path, content)),
    names,
    problems,
  );
  return { tally: tallies[0], said: problems.list.map(describe) };
}

it('counts right answers, and digests verdicts in the way that seals rely on', async () => {
  const read = await tally({
    'a.jsonl': lines([
      { item: 2, correct: false, answer: 7 },
      { item: '10', score: 1, question: null, model: 'Old' },
    ]),
  });
  const verdicts = createHash('sha256').update('["10",null,1,null]\n["2",null,0,null]\n').digest('hex');
  expect(read).toEqual({
    said: [],
    tally: {
      dimension: 'math',
      model: 'A',
      questions: 2,
      total: 1,
      binary: true,
      verdicts,
      place: { file: 'a.jsonl', line: 1 },
    },
  });
});

it('averages runs within a question before it averages questions', async () => {
  const items = [
    ...[true, true, false, false].map((correct, run) => ({ item: 'q1', run, correct })),
    { item: 'q2', correct: true },
  ];
  expect((await tally({ 'a.jsonl': lines(items) })).tally).toMatchObject({
    questions: 2,
    total: 1.5,
    binary: false,
    stderr: expect.closeTo(0.25, 12),
  });
});

it('gives two passages, one all right and one all wrong, the error of two questions', async () => {
  const items = Array.from({ length: 20 }, (_, item) => ({
    item,
    cluster: item % 2,
    correct: item % 2 === 0,
  }));
  expect((await tally({ 'a.jsonl': lines(items) })).tally).toMatchObject({
    questions: 20,
    binary: true,
    stderr: expect.closeTo(0.5, 12),
  });
});

it('gives the same tally whatever the order, files, encoding and compression', async () => {
  const items = Array.from({ length: 30 }, (_, index) => ({
    item: `题${index % 10}`,
    run: index,
    score: (index % 7) / 7,
  }));
  const { place, ...expected } = (await tally({ 'a.jsonl': lines(items) })).tally;
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(items, { minLength: 30 }), async (mixed) => {
      const files = {
        'a.jsonl.gz': Buffer.concat([
          gzipSync(lines(mixed.slice(0, 5))),
          gzipSync(lines(mixed.slice(5, 10))),
        ]),
        'b.jsonl': `\ufeff${lines(mixed.slice(10, 20)).replaceAll('\n', '\r\n\r\n').trim()}`,
        'c.jsonl': Buffer.from(`\ufeff${lines(mixed.slice(20))}`, 'utf16le'),
      };
      expect(await tally(files)).toMatchObject({ said: [], tally: expected });
    }),
    { seed: 1, numRuns: 10 },
  );
});

it('names both lines of a repeat, across files and aliases', async () => {
  const { said } = await tally({
    'a.jsonl': `\n${lines([{ item: 1, correct: true }])}`,
    'b.jsonl': lines([{ item: '1', correct: false, model: 'Old' }]),
  });
  expect(said).toEqual([
    expect.stringMatching(/^b.jsonl:1: item "1" of "A" on "math" is also at a.jsonl:2\./),
  ]);
});

it.each([
  ['{"model": "A", "dim', /not valid JSON/],
  ['[1]', /not a JSON object/],
  [lines([{ item: 1 }]), /no verdict/],
  [lines([{ item: 1, score: 80 }]), /"score" is 80.*at most 1/],
  [lines([{ item: 1, correct: 'yes' }]), /true or false/],
  [lines([{ item: 1, correct: true, score: 0 }]), /"correct" is true but "score" is 0/],
  [lines([{ item: 1, correct: true, anwser: '' }]), /Did you mean "answer"/],
  [
    lines([{ item: 0, run: 2, correct: true, cluster: 'b' }]).replace('"A"', '"B"'),
    /another "cluster" than at a.jsonl:1/,
  ],
  [lines([{ item: 0, correct: true, question: 'Other?', model: 'B' }]), /warning.*another "question"/],
  [Buffer.from([0x7b, 0xd6, 0xd0, 0x7d]), /not UTF-8/],
  ['x'.repeat(4_100_000), /longer than 4,000,000/],
])('reports bad line %# with its place', async (line, message) => {
  const first = lines([{ item: 0, correct: true, cluster: 'a', question: 'Q?' }]);
  const { said } = await tally({ 'a.jsonl': Buffer.concat([Buffer.from(first), Buffer.from(line)]) });
  expect(said).toEqual([expect.stringMatching(new RegExp(`^a.jsonl:2: .*${message.source}`))]);
});

it('refuses gzip that is cut anywhere or has a wrong checksum', async () => {
  const whole = gzipSync(lines(Array.from({ length: 500 }, (_, item) => ({ item, correct: true }))));
  const flipped = whole.map((byte, at) => (at === whole.length - 6 ? byte ^ 1 : byte));
  for (const bytes of [flipped, ...[0, 1, 5, 300, -8, -1].map((end) => whole.subarray(0, end))]) {
    expect((await tally({ 'a.jsonl.gz': bytes })).said).toEqual([
      expect.stringMatching(/^a.jsonl.gz: .*gzip/),
    ]);
  }
});

it('stops listing faults in a file of another kind', async () => {
  expect((await tally({ 'a.jsonl': 'a,b\n'.repeat(5000) })).said).toHaveLength(51);
});

it('claims no error of zero for a perfect score', async () => {
  const items = Array.from({ length: 10 }, (_, item) => ({ item, cluster: item % 5, correct: true }));
  expect((await tally({ 'a.jsonl': lines(items) })).tally).toMatchObject({ total: 10, stderr: undefined });
});
