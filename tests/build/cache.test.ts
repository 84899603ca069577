import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { openBoard } from '../../src/board/board.ts';
import { releaseKeys } from '../../src/build/cache-keys.ts';
import { Cache } from '../../src/build/cache.ts';
import { FolderSink } from '../../src/build/folder-sink.ts';
import { siteOf } from '../../src/build/site.ts';
import { Problems } from '../../src/diagnostics/problems.ts';
import { readFolder } from '../../src/store/disk.ts';
import { succeed } from '../support/cli.ts';
import { contents, differing, SMALL_BOARD, start } from '../support/faults.ts';
import { ROOT, scratch, writeFiles } from '../support/files.ts';

describe('a release’s key', () => {
  async function keysOf(files, { fingerprint = 'a', base = '/', origin = '' } = {}) {
    const problems = new Problems();
    const board = openBoard(readFolder(scratch({ ...SMALL_BOARD, ...files })), problems);
    problems.stopOnErrors();
    return [...(await releaseKeys(siteOf(board, { base, origin }, { fingerprint }))).values()];
  }
  const board = (settings) => ({ 'board.json': { ...SMALL_BOARD['board.json'], ...settings } });
  const maths = (fields) => ({
    'dimensions.json': [{ id: 'overall', children: [{ id: 'maths', ...fields }, { id: 'poems' }] }],
  });
  const third = (fields) => ({
    'releases/v3/release.json': { date: '2026-03-01', extends: 'v2', ...fields },
  });
  const [BOTH, SECOND, NEITHER] = [
    [true, true],
    [false, true],
    [false, false],
  ];

  it.each([
    [
      'a score of its base',
      { 'releases/v1/scores.csv': 'model,maths,poems\nalpha,81,60\nbeta,50,70\n' },
      BOTH,
    ],
    ['its own score', { 'releases/v2/scores.csv': 'model,maths,poems\ngamma,90,41\n' }, SECOND],
    ['its models', { 'releases/v2/models.csv': 'model,price\ngamma,3\n' }, SECOND],
    ['its notes', { 'releases/v2/release.json': { date: '2026-02-01', extends: 'v1', notes: 'x' } }, SECOND],
    ['the first items, which every menu shows', { 'releases/v2/items/a.jsonl': '\n' }, BOTH],
    ['a weight', maths({ weight: 2 }), BOTH],
    ['a title', maths({ title: 'Sums' }), BOTH],
    ['a dimension made private', maths({ private: true }), BOTH],
    ['the lines of the tree', { 'dimensions.json': JSON.stringify(SMALL_BOARD['dimensions.json']) }, BOTH],
    ['a setting', board({ accent: '#123456' }), BOTH],
    ['a language', board({ languages: ['en', 'zh-CN'] }), BOTH],
    ['a translation', { 'translations/en.json': { 'nav.ranking': 'Table' } }, BOTH],
    ['a page in the menu', { 'pages/about.md': '# About\n' }, BOTH],
    [
      'its seal',
      { 'seals.json': { languages: ['en'], releases: { v2: `v1:sha256:${'0'.repeat(64)}` } } },
      SECOND,
    ],
    ['a correction of it', third({ corrects: 'v2' }), SECOND],
    ['a later release', third(), NEITHER],
    ['a static file, or the folder’s place', { 'static/CNAME': 'example.org' }, NEITHER],
  ])('follows %s as far as its pages do', async (_what, files, changed) => {
    const after = await keysOf(files);
    expect((await keysOf({})).map((key, index) => key !== after[index])).toEqual(changed);
  });

  it.each([{ fingerprint: 'b' }, { base: '/board/' }, { origin: 'https://example.org' }])(
    'changes with %o',
    async (other) => {
      expect(new Set([...(await keysOf({})), ...(await keysOf({}, other))]).size).toBe(4);
    },
  );
});

