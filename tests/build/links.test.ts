import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { succeed } from '../support/cli.ts';
import { anchorsOf, crawl, keepsRelease, saysItLeaves } from '../support/crawl.ts';
import { SMALL_BOARD } from '../support/faults.ts';
import { ROOT, scratch } from '../support/files.ts';
import { hostileBoard } from '../support/hostile.ts';

/** It pins only groups, renames and removes models, drops a dimension and is corrected. */
const eventful = () =>
  scratch({
    ...SMALL_BOARD,
    'releases/v1/release.json': { date: '2026-01-01', pin: 'groups' },
    'releases/v1/dimensions.json': [
      { id: 'overall', children: ['maths', 'poems', 'chess'].map((id) => ({ id })) },
    ],
    'releases/v1/scores.csv': 'model,maths,poems,chess\nalpha,80,60,1\nbeta,50,70,2\n模型,5,,\n',
    'releases/v2/release.json': { date: '2026-02-01', extends: 'v1', remove: [{ model: 'beta' }] },
    'releases/v2/models.csv': 'model,aliases\nomega,alpha\n',
    'releases/v2.1/release.json': { date: '2026-02-02', extends: 'v2', corrects: 'v2' },
    'releases/v2.1/scores.csv': 'model,maths\ngamma,91\n',
  });
const demo = () => path.join(ROOT, 'examples/demo');

it.each([
  ['the demo', 'https://example.net/', demo],
  ['the demo', 'https://example.net/a/board/', demo],
  ['a board with an eventful history', 'https://example.org/%E6%A6%9C%20%E5%8D%95/', eventful],
  ['a hostile board', 'https://example.org/board/', hostileBoard],
])('%s at %s has no dead link or anchor', (_name, home, board) => {
  const site = scratch();
  succeed(['build', board(), '--out', site, '--site', home]);
  const { dead, followed } = crawl(site, home);
  expect(dead).toEqual([]);
  expect(followed).toEqual(
    expect.arrayContaining(['choose/', 'compare/', 'insights/', 'feed.xml'].map((page) => home + page)),
  );
});

it('the crawl notices a dead link, a dead anchor and a link that leaves the base path', () => {
  const site = scratch({
    'index.html': '<p id="a"><a href="#a"></a><a href="#b"></a><a href="x/"></a><a href="/"></a>',
  });
  expect(crawl(site, 'https://example.org/board/').dead).toEqual(
    ['#b', 'x/', '/'].map((link) => `index.html → ${link}`),
  );
});

it.each([
  ['the demo', demo, 'v1.1', ['', 'zh-CN/']],
  ['a release that pins only groups', eventful, 'v1', ['']],
  ['a corrected release', eventful, 'v2', ['']],
])('every link from %s keeps the release or says that it leaves', (_name, board, release, roots) => {
  const [site, home] = [scratch(), 'https://example.net/board/'];
  succeed(['build', board(), '--out', site, '--site', home]);
  const seen = new Set([`${home}v/${release}/`]);
  const silent = [];
  for (const page of seen) {
    const html = fs.readFileSync(path.join(site, page.slice(home.length), 'index.html'), 'utf8');
    for (const { href, text } of anchorsOf(html, page)) {
      const url = new URL(href);
      if (!href.startsWith(home) || !url.pathname.endsWith('/')) continue;
      const kept = keepsRelease(url, release);
      if (kept && !url.searchParams.has('release')) seen.add(url.origin + url.pathname);
      if (!kept && !saysItLeaves(url, text)) silent.push(`${page}: “${text}” → ${href}`);
    }
  }
  expect(silent).toEqual([]);
  const pages = ['m/', 'coverage/', 'search/'].map((page) => `v/${release}/${page}`);
  // A first release has no changes to show.
  if (release !== 'v1') pages.push(`changelog/${release}/`);
  expect([...seen]).toEqual(
    expect.arrayContaining(pages.flatMap((page) => roots.map((root) => home + root + page))),
  );
});
