import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { MARKER } from '../../src/build/added-files.ts';
import { replaceSite } from '../../src/build/replace.ts';
import { hostWarnings, progressPrinter } from '../../src/cli/build.ts';
import { Problems } from '../../src/diagnostics/problems.ts';
import { bangdan, succeed } from '../support/cli.ts';
import { contents, differing, operationsOf, SMALL_BOARD, start } from '../support/faults.ts';
import { scratch, writeFiles } from '../support/files.ts';

const OLD_SITE = { [MARKER]: '{"base":"/"}', 'index.html': 'old', 'd/removed/index.html': 'old' };

function withOldSite() {
  const folder = scratch();
  return { folder, out: writeFiles(path.join(folder, 'site'), OLD_SITE) };
}

describe('build', () => {
  let data, operations, fresh, old;
  const command = (out, cache = scratch()) => ['build', data, '--out', out, '--cache', cache];
  beforeAll(async () => {
    data = scratch(SMALL_BOARD);
    const { out } = withOldSite();
    old = contents(out);
    operations = await operationsOf(command(out));
    fresh = contents(out);
  });

  it('leaves no file of a removed page', () => {
    expect(fresh['index.html']).toContain('gamma');
    expect(Object.values(fresh)).not.toContain('old');
  });

  it('waits for a folder that is held for a moment', async () => {
    const [{ out }, board] = [withOldSite(), scratch(SMALL_BOARD)];
    expect((await start(command(out), { FAULT: 'held' })).status).toBe(0);
    expect(differing(contents(out), fresh)).toEqual([]);
    expect((await start(['seal', 'v1', '--data', board], { FAULT: 'held' })).status).toBe(0);
    expect(contents(board)['seals.json']).toContain('v2:sha256:');
  });

  it('leaves a whole site wherever it is killed, and the next run cleans up', async () => {
    // Each step of the swap, and a sample of the writes before it.
    const swap = operations.lastIndexOf('renameSync') - 3;
    const points = [...operations.keys()].filter((index) => index >= swap || index % 50 === 1);
    const outcomes = await Promise.all(
      points.map(async (index) => {
        const { folder, out } = withOldSite();
        expect((await start(command(out), { FAULT: 'kill', FAULT_AT: index + 1 })).status).toBe('SIGKILL');
        const between = !fs.existsSync(out);
        const left = contents(between ? path.join(folder, '.site.bangdan-previous') : out);
        await expect(
          replaceSite(out, { source: data }, () => Promise.reject(new Error('stop'))),
        ).rejects.toThrow('stop');
        expect(fs.readdirSync(folder)).toEqual(['site']);
        expect(differing(contents(out), left)).toEqual([]);
        const isOld = differing(left, old).length === 0;
        expect(differing(left, isOld ? old : fresh)).toEqual([]);
        return between ? 'between the renames' : isOld ? 'old' : 'new';
      }),
    );
    expect(outcomes.join()).toMatch(/^(old,)+between the renames(,new)+$/);
  });

  it('leaves the previous site, and says why, wherever the disk fills', async () => {
    const points = [
      0,
      operations.indexOf('writeFile') + 5,
      operations.indexOf('linkSync'),
      operations.lastIndexOf('writeFile'),
      operations.lastIndexOf('mkdirSync'),
    ];
    await Promise.all(
      points.map(async (index) => {
        const { folder, out } = withOldSite();
        const { status, stderr } = await start(command(out), { FAULT: 'full', FAULT_AT: index + 1 });
        expect([status, stderr]).toEqual([1, expect.stringContaining('The disk is full')]);
        expect([fs.readdirSync(folder), contents(out)]).toEqual([['site'], old]);
      }),
    );
  });

  it('leaves the previous site when the data is wrong', () => {
    const { folder, out } = withOldSite();
    const wrong = scratch({ ...SMALL_BOARD, 'releases/v2/scores.csv': 'model,maths\ngamma,ninety\n' });
    const { status, stderr } = bangdan(['build', wrong, '--out', out]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('scores.csv:2')]);
    expect([fs.readdirSync(folder), contents(out)]).toEqual([['site'], old]);
  });

  it('gives one whole site when several runs share the output and the cache', async () => {
    const [{ folder, out }, cache] = [withOldSite(), scratch()];
    const runs = await Promise.all([1, 2, 3].map(() => start(command(out, cache))));
    expect(runs.map(({ status }) => status)).toEqual([0, 0, 0]);
    expect([fs.readdirSync(folder), differing(contents(out), fresh)]).toEqual([['site'], []]);
  });

  it('writes the same bytes from and to paths with spaces and Chinese, in another time zone and locale', () => {
    const cwd = scratch();
    writeFiles(path.join(cwd, '我的 数据 #1'), SMALL_BOARD);
    const env = { ...process.env, TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8' };
    const { stdout } = succeed(['build', '我的 数据 #1', '--out', '新 网站/100%', '--cache', '缓 存'], {
      cwd,
      env,
    });
    expect(Object.keys(fresh).filter((name) => name.startsWith('pagefind')).length).toBeGreaterThan(5);
    expect(differing(contents(path.join(cwd, '新 网站/100%')), fresh)).toEqual([]);
    const pages = Object.keys(fresh).filter((name) => name.endsWith('.html'));
    expect(stdout).toMatch(
      new RegExp(
        `^Built ${pages.length} pages \\(${Object.keys(fresh).length} files; [\\d.]+ MB\\) in [\\d.]+ s`,
      ),
    );
  });

  it.each(['index.html', 'd', 'index.html/a.txt'])(
    'refuses static/%s, which would displace a page',
    (name) => {
      const { status, stderr } = bangdan([
        'build',
        scratch({ ...SMALL_BOARD, [`static/${name}`]: 'x' }),
        '--out',
        withOldSite().out,
      ]);
      expect([status, stderr]).toEqual([
        1,
        expect.stringMatching(/files? of (the site have|its own at) this path/),
      ]);
    },
  );
});

