import { describe, expect, test } from 'vitest';
import { useSite, violations } from '../support/browser.ts';
import { readFiles, ROOT, scratch } from '../support/files.ts';

const extras = {
  'pages/about.en.md': '# About\n\nA [link](/method/).',
  'pages/about.zh-CN.md': '# 关于\n\n一个[链接](/method/)。',
  'releases/v1.2.1/release.json': { date: '2026-05-21', corrects: 'v1.2', extends: 'v1.2' },
};
const site = useSite(() => scratch({ ...readFiles(`${ROOT}/examples/demo`), ...extras }));

/** Opens something over the page, and names it: what it covers is checked without it. */
const open = (selector, overlay, ready) => async (page) => {
  await page.locator(selector).first().click();
  await page.locator(`${overlay} ${ready}`).first().waitFor();
  return overlay;
};
const follow = (selector) => async (page) => {
  await page.goto(
    await page
      .locator(selector)
      .last()
      .evaluate((link) => link.href),
  );
};

/** Every kind of page, and what opens over it. Choose, Compare, Insights and Failures have their own tests. */
const STATES = [
  [''],
  ['d/'],
  ['d/arithmetic/?access=open'],
  ['v/v1.2/'],
  ['d/logic/', open('tbody input', '.tray', 'b')],
  ['d/reasoning/', open('#cite summary', '#cite', 'button')],
  ['d/idioms/', open('[data-finder=pick]', '#finder', '[role=option]')],
  ['v/v1.1/', open('#versions summary', '#versions', 'small')],
  ['coverage/'],
  ['coverage/', follow('[data-state=todo] a')],
  ['models/'],
  ['models/', follow('tbody th > a')],
  ['changelog/?from=v1.0&to=v1.2', (page) => page.locator('#comparison h2').waitFor()],
  ['changelog/v1.1/'],
  ['search/?q=o', (page) => page.locator('[role=option]').first().waitFor()],
  ...['v/', 'method/', 'submit/', 'about/', 'nowhere/'].map((path) => [path]),
];

/** The text and labels on the page that are not marked as being in another language, or as code. */
function unmarkedText() {
  const copy = document.body.cloneNode(true);
  for (const node of copy.querySelectorAll('[lang], code, pre, script, noscript, #cite dd, #cite option'))
    node.remove();
  const walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
  const texts = [...copy.querySelectorAll('[placeholder]')].map((node) => node.placeholder);
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  return texts.join('\n');
}

const FOREIGN = { '': /.*\p{Script=Han}.*/gu, 'zh-CN/': /.*\b[a-z]{2,} [a-z]{2,}\b.*/g };

describe.each(Object.keys(FOREIGN))('under /%s', (root) => {
  test.each(STATES.map(([path, act]) => [path, act]))(
    '/%s passes WCAG 2.2 AA in both themes, keeps to its language and fits a phone',
    async (path, act) => {
      const page = await site.open(root + path);
      const overlay = await act?.(page);
      expect(await violations(page, overlay)).toEqual([]);
      expect((await page.evaluate(unmarkedText)).match(FOREIGN[root])).toBeNull();
      await page.emulateMedia({ colorScheme: 'dark' });
      await page.setViewportSize({ width: 390, height: 844 });
      await expect
        .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
        .toBeLessThanOrEqual(390);
      expect(await violations(page, overlay)).toEqual([]);
    },
  );
});

test('the keyboard alone skips to the content, filters, sorts and cites', async () => {
  const page = await site.open('d/arithmetic/');
  const tabTo = async (selector) => {
    for (
      let presses = 0;
      presses < 40 && !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector));
      presses += 1
    ) {
      await page.keyboard.press('Tab');
    }
  };
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement.closest('main') !== null)).toBe(true);
  await tabTo('[name=q]');
  await page.keyboard.type('oolong');
  await tabTo('#cite summary');
  await page.keyboard.press('Enter');
  await page.locator('#cite button').first().waitFor();
  await page.keyboard.press('Escape');
  await tabTo('th.model button');
  await page.keyboard.press('Space');
  await expect
    .poll(() => page.locator('.ranking [role=status]').first().textContent())
    .toMatch(/^2 of \d+ models · sorted by Model, ascending/);
});
