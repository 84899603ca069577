import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { answersAt, caseAt, positionOf } from '../../src/site/scripts/failures/cases.ts';
import { select } from '../../src/site/scripts/failures/selection.ts';
import { itemBoard, published, quizTree } from '../support/library.ts';

/** Text that compresses as badly as real prose. */
const noise = (seed, length) =>
  createHash('shake256', { outputLength: length / 2 })
    .update(String(seed))
    .digest('hex');
const range = (length) => [...Array(length).keys()];
const occurrences = (text, part) => text.split(part).length - 1;
const ids = (records) => [...new Set(records.map(({ item }) => item))];

it('gives back every wrong answer exactly, however long or odd its text', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', minLength: 1 }),
    fc.integer({ min: 2997, max: 3002 }).map((length) => `${'字'.repeat(length)}😀<b>`),
  );
  const record = fc.record({
    model: fc.constantFrom('A', '__proto__'),
    item: fc.nat(9).map(String),
    run: fc.constantFrom('1', '2'),
    score: fc.constantFrom(0, 0.25, 1),
    answer: text,
    extracted: text,
  });
  const key = ({ model, item, run }) => `${model} ${item} ${run}`;
  const sorted = (records) => records.toSorted((a, b) => (key(a) < key(b) ? -1 : 1));
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(record, { selector: key, minLength: 1, maxLength: 25 }),
      text,
      async (records, question) => {
        const items = records.map((item) => ({
          ...item,
          dimension: 'quiz',
          question: question + item.item,
          expected: question,
        }));
        const wrong = items
          .filter(({ score }) => score < 1)
          .map(({ score, ...item }) => ({ ...item, ...(score ? { score } : { correct: false }) }));
        expect(sorted(await (await published(itemBoard({ v1: { items } }))).failures('v1'))).toEqual(
          sorted(wrong),
        );
      },
    ),
    { seed: 6, numRuns: 40 },
  );
});

it('stores a question once, through models, inheritance, renames and a full rerun', async () => {
  const answers = (model, text) =>
    range(300).map((item) => ({
      model,
      item,
      correct: false,
      answer: `${model} says ${item}.`,
      ...(text && { question: `Riddle ${item}: ${noise(item, 400)}` }),
    }));
  const library = await published(
    itemBoard({
      v1: { items: [...answers('A', true), ...answers('B', true)] },
      v2: {
        extends: 'v1',
        items: [...answers('C'), { model: 'C', item: 'new', correct: false, question: 'Fresh?' }],
      },
      v3: { extends: 'v2', models: 'model,aliases\nZ,A' },
      v4: { items: answers('B', true) },
    }),
  );
  const text = library.text();
  expect(
    ['Riddle 0:', 'Riddle 299:', 'A says 7.', 'B says 7.', 'Fresh?'].map((part) => occurrences(text, part)),
  ).toEqual([1, 1, 1, 1, 1]);
  expect((await library.failures('v3', { model: 'C' }))[7].question).toMatch(/^Riddle 7:/);
  expect((await library.failures('v3', { model: 'Z' }))[7].answer).toBe('A says 7.');
  expect((await library.open('v1')).dimensionItems.models.map(({ name }) => name)).toEqual(['A', 'B']);
});

it('keeps an old release’s key when a later one corrects it, and inherits no text across revisions', async () => {
  const item = { model: 'A', item: 1, correct: false };
  const library = await published(
    itemBoard({
      v1: { items: [{ ...item, question: 'Q?', expected: 'old' }] },
      v2: { extends: 'v1', items: [{ ...item, expected: 'new' }] },
      v3: { extends: 'v2', tree: quizTree({ revision: 2 }), items: [item] },
    }),
  );
  const texts = await Promise.all(
    ['v1', 'v2', 'v3'].map(async (id) =>
      (await library.failures(id)).map(({ question, expected }) => [question, expected]),
    ),
  );
  expect(texts).toEqual([[['Q?', 'old']], [['Q?', 'new']], [[undefined, undefined]]]);
});

it('publishes nothing but verdicts of a private dimension, even from a release with an older tree', async () => {
  const secret = {
    item: 'hush-id',
    question: 'hush?',
    expected: 'hush',
    answer: 'hush'.repeat(2000),
    extracted: 'hush',
    tags: ['hush'],
    cluster: 'hush',
    run: 'hush',
  };
  const library = await published(
    itemBoard(
      { v1: { tree: quizTree(), items: [{ model: 'A', correct: false, ...secret }] } },
      quizTree({ private: true }),
    ),
  );
  const { archive, dimensionItems } = await library.open('v1');
  expect(library.text()).not.toContain('hush');
  expect([dimensionItems.private, await archive.all(dimensionItems.models[0].verdicts)]).toEqual([
    true,
    [[0, 0, 0]],
  ]);
});

