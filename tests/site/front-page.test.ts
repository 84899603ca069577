import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { useSite, violations } from '../support/browser.ts';
import { writeFiles } from '../support/files.ts';
import { filesShownIn } from '../support/manual.ts';
import { project } from '../support/project.ts';

const ADDRESS = 'https://example.org/orchard/';
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 200"/>';
const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** The sample's scores under the front page that the manual shows. */
const site = useSite(() => {
  const folder = project();
  fs.rmSync(path.join(folder, 'data/pages'), { recursive: true });
  writeFiles(folder, {
    ...filesShownIn('front-page.md'),
    'data/pages/method.md': '::ranking{dimension=logic top=1}',
    'data/static/teaser.svg': SVG,
    'data/static/steps.svg': SVG,
    'data/static/share.png': Buffer.from(PNG, 'base64'),
  });
  return path.join(folder, 'data');
});
const built = (name) => fs.readFileSync(path.join(site.folder, name), 'utf8');
const texts = async (locator) => (await locator.allTextContents()).map((text) => text.trim());

it('shows the head, the text and each ranking without scripts', async () => {
  const page = await site.open('', { javaScriptEnabled: false });
  expect(await texts(page.locator('h1'))).toEqual(['Orchard: A Fictional Benchmark']);
  expect((await texts(page.locator('.hero li'))).map((text) => text.replace(/\s/g, ''))).toEqual([
    'AppleTeam1,*',
    'PearTeam1,2,*',
    '1NorthLab',
    '2SouthLab',
    '*Equalcontribution',
  ]);
  expect(
    await page
      .locator('.hero .button')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href'))),
  ).toEqual([
    '/orchard/d/',
    'https://example.org/paper',
    'https://example.org/code',
    '/orchard/api/v1/latest.csv',
  ]);
  const [latest, first] = await page.locator('.placed').all();
  expect(await texts(latest.locator('tbody th > a'))).toEqual(['Chestnut-Max', 'Hazelnut-Pro', 'Walnut-70B']);
  expect(await latest.textContent()).toMatch(/Release v2[^]*Not sealed/);
  expect(await first.textContent()).toMatch(/Release v1[^]*Hazelnut-Pro[^]*83\.0[^]*Walnut-70B[^]*78\.6/);
  for (const link of await first.locator('a').all())
    expect(await link.getAttribute('href')).toContain('/v/v1/');
  expect(await page.locator('main').textContent()).toContain('between $5 and $10.');
  expect(await page.locator('main img[width="800"][height="200"]').count()).toBe(2);
  expect(built('method/index.html')).toContain('Chestnut-Max');
});

it('copies its BibTeX, and fits a phone with no accessibility violation', async () => {
  const page = await site.open('?utm_source=letter', { viewport: { width: 390, height: 800 } });
  await page.locator('.prose summary').click();
  expect(await violations(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await page.getByRole('button', { name: 'Copy BibTeX' }).click();
  await page.getByText('Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    'title = {{Orchard: Sums \\& Apples}},\n  author = {Apple Team and Pear Team},',
  );
});

it.each(['?sort=logic', '?access=open', '#m-acorn-7b'])(
  'sends the old link /%s to the overview',
  async (rest) => {
    const page = await site.open(rest);
    await page.waitForURL(`${site.url}d/${rest}`);
    expect(await texts(page.locator('header [aria-current=page]'))).toEqual(['Ranking']);
  },
);

it('tells other sites of both pages and of the share image', () => {
  for (const page of ['', 'd/']) expect(built('sitemap.xml')).toContain(`<loc>${ADDRESS}${page}</loc>`);
  expect(built('sitemap.xml')).not.toContain('/home/');
  expect(built('v/v1/index.html')).toContain('data-latest="/orchard/d/"');
  for (const tag of ['property="og:image"', 'name="twitter:image"'])
    expect(built('d/maths/index.html')).toContain(`${tag} content="${ADDRESS}share.png"`);
});
