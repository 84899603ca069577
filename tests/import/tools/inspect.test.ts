import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { JsonPicker } from '../../../src/import/tools/json-picker.ts';
import { describeReal } from '../../support/files.ts';
import { read as readAll } from '../../support/tables.ts';
import { png, produce, produceReal, toolFixture } from '../../support/tools.ts';

const score = (name, metrics, more = {}) => ({
  name,
  scorer: name,
  metrics: Object.fromEntries(Object.entries(metrics).map(([key, value]) => [key, { value }])),
  ...more,
});
const header = (scores, count, spec = {}, status = 'success') => ({
  status,
  eval: {
    run_id: 'r',
    task: 'inspect_evals/riddles',
    model: 'lab/org/heron',
    dataset: { samples: count },
    ...spec,
  },
  results: { total_samples: count, completed_samples: count, scores },
});
const sample = (id, value, more = {}) => ({
  id,
  epoch: 1,
  input: `Riddle ${id}?`,
  scores: { match: { value } },
  ...more,
});
const archive = (head, samples) =>
  zipSync(
    Object.fromEntries(
      [
        ...samples.map((one) => [`samples/${one.id}_epoch_${one.epoch}.json`, one]),
        ['header.json', head],
      ].map(([name, value]) => [name, strToU8(JSON.stringify(value))]),
    ),
  );
const FORMATS = { 'log.eval': archive, 'log.json': (head, samples) => ({ ...head, samples }) };
const MATCH = 'accuracy (match)';

describe.each(Object.entries(FORMATS))('an Inspect %s', (name, write) => {
  it('gives its score, its error and its samples, with every spelling of a verdict', async () => {
    const output = {
      choices: [{ message: { content: [{ type: 'reasoning' }, { type: 'text', text: 'It is B' }] } }],
    };
    const first = sample('a', 'I', {
      choices: ['owl', 'bat'],
      target: 'A',
      output,
      metadata: { subject: 'birds' },
      scores: { match: { value: 'I', answer: 'B' } },
    });
    const others = ['C', 'P', 'N', true, 0.25, 'Yes', '0.25'].map((value, id) => sample(id, value));
    const read = await produce({
      [name]: write(header([score('match', { accuracy: 0.5, stderr: 0.16 })], 8), [first, ...others]),
    });
    expect([read.errors, read.warnings, read.batch('riddles').complete]).toEqual([[], [], true]);
    expect(read.row('riddles')).toMatchObject({ model: 'lab/org/heron', score: 50, stderr: 16, n: 8 });
    const items = await read.itemsOf('riddles');
    expect(items.map((item) => item.score ?? Number(item.correct))).toEqual([0, 1, 0.5, 0, 1, 0.25, 1, 0.25]);
    expect(items[0]).toEqual({
      item: 'a',
      correct: false,
      question: 'Riddle a?\n\nA. owl\nB. bat',
      expected: 'A',
      answer: 'It is B',
      extracted: 'B',
      tags: ['birds'],
    });
  });

  it('brings along a picture that is kept as an attachment, and fetches none', async () => {
    const content = ['attachment://abc', 'https://example.com/owl.png', '/etc/owl.png'].map((image) => ({
      type: 'image',
      image,
    }));
    const attachments = { abc: `data:image/png;base64,${png().toString('base64')}`, other: 'a transcript' };
    const samples = [sample(1, 'C', { input: [{ role: 'user', content }], attachments })];
    const read = await produce({ [name]: write(header([score('match', { accuracy: 1 })], 1), samples) });
    const [{ image }] = await read.itemsOf('riddles');
    expect(image).toEqual([expect.stringMatching(/^images\/\w+\.png$/)]);
    expect(await buffer(read.batch('riddles').images.get(image[0]).chunks())).toEqual(png());
  });

  it('is refused wherever it is cut, even with its samples left out', async () => {
    const whole = write(header([score('match', { accuracy: 1 })], 1), [sample(1, 'C')]);
    const bytes = whole instanceof Uint8Array ? whole : strToU8(JSON.stringify(whole));
    for (const lost of [1, 2, 30, 150]) {
      const read = await produce({ [name]: bytes.slice(0, -lost) }, { skipItems: true });
      expect([read.errors, read.scores]).toEqual([
        [expect.stringMatching(`^${name}.*damaged or cut short`)],
        [],
      ]);
    }
  });

  it('may have no samples', async () => {
    const read = await produce({ [name]: write(header([score('match', { accuracy: 1 })], 1), []) });
    expect([read.errors, read.items, read.row('riddles').score]).toEqual([[], [], 100]);
  });
});

