import fs from 'node:fs';
import { expect, test } from 'vitest';
import { pagePath } from '../../src/routes/urls.ts';
import { boardFiles, parent } from '../support/board.ts';
import { cells, useSite } from '../support/browser.ts';
import { scratch } from '../support/files.ts';

// The second name ends the isolate that a browser puts around it before it overrides the direction.
const REVERSING = ['ab\u202ecd', 'ef\u2069\u202egh'];
const HEAD = 'model,dimension,score,selfReported,cost\n';
const reversing = REVERSING.map((name, at) => `${name},x,91.${at},true,${at + 1}.5\n${name},y,72.3,,\n`).join(
  '',
);
const site = useSite(() =>
  scratch(
    boardFiles([parent('all', ['x', 'y'], { aggregate: 'mean' }), { id: 'side' }], {
      v1: `${HEAD}Wren,x,40,true,\nWren,y,60,,\nGone,x,50,true,\nGone,y,52,,\nGone,side,11,,`,
      v2: `${HEAD}Wren,x,45,,\nWren,y,60,,\n${reversing}Gone,side,12,,`,
    }),
  ),
);

/** The figures on the page whose first digit is drawn to the right of their last, and how many were looked at. */
function reversedFigures(page) {
  return page.evaluate(() => {
    const [walker, found] = [
      document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT),
      { seen: 0, reversed: [] },
    ];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const boxAt = (offset) => {
        const range = new Range();
        range.setStart(node, offset);
        range.setEnd(node, offset + 1);
        return range.getBoundingClientRect();
      };
      for (const { 0: text, index } of node.data.matchAll(/\d[\d.]*\d|reported/g)) {
        const [first, last] = [boxAt(index), boxAt(index + text.length - 1)];
        if (first.width === 0 || first.top !== last.top) continue;
        found.seen += 1;
        if (first.left > last.left) found.reversed.push(node.data);
      }
    }
    return found;
  });
}

const both = new URLSearchParams(REVERSING.map((name) => ['model', name]));

const PAGES = [
  ['', 'tbody'],
  ['d/x/', 'tbody'],
  ['changelog/', 'main li'],
  ['models/', 'tbody'],
  ['insights/', 'main'],
  [pagePath.model(REVERSING[1]), '.results'],
  [`compare/?${both}`, '#every'],
  ['choose/?w=x:1', '.findings'],
];

test('a name reverses no figure beside it', async () => {
  const page = await site.open();
  for (const [path, ready] of PAGES) {
    await page.goto(site.url + path);
    await page.locator(ready).first().waitFor();
    const { seen, reversed } = await reversedFigures(page);
    expect(reversed, path).toEqual([]);
    expect(seen, path).toBeGreaterThan(2);
  }
});

test('self-reported scores are marked among the leaders, in a trend and in the feed', async () => {
  const page = await site.open();
  expect(await page.locator('.leaders li').first().textContent()).toContain('self-reported');
  await page.goto(site.url + pagePath.model('Wren'));
  expect((await cells(page)).map((row) => row[1])).toEqual(['52.5', '50.0 self-reported']);
  expect(fs.readFileSync(`${site.folder}/feed.xml`, 'utf8')).toContain('last score 51.0 (self-reported)');
});

test('a model that left the ranking keeps its last figures, and its score in a side table', async () => {
  const page = await site.open(pagePath.model('Gone'));
  expect(await page.locator('.figures dd').first().textContent()).toBe('51.0 (self-reported)');
  expect(await page.locator('.results').last().locator('tbody td').first().textContent()).toBe('12.0');
  await page.goto(`${site.url}compare/?model=Gone&model=Wren`);
  expect(await page.locator('#every tr', { hasText: 'side' }).textContent()).toContain(
    '12.0 figures from v2',
  );
});
