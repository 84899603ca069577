import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { bangdan, exported, succeed } from '../support/cli.ts';
import { readFiles, scratch, writeFiles } from '../support/files.ts';
import { BOARD, csvRecords, FIXTURES, frozen, frozenJson, losses, markdownRows, nodeApi } from './frozen.ts';
import { feedIds } from './surface.ts';

const RELEASES = ['v1', 'v2', 'v2.1', 'v3'];

// 0.1.0 put 1.96 standard errors around a handful of clustered items, which is too narrow. So these are exempt:
// the intervals of that test and of the total over it, and in that total's table its intervals and plausible ranks.
const WIDENED = /^\[\d+ (reading|comprehension|skills) .*\]\.(low|high):|^v3_skills_en\.md\[\d\]\[[45]\]:/;
// 0.1.0 left a total's time, tokens and cost blank where only its parts had them. A test below holds their values.
const ADDED_UP = /^\[\d+ exams .*\]\.(latency|tokens|cost): was null,/;
const wrongLosses = (...compared) =>
  losses(...compared).filter((line) => !WIDENED.test(line) && !ADDED_UP.test(line));

// A copy, so that no command can alter the fixture.
let board;
let site;
const served = (name) => fs.readFileSync(path.join(site, name), 'utf8');

beforeAll(() => {
  board = scratch(readFiles(BOARD));
  site = path.join(scratch(), 'site');
  succeed(['build', board, '--out', site]);
});

describe('a board sealed by 0.1.0', () => {
  it('opens with all its settings and sealed releases', async () => {
    const { settings, releases } = await (await nodeApi()).load(board);
    const { $schema, ...written } = frozenJson('board/board.json');
    expect(losses(written, settings)).toEqual([]);
    expect(releases).toMatchObject(RELEASES.map((id) => ({ id, sealed: true })));
  });

  it('has no error and no warning', async () => {
    expect(await (await nodeApi()).check(board)).toMatchObject({ ok: true, errors: [], warnings: [] });
  });

  it('passes check --strict', () => {
    const { status, stdout, stderr } = bangdan(['check', board, '--strict']);
    expect(status, stdout + stderr).toBe(0);
  });

  it('still refuses a change to a sealed figure', () => {
    const copy = writeFiles(scratch(readFiles(BOARD)), {
      'releases/v2.1/scores.tsv': 'model\tpoem\nDamson\t54.9\n',
    });
    const { status, stdout, stderr } = bangdan(['check', copy]);
    expect(status).toBe(1);
    expect(stdout + stderr).toMatch(/sealed/);
  });
});

describe('its exports', () => {
  it.each(RELEASES)('give the same figures and ranks for %s', async (release) => {
    const released = frozenJson(`exports/${release}.json`);
    const today = exported(board, '--release', release);
    expect(wrongLosses(released, today)).toEqual([]);
    const { load, standings } = await nodeApi();
    expect(wrongLosses(released, await standings(await load(board), { release }))).toEqual([]);
  });

  it('give a total the cost of its parts, by question count', () => {
    const rows = exported(board, '--release', 'v1', '--dimension', 'exams');
    const costOf = (name) => rows.find(({ model }) => model === name).cost;
    expect(costOf('Medlar-1')).toBeCloseTo((176 * 12.4 + 35 * 9.1) / 211, 9);
    expect(costOf('Sloe/mini')).toBeUndefined();
  });

  it.each([
    ['v1.csv', '--release v1 --format csv', csvRecords],
    ['v3_dental.csv', '--release v3 --format csv --dimension 口腔', csvRecords],
    ['v1_law_en.md', '--release v1 --format md --dimension law --language en', markdownRows],
    ['v2_overall_zh-CN.md', '--release v2 --format md --dimension overall --language zh-CN', markdownRows],
    ['v3_skills_en.md', '--release v3 --format md --dimension skills --language en', markdownRows],
  ])('keep every cell of %s', (file, flags, parse) => {
    const { stdout } = succeed(['export', board, ...flags.split(' ')]);
    expect(
      wrongLosses(parse(frozen(`exports/${file}`)), parse(stdout), file.endsWith('.md') ? file : ''),
    ).toEqual([]);
  });
});

describe('its site', () => {
  it('serves every URL', () => {
    const urls = frozen('urls.txt').trim().split('\n');
    expect(urls.filter((url) => !fs.existsSync(path.join(site, url)))).toEqual([]);
  });

  it.each([
    ...RELEASES.map((id) => `releases/${id}.json`),
    'releases.json',
    'models.json',
    'dimensions.json',
  ])('keeps all that /api/v1/%s held', (file) => {
    expect(losses(frozenJson(`api/${file}`), JSON.parse(served(`api/v1/${file}`)))).toEqual([]);
  });

  it('keeps all that /api/v1/latest.csv held', () => {
    expect(
      wrongLosses(csvRecords(frozen('api/latest.csv')), csvRecords(served('api/v1/latest.csv'))),
    ).toEqual([]);
  });

  it('keeps the ids in its feeds', () => {
    for (const [file, ids] of Object.entries(frozenJson('feed-ids.json')))
      expect(feedIds(served(file)).sort(), file).toEqual(ids.sort());
  });

  it('shows its own pages, static files and translations', () => {
    expect(served('about/index.html')).toContain('This board is made up');
    expect(served('zh-CN/about/index.html')).toContain('本榜单纯属虚构');
    expect(served('method/index.html')).toContain('No model was run');
    expect(served('files/notes.txt')).toBe(frozen('board/static/files/notes.txt'));
    expect(served('zh-CN/index.html')).toContain('模型一览');
    expect(served('fr/index.html')).toContain('Classement');
  });

  it('chooses between the two forms of a translated plural', () => {
    const changelog = served('fr/changelog/index.html');
    expect(changelog).toContain('1 modèle ajouté');
    expect(changelog).toContain('Première version, avec 5 modèles.');
    expect(changelog).not.toMatch(/1 modèles ajoutés|avec 5 modèle\./);
  });

  it('publishes no text of a private dimension', () => {
    const texts = Object.entries(readFiles(site)).map(([name, bytes]) =>
      String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes),
    );
    expect(texts.some((text) => text.includes('What is 1 + 7?'))).toBe(true);
    expect(texts.some((text) => text.includes('UNPUBLISHED'))).toBe(false);
  });
});

describe('a release file downloaded from 0.1.0', () => {
  it.each(RELEASES)('verifies against the digest cited for %s', (id) => {
    const file = `api/releases/${id}.json`;
    const { status, stderr } = bangdan([
      'verify',
      path.join(FIXTURES, file),
      '--digest',
      frozenJson(file).digest,
    ]);
    expect(status, stderr).toBe(0);
  });
});