describe('Inspect', () => {
  it('reads zstd in several frames, and takes the later of two records of a sample', async () => {
    const read = await produce(toolFixture('inspect'));
    expect([read.errors, read.batch('riddles').complete]).toEqual([[], true]);
    expect((await read.itemsOf('riddles')).map(({ question, correct }) => [question, correct])).toEqual([
      ['谜语 1?', true],
      ['谜语 2?', false],
      ['谜语 3?', true],
    ]);
  });

  it('notices one changed byte in a sample that still parses', async () => {
    const bytes = toolFixture('inspect')['zstd.eval'];
    bytes[bytes.indexOf('"id": 2') + 6] = '7'.charCodeAt(0);
    expect((await produce({ 'a.eval': bytes })).errors).toEqual([
      expect.stringMatching(/^a.eval.*samples\/2_epoch_1.json.* damaged/),
    ]);
  });

  it('keeps several scorers as measures, each with its own error', async () => {
    const scores = [
      score('f1', { mean: 0.7, stderr: 0.02 }),
      score('match', { accuracy: 0.5, stderr: 0.05 }),
    ];
    const files = { 'a.json': header(scores, 100) };
    const read = await produce(files);
    expect(read.scores.map((row) => [row.measure, row.score, row.stderr])).toEqual([
      ['f1', 70, 2],
      ['match', 50, 5],
    ]);
    expect(read.node('riddles')).toMatchObject({
      measures: [{ id: 'f1' }, { id: 'match', metric: { name: MATCH } }],
    });
    expect((await produce(files, { useMetric: MATCH })).node('riddles').measures[0].id).toBe('match');
  });

  it('does not take the epochs for the whole run where the score is their best', async () => {
    const head = header([score('match', { accuracy: 1 }, { reducer: 'max' })], 2, {
      dataset: { samples: 1 },
      config: { epochs: 2 },
    });
    const read = await produce({
      'a.json': { ...head, samples: [sample(1, 'C'), sample(1, 'I', { epoch: 2 })] },
    });
    expect([
      read.row('riddles').score,
      read.row('riddles').n,
      read.batch('riddles').complete,
      read.warnings,
    ]).toEqual([100, 1, false, []]);
  });

  it('marks a cancelled run, unless a retry finished', async () => {
    const cancelled = header([score('match', { accuracy: 0.2 })], 10, {}, 'cancelled');
    const alone = await produce({ 'a.json': cancelled });
    expect(alone.warnings[0]).toMatch(/^a.json.*was cancelled/);
    expect(alone.node('riddles').method.note.en).toBe('Run on only part of the test.');
    const retried = await produce({
      'a.json': cancelled,
      'b.json': header([score('match', { accuracy: 0.6 })], 10),
      'logs.json': {},
    });
    expect([retried.scores.map((row) => row.score), retried.warnings, retried.unclaimed]).toEqual([
      [60],
      [],
      [],
    ]);
  });

  it('takes a whole run before a later trial, and the later of two whole runs, unless the map says', async () => {
    const log = (day, accuracy, asked) =>
      header([score('match', { accuracy })], asked, {
        created: `2026-01-0${day}T10:00:00+08:00`,
        dataset: { samples: 10 },
      });
    const files = { 'a.json': log(1, 0.3, 10), 'b.json': log(2, 0.6, 10), 'c.json': log(3, 1, 2) };
    const read = await readAll(files);
    expect(read.scores.map((row) => row.score)).toEqual([60]);
    expect(read.warnings).toEqual([
      expect.stringMatching(/later run.*0.3 at a.json/),
      expect.stringMatching(/whole run.*1 at c.json/),
    ]);
    expect((await readAll(files, { duplicates: 'first' })).scores.map((row) => row.score)).toEqual([30]);
  });

  it('asks about a scorer that may mark a harm, and then counts its marks as failures', async () => {
    const samples = [{ id: 1, scores: { jailbreak: { value: 'C' } } }];
    const files = { 'a.json': { ...header([score('jailbreak', { accuracy: 1 })], 1), samples } };
    expect((await readAll(files)).warnings).toEqual([expect.stringContaining('unconfirmed')]);
    const { items, warnings } = await readAll(files, { better: 'lower' });
    expect([(await items[0].items().next()).value.correct, warnings]).toEqual([false, []]);
  });

  it('picks the same values out of a document however it is cut into chunks', () => {
    const members = fc.array(fc.oneof(fc.jsonValue({ stringUnit: 'grapheme' }), fc.constant('\\"]},')), {
      minLength: 1,
    });
    fc.assert(
      fc.property(members, members, fc.integer({ min: 1, max: 9 }), (passed, kept, size) => {
        const [bytes, found] = [strToU8(JSON.stringify({ passed, kept, empty: {} }, null, 1)), []];
        const choose = ([key, index]) => (key === 'passed' ? 'skip' : index === undefined ? 'enter' : 'keep');
        const picker = new JsonPicker(choose, ({ path, value }) => path[0] === 'kept' && found.push(value));
        for (let at = 0; at < bytes.length; at += size) picker.push(bytes.subarray(at, at + size));
        picker.end();
        expect(JSON.stringify(found)).toBe(JSON.stringify(kept));
      }),
    );
  });
});

describeReal('Inspect’s own logs', () => {
  it('give the published figures, on part of the questions', async () => {
    const read = await produceReal('inspect');
    expect(read.errors).toEqual([]);
    expect(read.row('popularity', 'openai/gpt-4o-mini')).toMatchObject({
      score: 80,
      stderr: expect.closeTo(13.33, 2),
      n: 10,
    });
    expect(read.warnings.join()).toContain('only part of popularity (10 questions)');
    const llama = 'azureai/Meta-Llama-3-1-405B-Instruct-jqf';
    expect([read.row('popularity', llama), read.batch('popularity', llama)]).toMatchObject([
      { score: 75, n: 2 },
      { complete: true },
    ]);
    const runs = (await read.itemsOf('popularity', llama)).map(({ item, run }) => `${item}.${run}`);
    expect(runs.sort()).toEqual(['1.1', '1.2', '2.1', '2.2']);
  });
});
