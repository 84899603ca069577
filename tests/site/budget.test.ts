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

it('the ranking is in its place before the side tree has arrived', async () => {
  const page = await site.open('d/physician/');
  const { x, width } = await page.locator('main').boundingBox();
  await page.locator('.side').evaluate((side) => side.remove());
  expect(await page.locator('main').boundingBox()).toMatchObject({ x, width });
});

it('the ReLE site has no dead link or anchor', () => {
  const { dead, followed } = crawl(site.folder, 'https://example.org/');
  expect(dead).toEqual([]);
  expect(followed.length).toBeGreaterThan(1000);
});
