import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import canonicalize from 'canonicalize';
import { beforeAll, describe, expect, test } from 'vitest';
import { revisionsBetween } from '../../src/board/review.ts';
import { verifyRelease } from '../../src/board/verify.ts';
import { releaseViewOf } from '../../src/build/release-outputs.ts';
import { Problems } from '../../src/diagnostics/problems.ts';
import { sealRelease } from '../../src/store/seal.ts';
import { fileInMemory } from '../../src/tables/source-file.ts';
import { boardFiles, check, parent, releaseOf, sound } from '../support/board.ts';
import { succeed } from '../support/cli.ts';
import { readFiles, ROOT, scratch } from '../support/files.ts';

const folderOf = (name) => path.join(ROOT, 'tests/fixtures/boards', name);
const filesOf = (name) => readFiles(folderOf(name));

/** The files that sealing adds or changes, as today's bangdan writes them. */
async function sealsFor({ 'seals.json': _, ...files }, ...ids) {
  const data = scratch(files);
  for (const id of ids) await sealRelease(data, id, new Problems());
  return Object.fromEntries(Object.entries(readFiles(data)).filter(([name]) => !(name in files)));
}

/** The errors of a case's `after`, had its `before` been sealed today. */
async function underNewSeal(name) {
  const seals = await sealsFor(filesOf(`${name}/before`), 'v1');
  return (await check({ ...filesOf(`${name}/after`), ...seals })).errors;
}

async function review(name) {
  const [before, after] = [await sound(filesOf(`${name}/before`)), await sound(filesOf(`${name}/after`))];
  const revisions = [];
  for await (const revision of revisionsBetween(before, after)) revisions.push(revision);
  return revisions;
}