describe('the cache', () => {
  const FILES = { 'a/index.html': 'score 81.5', 'b.json': '[1]' };
  async function publish(folder, key = 'key', owner = 'board') {
    const [site, cache] = [scratch(), new Cache(folder, owner)];
    const sink = new FolderSink(site, cache);
    const outputs = Object.entries(FILES).map(([name, text]) => ({ path: name, content: () => text }));
    const made = { score: '81.5', unknown: [undefined, Infinity] };
    const result = await sink.reuse(key, (write) => write(outputs).then(() => made));
    cache.prune();
    expect([Object.values(contents(site)), result]).toEqual([Object.values(FILES), made]);
    return { site, reused: sink.reused };
  }
  const edit = (file) => {
    fs.writeFileSync(file, fs.readFileSync(file, 'latin1').replace('81.5', '18.5'), 'latin1');
    fs.utimesSync(file, 1, 1);
  };

  it.each([
    ['a changed page', (entry) => edit(`${entry}/0`)],
    ['an edit to the built site', (_entry, site) => edit(`${site}/a/index.html`)],
    ['a truncated file', (entry) => fs.truncateSync(`${entry}/1`, 1)],
    ['a missing file', (entry) => fs.rmSync(`${entry}/1`)],
    ['a changed manifest', (entry) => edit(`${entry}/manifest`)],
    ['an empty manifest', (entry) => fs.truncateSync(`${entry}/manifest`)],
    [
      'a file in place of an entry',
      (entry) => (fs.rmSync(entry, { recursive: true }), fs.writeFileSync(entry, '')),
    ],
  ])('makes the files again after %s, and heals', async (_what, damage) => {
    const folder = scratch();
    damage(path.join(folder, 'bangdan-1/key'), (await publish(folder)).site);
    expect([(await publish(folder)).reused, (await publish(folder)).reused]).toEqual([0, 2]);
  });

  it('is still used after a copy has changed its files’ times', async () => {
    const [folder, copy] = [scratch(), scratch()];
    await publish(folder);
    fs.cpSync(folder, copy, { recursive: true });
    fs.utimesSync(path.join(copy, 'bangdan-1/key/0'), 1, 1);
    expect((await publish(copy)).reused).toBe(2);
  });

  it('costs only time when it cannot be written', async () => {
    expect((await publish(path.join(scratch({ cache: 'a file' }), 'cache'))).reused).toBe(0);
  });

  it('drops what its board no longer uses, and nothing else', async () => {
    const folder = scratch({ 'notes.txt': 'x' });
    for (const [key, owner] of [
      ['old', 'one'],
      ['other', 'two'],
      ['new', 'one'],
    ])
      await publish(folder, key, owner);
    expect(fs.readdirSync(path.join(folder, 'bangdan-1')).sort()).toEqual(['new', 'other']);
    expect(contents(folder)['notes.txt']).toBe('x');
  });
});

describe('a warm build', () => {
  async function expectLikeCold(data, cache) {
    const [warm, cold] = [scratch(), scratch()];
    const runs = await Promise.all([
      start(['build', data, '--out', warm, '--cache', cache]),
      start(['build', data, '--out', cold]),
    ]);
    expect(runs.map(({ status }) => status)).toEqual([0, 0]);
    expect(runs[0].stdout).toContain('from the cache');
    expect(differing(contents(warm), contents(cold))).toEqual([]);
    const warnings = runs.map(({ stderr }) => stderr.split('\n').filter((line) => line.includes('warning')));
    expect(warnings[0]).toEqual(warnings[1]);
    return warnings[0];
  }

  it('equals a cold one as releases come, rename, remove, warn and correct', async () => {
    const [data, cache] = [scratch(SMALL_BOARD), scratch()];
    succeed(['build', data, '--out', scratch(), '--cache', cache]);
    writeFiles(data, {
      'releases/v3/release.json': { date: '2026-03-01', extends: 'v2', remove: [{ model: 'beta' }] },
      'releases/v3/models.csv': 'model,aliases\nomega,alpha\n',
      'releases/v3/scores.csv': 'model,maths\ngamma,10\n',
    });
    await expectLikeCold(data, cache);
    writeFiles(data, {
      'releases/v4/release.json': { date: '2026-04-01', extends: 'v3' },
      'releases/v4/scores.csv': 'model,maths,poems\nkappa,1,2\n',
      'releases/v4.1/release.json': { date: '2026-04-02', extends: 'v4', corrects: 'v4' },
      'releases/v4.1/scores.csv': 'model,maths\nkappa,3\n',
    });
    const moved = path.join(scratch(), 'moved');
    fs.renameSync(data, moved);
    expect(await expectLikeCold(moved, cache)).toEqual([
      expect.stringMatching(/moved\/releases\/v3\/scores\.csv:2.*jumps/),
    ]);
  });

  it('equals a cold one for a board with items and seals that is wholly cached', async () => {
    const [data, cache] = [path.join(ROOT, 'examples/demo'), scratch()];
    succeed(['build', data, '--out', scratch(), '--cache', cache]);
    await expectLikeCold(data, cache);
  });
});
