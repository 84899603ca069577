import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { BUDGET, weigh } from '../../scripts/bench/weigh.mjs';
import { useSite } from '../support/browser.ts';
import { crawl } from '../support/crawl.ts';

const site = useSite('data', ['--site', 'https://example.org/']);

/** The dimension page under `root` whose HTML is largest when gzipped. */
function heaviest(root) {
  const pages = fs.readdirSync(path.join(site.folder, root)).map((name) => `${root}${name}/`);
  const sizes = pages.map(
    (page) => gzipSync(fs.readFileSync(path.join(site.folder, page, 'index.html'))).length,
  );
  return pages[sizes.indexOf(Math.max(...sizes))];
}

it.each([
  ['d/', 1440],
  ['zh-CN/d/', 390],
  ['v/v5.10.10/d/', 1440],
])('the heaviest ReLE page under %s keeps its budget and holds still at %i px', async (root, width) => {
  const page = await site.open('assets/favicon.svg', { viewport: { width, height: 900 } });
  const { total, script, shift } = await weigh(page, site.url + heaviest(root));
  expect(script).toBeGreaterThan(1000);
  expect.soft(script).toBeLessThanOrEqual(BUDGET.script);
  expect.soft(total).toBeLessThanOrEqual(BUDGET.total);
  expect.soft(shift).toBeLessThan(BUDGET.shift);
});

const PHONE = { viewport: { width: 390, height: 800 } };

/** Whether each of the elements lies wholly on the first screen. */
const onScreen = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    all.map((element) => {
      const { left, right, bottom, width } = element.getBoundingClientRect();
      return width > 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight;
    }),
  );

it.each(['', 'zh-CN/d/reasoning/'])('/%s shows ten rows and a chart at 1440 × 900', async (where) => {
  const page = await site.open(where);
  expect(await onScreen(page, '#charts, .ranking tbody tr:nth-child(10) > th')).toEqual([true, true]);
});

it('the overview shows eight domains, time and cost at 1280 px', async () => {
  const page = await site.open('', { viewport: { width: 1280, height: 900 } });
  expect(await onScreen(page, 'th.part, th[data-key=latency], th[data-key=cost]')).toEqual(
    Array(10).fill(true),
  );
  expect(await page.locator('.frame').evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);
});

it('the overview’s chart names all eight models on the frontier', async () => {
  const page = await site.open('');
  await page.locator('#charts svg').waitFor();
  expect(await page.locator('#charts text[fill="var(--ink)"]:not(.mark)').count()).toBe(8);
});

it('the changelog opens with who was added, and has its chart after that', async () => {
  const page = await site.open('changelog/');
  expect(await page.locator('.changes summary').first().textContent()).toMatch(/^Models added/);
  expect(await onScreen(page, '.entry:first-of-type .changes > :first-child, .graph')).toEqual([true, false]);
});

it('the map of coverage has all 110 dimensions on one screen, and says each state in words', async () => {
  const page = await site.open('coverage/');
  expect(await onScreen(page, '.map a')).toEqual(Array(110).fill(true));
  expect(await page.locator('.map a[title=TODO]').count()).toBe(15);
  expect(await page.locator('.map a[title^="No scores"]').allInnerTexts()).toEqual(['Mental health']);
});

it.each(['', 'zh-CN/d/dental/', 'zh-CN/d/medical/', 'd/medical/'])(
  'a phone opens /%s on five names with their scores',
  async (where) => {
    const page = await site.open(where, PHONE);
    expect((await page.locator('.ranking tbody tr').first().boundingBox()).y).toBeLessThanOrEqual(320);
    expect(await onScreen(page, '.ranking tbody tr:nth-child(-n+5) > :is(th, td[style])')).toEqual(
      Array(10).fill(true),
    );
    expect(await onScreen(page, '.opening .facts > :not([href="#rule"])')).not.toContain(false);
    const tops = await page
      .locator('.sections a')
      .evaluateAll((links) => links.map((link) => link.offsetTop));
    expect(new Set(tops).size).toBe(1);
    await page.locator('#tree summary').click();
    expect(await onScreen(page, '.tree > ul:first-child > li > a')).toEqual([true]);
  },
);

it.each([
  ['choose/?w=education:1&w=finance:1', 'td.of-bill'],
  ['compare/?model=qwen3.7-max&model=gpt-5.5&model=kimi-k2.6&model=qwen3.7-plus', 'td.gap'],
])('a phone shows the last word of /%s without scrolling sideways', async (where, cell) => {
  const page = await site.open(where, PHONE);
  const { x, width } = await page.locator(cell).first().boundingBox();
  expect(x + width).toBeLessThanOrEqual(390);
});

it('a chosen theme overrides the system’s, and is in place before the next page’s body', async () => {
  const page = await site.open('method/', { colorScheme: 'dark' });
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const [dark, light] = ['rgb(17, 20, 24)', 'rgb(255, 255, 255)'];
  expect(await paper()).toBe(dark);
  await page.getByRole('button', { name: 'Switch to light' }).click();
  expect(await paper()).toBe(light);
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (document.body) globalThis.firstPaper ??= getComputedStyle(document.body).backgroundColor;
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.reload();
  expect(await page.evaluate(() => globalThis.firstPaper)).toBe(light);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.getByRole('button', { name: 'Switch to dark' }).click();
  expect(await paper()).toBe(dark);
  await page.emulateMedia({ media: 'print' });
  expect(await paper()).toBe(light);
  await page.emulateMedia({ media: 'screen' });
  await page.getByRole('button', { name: 'Follow the system' }).click();
  expect(await paper()).toBe(light);
});

it('the ReLE site has no dead link or anchor', () => {
  const { dead, followed } = crawl(site.folder, 'https://example.org/');
  expect(dead).toEqual([]);
  expect(followed.length).toBeGreaterThan(1000);
});