describe('a v2 seal', () => {
  const tree = (law = {}) =>
    parent('all', [
      { id: 'law', metric: { name: '准确率' }, method: { shots: 0, note: { en: 'Closed book' } }, ...law },
      'art',
    ]);
  const SCORES =
    'model,dimension,score,cost\nA,law,72.33333333333333,1.5\nB,law,60,\nA,art,0.30000000000000004,\nB,art,66.66666666666667,';
  const MODELS = 'model,organization,access\nA,Teapot,open';
  const files = ({ law, cost = { currency: 'USD', unit: 'call' }, ...release } = {}) =>
    boardFiles(tree(law), { v1: { scores: SCORES, models: MODELS, tree: tree(law), ...release } }, { cost });
  let seals;
  const errorsWith = async (edit) => (await check({ ...files(edit), ...seals })).errors;
  beforeAll(async () => {
    seals = await sealsFor(files(), 'v1');
  });

  test('is SHA-256 of the documented content, and no later version may change it', () => {
    const content = {
      id: 'v1',
      date: '2026-01-01',
      headline: 'all',
      trees: [{ id: 'all', children: [{ id: 'art' }, { id: 'law' }] }],
      models: [{ name: 'A' }, { name: 'B' }],
      scores: [
        { dimension: 'art', model: 'A', score: 0.3 },
        { dimension: 'art', model: 'B', score: 66.6666666667 },
        { dimension: 'law', model: 'A', score: 72.3333333333, cost: 1.5 },
        { dimension: 'law', model: 'B', score: 60 },
      ],
      meaning: {
        terms: {
          'cost.currency': 'USD',
          'cost.unit': 'call',
          'metric.name of law': '准确率',
          'method.note of law': { en: 'Closed book' },
        },
        dimensions: [{ id: 'all' }, { id: 'art' }, { id: 'law', shots: 0 }],
        models: [{ name: 'A', organization: 'Teapot', access: 'open' }, { name: 'B' }],
        clustered: [],
      },
    };
    const hex = createHash('sha256').update(canonicalize(content)).digest('hex');
    expect(JSON.parse(seals['seals.json']).releases).toEqual({ v1: `v2:sha256:${hex}` });
  });

  test.each([
    ['digits that are rounded', { scores: SCORES.replace('66.66666666666667', '66.6666666666667') }],
    ['digits that are cut', { scores: SCORES.replace('66.66666666666667', '66.6666666666666') }],
    ['a translated metric', { law: { metric: { name: { en: 'Accuracy', 'zh-CN': '准确率' } } } }],
    ['a translated method', { law: { method: { shots: 0, note: { en: 'Closed book', 'zh-CN': '闭卷' } } } }],
    ['a translated unit', { cost: { currency: 'USD', unit: { en: 'call', 'zh-CN': '次' } } }],
    ['a unit that is stated later', { cost: { currency: 'USD', unit: 'call', calls: 1 } }],
    ['a title', { law: { title: 'Law' } }],
  ])('holds under %s', async (_, edit) => {
    expect(await errorsWith(edit)).toEqual([]);
  });

  test.each([
    [{ scores: SCORES.replace('B,law,60', 'B,law,61') }, /scores.csv:3: .*the figures of "B" on "law"\./],
    [{ scores: SCORES.replace('1.5', '') }, /scores.csv:2: .*the figures of "A" on "law"/],
    [{ scores: SCORES.replace('B,law,60,\n', '') }, /the figures of "B" on "law"/],
    [{ models: MODELS.replace('Teapot', 'Kettle') }, /models.csv:2: .*the organization, .* of "A"/],
    [{ models: MODELS.replace('open', 'commercial') }, /models.csv:2: .*access, .* of "A"/],
    [{ law: { weight: 2 } }, /dimensions.json:\d+: .*the rule or method of "law" \(/],
    [{ law: { method: { shots: 5, note: { en: 'Closed book' } } } }, /the rule or method of "law"/],
    [{ law: { method: { shots: 0, note: { en: 'Open book' } } } }, /"method.note of law"/],
    [{ law: { metric: { name: 'F1' } } }, /"metric.name of law"/],
    [{ cost: { currency: 'USD', unit: 'token' } }, /"cost.unit"/],
    [{ date: '2026-01-02' }, /its figures or rules/],
  ])('breaks under %j, and says where', async (edit, message) => {
    expect((await errorsWith(edit)).at(-1)).toMatch(message);
  });
});

describe('an edit of a sealed board', () => {
  test('cannot change the unit of cost, and under an old seal is listed', async () => {
    expect((await underNewSeal('cost-unit'))[0]).toContain('would relabel its costs');
    expect((await review('cost-unit'))[0].edits).toContainEqual({
      what: 'cost.unit of board.json',
      from: '"1,000 questions"',
      to: '"question"',
    });
  });

  test('cannot change what a score means, and under an old seal is listed', async () => {
    expect(await underNewSeal('metric-org')).toEqual([
      expect.stringMatching(/method of "mmlu".*organization.*"Kite".*"metric.name of mmlu"/),
    ]);
    const { stdout } = succeed([
      'review',
      folderOf('metric-org/before'),
      '--data',
      folderOf('metric-org/after'),
    ]);
    expect(stdout.trim().split('\n')).toEqual([
      '## Changes that reach sealed pages',
      '',
      '- metric.name of the dimension "mmlu": "pass@1" → "pass@10" (v1)',
      '- method.shots of the dimension "mmlu": 0 → 5 (v1)',
      '- organization of the model "Kite": "Acme" → "Zenith" (v1)',
      '- access of the model "Kite": "commercial" → "open" (v1)',
    ]);
  });

  test('that removes a seal is reported', async () => {
    expect(await review('seal-removed')).toEqual([{ kind: 'unsealed', id: 'v1' }]);
  });

  test('by a spreadsheet keeps a new seal, and an old seal names the cell', async () => {
    expect(await underNewSeal('resave-digits')).toEqual([]);
    expect((await check(filesOf('resave-digits/after'))).errors).toEqual([
      expect.stringMatching(/may have cut "Kite" on "mmlu" to 15 digits, at .*scores.csv:2/),
    ]);
  });

  test('that revises a test leaves the old one its title', async () => {
    const titleIn = async (id) => (await releaseOf(filesOf('later-title/after'), id)).outline.headline.title;
    expect([await titleIn('v1'), await titleIn('v2')]).toEqual(['MMLU', 'MMLU-Pro']);
    expect(await review('later-title')).toMatchObject([{ kind: 'new', id: 'v2' }]);
  });

  test('that corrects an older release leaves the changelog of the next', async () => {
    const board = await sound(filesOf('later-correction/after'));
    const { report } = await releaseViewOf({ board }, await board.load(board.info('v2')), []);
    expect(report).toMatchObject({
      from: 'v1',
      removed: [],
      rescored: [{ model: 'Heron', from: 80, to: 81 }],
    });
  });
});

describe('the pinned files of a sealed release', () => {
  const tree = (law) =>
    parent('all', [{ id: 'law', title: 'Law', metric: { name: 'Accuracy' }, ...law }, 'art']);
  const sealed = {
    v1: { date: '2026-01-01', scores: 'model,law,art\nKite,90,70\nHeron,80,60' },
    v2: {
      date: '2026-02-01',
      scores: 'model,dimension,score,cost\nKite,law,91,2\nKite,art,70,\nOwl,law,50,\nOwl,art,5,',
    },
  };
  const settings = { cost: { currency: 'USD', unit: 'call' } };
  let before, after;
  beforeAll(async () => {
    const seals = await sealsFor(boardFiles(tree(), sealed, settings), 'v1', 'v2');
    const built = (files) => {
      const out = path.join(scratch(), 'site');
      succeed(['build', scratch({ ...files, ...seals }), '--out', out]);
      return out;
    };
    before = built(boardFiles(tree(), sealed, settings));
    const later = {
      'v1.1': {
        date: '2026-03-01',
        corrects: 'v1',
        extends: 'v1',
        scores: 'model,law,art\nOwl,85,1\nKite,89,70',
      },
      backdated: { date: '2026-01-15', scores: 'model,law,art\nStoat,1,2' },
      v3: { date: '2026-04-01', scores: 'model,law,art\nKite-2,40,70', models: 'model,aliases\nKite-2,Kite' },
    };
    const revised = tree({ title: 'Law Pro', description: 'Harder.', aliases: ['pro'], revision: 2 });
    after = built(boardFiles(revised, { ...sealed, ...later }, settings));
  });

  test('stay the same to the byte after a correction, a backdated release and a revised test', () => {
    const pinned = (site) =>
      Object.entries(readFiles(site))
        .filter(([name]) => /(^|\/)v2[/.]/.test(name))
        .map(([name, bytes]) => [name, String(bytes)]);
    const files = Object.fromEntries(pinned(before));
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining(['v/v2/index.html', 'v/v2/d/law/index.html', 'api/v1/releases/v2.json']),
    );
    expect(Object.fromEntries(pinned(after))).toEqual(files);
  });

  test('verify under v2, but not with another meaning', async () => {
    const text = fs.readFileSync(path.join(after, 'api/v1/releases/v2.json'), 'utf8');
    const verify = (content) => verifyRelease(fileInMemory('v2.json', content), JSON.parse(text).digest);
    expect((await verify(text)).digest).toMatch(/^v2:/);
    await verify(text.replace('"name":"Accuracy"', '"name":{"en":"Accuracy","zh-CN":"准确率"}'));
    for (const forged of [
      text.replace('"name":"Accuracy"', '"name":"F1"'),
      text.replaceAll('Accuracy', 'F1'),
      text.replace('"call"', '"token"'),
    ])
      await expect(verify(forged)).rejects.toThrow('do not match its digest');
  });
});