describe('--out', () => {
  const fill = async (folder) => writeFiles(folder, { [MARKER]: '{}' });
  const project = () => {
    const folder = scratch({
      'a/data/board.json': '{}',
      'notes/thesis.txt': 'x',
      [`a/${MARKER}`]: '{}',
      [`pages/${MARKER}`]: '{}',
      'pages/.git/HEAD': 'x',
    });
    fs.symlinkSync(path.join(folder, 'a'), path.join(folder, 'link'));
    return folder;
  };

  it.each([
    ['notes', 'cache', 'is not empty, and bangdan did not make it'],
    ['notes/thesis.txt', 'cache', 'is a file'],
    ['a/data', 'cache', 'holds the data'],
    ['a', 'cache', 'holds the data'],
    ['link', 'cache', 'holds the data'],
    ['a/data/static/deep/site', 'cache', 'is inside the board’s own files'],
    ['pages', 'cache', 'holds a git repository'],
    ['site', 'site/cache', 'holds the cache'],
    ['site', 'a/data/static/cache', '--cache'],
  ])('refuses %s with the cache in %s, and touches nothing', async (out, cache, why) => {
    const folder = project();
    const listing = () => fs.readdirSync(folder, { recursive: true }).sort();
    const before = listing();
    const guarded = { source: path.join(folder, 'a/data'), cache: path.join(folder, cache) };
    await expect(replaceSite(path.join(folder, out), guarded, fill)).rejects.toMatchObject({
      status: 2,
      message: expect.stringContaining(why),
    });
    expect(listing()).toEqual(before);
  });

  it('takes an empty folder, and keeps a link to it a link', async () => {
    const [folder, link] = [scratch(), path.join(scratch(), 'site')];
    fs.symlinkSync(folder, link);
    await replaceSite(link, { source: project() }, fill);
    expect([fs.lstatSync(link).isSymbolicLink(), fs.readdirSync(folder)]).toEqual([true, [MARKER]]);
  });

  it.each([
    ['this version', (out, build) => build(out, { 'index.html': 'old', 'gone/index.html': 'old' })],
    ['0.1, which kept no list', (out) => writeFiles(out, { ...OLD_SITE, 'gone/index.html': 'old' })],
  ])('keeps files that were added to a site built by %s, and says so', async (_, first) => {
    const [out, source, problems] = [path.join(scratch(), 'site'), project(), new Problems()];
    const build = (to, files) =>
      replaceSite(to, { source }, async (folder) => writeFiles(await fill(folder), files), problems);
    await first(out, build);
    const added = { CNAME: 'example.org', '.well-known/security.txt': 'Contact' };
    writeFiles(out, added);
    const pages = { 'index.html': 'new', 'd/x/index.html': 'new' };
    await build(out, pages);
    await build(out, pages);
    expect(contents(out)).toEqual({ ...added, ...pages, [MARKER]: expect.anything() });
    await build(out, { ...pages, CNAME: 'example.net' });
    expect(problems.list.map(({ code, message }) => `${code}: ${message}`)).toEqual([
      expect.stringMatching(/^kept-files: .*security.txt", "CNAME"/),
      expect.stringMatching(/^replaced-file: .*"CNAME"/),
      expect.stringMatching(/^kept-files: .*security.txt", which/),
    ]);
  });

  it('is not replaced by a site that was deleted half way', async () => {
    const { out } = withOldSite();
    const spoilt = async (folder) => {
      fs.rmSync(await fill(folder), { recursive: true });
      writeFiles(folder, { 'last.html': 'x' });
    };
    await expect(replaceSite(out, { source: project() }, spoilt)).rejects.toThrow('was deleted');
    expect(contents(out)['index.html']).toBe('old');
  });
});

describe('the report of a build', () => {
  it('is silent in a short build, then names each stage and how far it is', () => {
    let now;
    const lines = [];
    const progress = progressPrinter(
      () => now,
      (line) => lines.push(line),
    );
    for (const [time, ...step] of [
      [100, 'releases', 0, 150],
      [2500, 'releases', 3, 150],
      [3000, 'releases', 4, 150],
      [7000, 'releases', 9, 150],
      [7100, 'pages'],
    ]) {
      now = time;
      progress(...step);
    }
    expect(lines).toEqual([
      'Checking and writing releases: 3 of 150 …',
      'Checking and writing releases: 9 of 150 …',
      'Writing the latest pages …',
    ]);
  });

  it('warns past a host’s limit, and names the remedy', () => {
    const atLimits = { bytes: 1e9, files: 20_000, largest: { path: 'a.json', bytes: 25 * 2 ** 20 } };
    expect(hostWarnings(atLimits)).toEqual([]);
    expect(hostWarnings({ ...atLimits, bytes: 1.2e9 })).toEqual([
      expect.stringMatching(/GitHub Pages.*"pin": "groups"/),
    ]);
    expect(hostWarnings({ ...atLimits, files: 20_001 })).toEqual([
      expect.stringMatching(/20,001 files.*Cloudflare.*"pin": "groups"/),
    ]);
    expect(hostWarnings({ ...atLimits, largest: { path: 'a.json', bytes: 3e7 } })).toEqual([
      expect.stringMatching(/a\.json is 30\.0 MB/),
    ]);
  });
});
