import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { useSite } from '../support/browser.ts';
import { succeed } from '../support/cli.ts';
import { readFiles, writeFiles } from '../support/files.ts';
import { filesShownIn } from '../support/manual.ts';
import { project } from '../support/project.ts';

const ADDRESS = 'https://example.org/board/';
let source;

/** The sample board with every file that the manual shows, by the name that introduces it. */
function customised() {
  const folder = project();
  writeFiles(folder, {
    ...filesShownIn('customising.md'),
    'data/static/logo.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><circle cx="4" cy="4" r="4"/></svg>',
    'data/static/papers/报告 1.txt': 'Report',
    'data/pages/method.md': '# How we test\n\nEach model gets <b>one</b> attempt.\n',
  });
  return (source = path.join(folder, 'data'));
}

const site = useSite(customised);
const built = (name) => fs.readFileSync(path.join(site.folder, name), 'utf8');
const style = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);

it('shows the logo, accent, style sheet, notice, footer and links under the base path', async () => {
  const page = await site.open('d/maths/');
  expect(await page.locator('.brand img').evaluate((image) => image.naturalWidth)).toBe(8);
  expect(await style(page.locator('h1'), 'fontFamily')).toBe('Georgia, serif');
  const colours = await page
    .locator('a')
    .evaluateAll((links) => links.map((link) => getComputedStyle(link).color));
  expect(colours).toContain('rgb(138, 28, 34)');
  expect(await page.locator('.banner').textContent()).toBe('Scores are provisional.');
  expect(await page.locator('footer').textContent()).toContain('Run by volunteers.');
  expect(await page.locator('footer').getByRole('link', { name: 'Paper' }).getAttribute('href')).toBe(
    '/board/paper.pdf',
  );
  expect(await (await fetch(`${site.url}papers/报告 1.txt`)).text()).toBe('Report');
});

it('publishes Markdown pages in each language, and keeps their HTML as text', async () => {
  const page = await site.open();
  await page.locator('header').getByRole('link', { name: 'About us' }).click();
  expect(await page.locator('main').getByRole('link', { name: 'the method' }).getAttribute('href')).toBe(
    '/board/method/',
  );
  expect(built('zh-CN/about/index.html')).toContain('本榜单是虚构的示例');
  expect(built('fr/about/index.html')).toContain('About us');
  expect(built('method/index.html')).toContain('Each model gets &lt;b&gt;one&lt;/b&gt; attempt.');
});

it('adds a language from one file, and warns of what it lacks', async () => {
  const page = await site.open('d/maths/');
  await page.getByRole('link', { name: 'Français' }).click();
  await page.waitForURL(`${site.url}fr/d/maths/`);
  expect(await page.locator('html').getAttribute('lang')).toBe('fr');
  expect(await page.locator('header').getByRole('link', { name: 'Classement', exact: true }).count()).toBe(1);
  expect(succeed(['check', source]).stderr).toMatch(/^\S*fr\.json:1: note \[untranslated\][^\n]*\n$/);
});

it('tells search engines what is ranked, where, and in which languages', async () => {
  const page = await site.open('zh-CN/d/maths/');
  const all = (selector, name) =>
    page.locator(selector).evaluateAll((tags, key) => tags.map((tag) => tag.getAttribute(key)), name);
  expect(await page.title()).toMatch(/数学.*果园榜单/);
  expect(await all('meta[name=description]', 'content')).toEqual([expect.stringContaining('数学')]);
  expect(await all('link[rel=canonical]', 'href')).toEqual([`${ADDRESS}zh-CN/d/maths/`]);
  expect(await all('link[hreflang]', 'href')).toEqual(
    expect.arrayContaining(['', 'zh-CN/', 'fr/'].map((root) => `${ADDRESS}${root}d/maths/`)),
  );
  const listed = [...built('sitemap.xml').matchAll(/<loc>(.*?)<\/loc>/g)].map(
    ([, url]) => `${url.replace(ADDRESS, '')}index.html`,
  );
  expect(listed).toContain('fr/d/maths/index.html');
  expect(Object.keys(readFiles(site.folder))).toEqual(expect.arrayContaining(listed));
});

it.each(['', 'zh-CN/', 'fr/'])(
  'describes a dataset at /%s in the 50 characters that search engines ask for',
  (root) => {
    const [, json] = /ld\+json">(.*?)<\/script>/.exec(built(`${root}v/v1/d/maths/index.html`));
    expect(JSON.parse(json).description.length).toBeGreaterThanOrEqual(50);
  },
);

it('prints the table and the notice in ink on white, without the navigation', async () => {
  const page = await site.open('', { colorScheme: 'dark' });
  await page.emulateMedia({ media: 'print' });
  const visible = (selector) => page.locator(selector).first().isVisible();
  expect(await Promise.all(['main table', '.banner', 'header nav'].map(visible))).toEqual([
    true,
    true,
    false,
  ]);
  expect(await style(page.locator('body'), 'backgroundColor')).toBe('rgb(255, 255, 255)');
});

it('exports a table for a README in any of its languages', () => {
  const { stdout } = succeed([
    'export',
    source,
    '--format',
    'md',
    '--dimension',
    'maths',
    '--language',
    'zh-CN',
  ]);
  expect(stdout).toMatch(/^## 数学/);
  expect(stdout).toMatch(/^\| 1 \| Chestnut-Max \|.* 88\.2 \|/m);
});