it('keeps a private dimension’s questions out of a release that has it under an earlier id', async () => {
  const item = { model: 'A', item: 1, correct: false, question: 'hush?' };
  const releases = {
    v1: { tree: quizTree(), items: [item] },
    v2: { items: [{ ...item, dimension: 'exam' }] },
  };
  const library = await published(
    itemBoard(releases, quizTree({ id: 'exam', aliases: ['quiz'], private: true })),
  );
  expect([library.text().includes('hush'), (await library.open('v1')).dimensionItems.private]).toEqual([
    false,
    true,
  ]);
});

it('writes the same bytes whatever the order of lines, and nothing for a board without items', async () => {
  const items = range(40).map((index) => ({
    model: `M${index % 4}`,
    item: `q${index >> 2}`,
    correct: index % 3 === 0,
    answer: `a${index}`,
    tags: [`t${index % 2}`],
  }));
  expect((await published(itemBoard({ v1: { items: items.toReversed() } }))).files).toEqual(
    (await published(itemBoard({ v1: { items } }))).files,
  );
  expect(
    (await published({ ...itemBoard({ v1: {} }), 'releases/v1/scores.csv': 'model,quiz\nA,1' })).files.size,
  ).toBe(0);
});

it('finds what most models miss, and where all agree on another answer', async () => {
  const answers = {
    split: ['B', 'C', 'B'],
    agreed: ['B', ' b.', '(B)'],
    two: ['B', 'B', 'A'],
    one: ['B', 'A', 'A'],
    blank: ['', '', ''],
  };
  const items = Object.entries(answers).flatMap(([item, given]) =>
    given.map((answer, model) => ({
      model: `M${model}`,
      item,
      expected: 'A',
      answer,
      correct: answer === 'A',
    })),
  );
  items.push({ model: 'M0', item: 'alone', answer: 'B', correct: false });
  const library = await published(itemBoard({ v1: { items } }));
  expect(ids(await library.failures('v1', { view: 'agreed' }))).toEqual(['agreed']);
  expect(ids(await library.failures('v1', { view: 'most' })).sort()).toEqual([
    'agreed',
    'blank',
    'split',
    'two',
  ]);
  expect(ids(await library.failures('v1', { view: 'most', model: 'M2' })).sort()).toEqual([
    'agreed',
    'blank',
    'split',
  ]);
});

it('searches questions and answers for parts of Chinese words, in any case or width, and past the fold', async () => {
  const items = [
    { model: 'A', item: 1, question: '口腔修复科主治医师', answer: 'ＤＮＡ', tags: ['医学'] },
    { model: 'B', item: 1, answer: 'protein' },
    { model: 'A', item: 2, question: 'Long?', answer: `${'x'.repeat(2997)}needle` },
  ].map((item) => ({ ...item, correct: false }));
  const library = await published(itemBoard({ v1: { items } }));
  const found = async (filters) => ids(await library.failures('v1', filters));
  for (const search of ['修复科', '科主治', '腔修 dna', 'PROTEIN'])
    expect(await found({ search })).toEqual(['1']);
  expect(await found({ search: 'needle' })).toEqual(['2']);
  expect(await found({ search: 'protein', model: 'A' })).toEqual([]);
  expect([await found({ tag: '医学' }), await found({ tag: '医学', search: 'needle' })]).toEqual([['1'], []]);
});

it('loads a small part of a large dimension for one case, and finds every case in it', async () => {
  const items = range(6000).map((item) => ({
    model: 'A',
    item,
    correct: item % 4 === 0,
    question: noise(item, 200),
    answer: noise(-item, 200),
  }));
  const library = await published(itemBoard({ v1: { items } }));
  const opened = await library.open('v1');
  const [model] = opened.dimensionItems.models;
  expect([model.wrong.nested, (await select(opened, { view: 'wrong', model })).total]).toEqual([true, 4500]);
  expect((await caseAt(opened, await positionOf(opened, '5001', 5001))).row[1][0]).toBe(items[5001].question);
  expect(opened.archive.fetched).toBeLessThan(150_000);
  for (const item of range(6000))
    expect((await answersAt(opened, model, item))[0][1][0]).toBe(items[item].answer);
  expect([await positionOf(opened, '77', 5), await positionOf(opened, 'none')]).toEqual([77, undefined]);
});
