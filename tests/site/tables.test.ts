import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boardFiles, parent } from '../support/board.ts';
import { cells, models, useSite } from '../support/browser.ts';
import { exported } from '../support/cli.ts';
import { scratch } from '../support/files.ts';

const ODD = ['通义千问, "Max"', '=1+1'];
const TREES = [
  parent('all', ['x', 'y'], { aggregate: 'mean' }),
  parent('errors', ['typos'], { metric: { name: 'Error rate', better: 'lower' } }),
  parent('odd', [{ id: '中药学（士）', title: '口腔修复科主治医师' }], { aggregate: 'none' }),
  { id: 'crowd' },
];
const CROWD = Array.from({ length: 1200 }, (_, index) => `Made-up ${index},crowd,${index / 20}`).join('\n');
const RELEASES = {
  v1: { tree: [...TREES, { id: 'dropped' }], scores: 'model,x,y,dropped\nOld name,50,50,5\nB,10,10,' },
  v2: {
    tree: [...TREES, { id: 'dropped' }],
    extends: 'v1',
    models: 'model,aliases\nA,Old name',
    scores: 'model,x\nB,12',
    pin: 'groups',
  },
  'v2.1': { corrects: 'v2', extends: 'v2', scores: 'model,x\nB,14' },
  v3: {
    scores:
      'model,all,x,y,typos,中药学（士）\nA,60,9.5,90,2,\nB,,N/A,90,9,\nC,,80,50,,\nD,,/,40,,\nE,,100,70,,\nF,,0,10,,\n"通义千问, ""Max""",,,,,70.25\n=1+1,,,,,60',
    models: 'model,parameters,x-region\nA,7,East\nB,70,West',
    acknowledge: [{ finding: 'total', model: 'A', dimension: 'all', reason: 'Printed so by the publisher.' }],
  },
};
const site = useSite(() =>
  scratch({
    ...boardFiles(TREES, RELEASES),
    'releases/v3/scores/crowd.csv': `model,dimension,score\n${CROWD}`,
  }),
);

describe('a table', () => {
  test('sorts numerically, with the gaps last both ways', async () => {
    const page = await site.open('?sort=x');
    const column = async () => (await cells(page)).map((row) => row[3]);
    expect(await column()).toEqual(['100.0', '80.0', '9.5', '0.0', '–', '–']);
    await page.getByRole('button', { name: 'x', exact: true }).press('Enter');
    expect(await column()).toEqual(['0.0', '9.5', '80.0', '100.0', '–', '–']);
  });

  test('lists an incomplete model last, with no rank and its count of parts', async () => {
    expect((await cells(await site.open())).at(-2)).toEqual(['–', 'B 1 of 2', '–', '–', '90.0', '70B']);
  });

  test('says how many rows a filter hides for want of a fact', async () => {
    const page = await site.open('d/y/?q=&size=10');
    expect(await models(page)).toEqual(['A']);
    await expect
      .poll(() => page.locator('.ranking .status').textContent())
      .toContain('4 hidden: size unknown');
    await page.getByRole('button', { name: 'Clear filters' }).click();
    await page.selectOption('[name=x-region]', 'West');
    expect(await models(page)).toEqual(['B']);
  });

  test('ignores stale state in its URL, and says so', async () => {
    const page = await site.open('?sort=gone&size=11');
    expect(await models(page)).toHaveLength(6);
    await expect
      .poll(() => page.locator('.ranking .status').textContent())
      .toContain('Ignored in the link: size=11, sort=gone');
  });

  test('gives the lower error rate the lead, the longer bar and the tint', async () => {
    const page = await site.open('d/errors/');
    expect(await models(page)).toEqual(['A', 'B']);
    expect(
      await page.locator('td[style]').evaluateAll((all) => all.map((cell) => cell.getAttribute('style'))),
    ).toEqual(['--v:98', '--v:91']);
    expect(await page.locator('td.best').allTextContents()).toEqual(['2.0']);
  });

  test('shows an acknowledged finding as a footnote', async () => {
    const page = await site.open();
    await page.getByRole('link', { name: 'Note 1' }).click();
    expect(await page.locator(':target').textContent()).toBe('A · all: Printed so by the publisher.');
  });

  test.each(['folder', 'leaf'])('downloads from a %s as text that imports back unchanged', async (name) => {
    const page = await site.open('d/odd/');
    if (name === 'leaf') await page.locator('.parts a:has([lang])').click();
    await page.waitForLoadState();
    await page.locator('#download summary').click();
    const [download] = await Promise.all([page.waitForEvent('download'), page.locator('[name=csv]').click()]);
    const bytes = fs.readFileSync(await download.path());
    expect(bytes.toString()).toMatch(/^\uFEFF[^]*'=1\+1/);
    const rows = exported(`${scratch({ 'back.csv': bytes })}/back.csv`).map(({ model, dimension, score }) => [
      model,
      dimension,
      score,
    ]);
    expect(rows).toEqual([
      [ODD[0], '中药学（士）', 70.25],
      [ODD[1], '中药学（士）', 60],
    ]);
  });

  test('of very many models draws the rest on request, and filters among them all', async () => {
    const page = await site.open('d/crowd/');
    expect(await models(page)).toHaveLength(1000);
    await page.getByRole('button', { name: 'Show all 1200' }).click();
    await expect.poll(() => page.locator('tbody tr').count()).toBe(1200);
    await page.fill('[name=q]', 'up 1199');
    expect(await models(page)).toEqual(['Made-up 1199']);
  });

  test('sorted from far down, by its sticky header, shows its new first row', async () => {
    const page = await site.open('d/crowd/');
    await page.locator('.frame[data-fit=page]').waitFor();
    await page.locator('tbody tr').nth(300).scrollIntoViewIfNeeded();
    await page.locator('th.main button').evaluate((button) => button.click());
    await expect.poll(() => page.locator('tbody tr').count()).toBe(1000);
    const { y } = await page.locator('tbody tr', { hasText: /Made-up 0\s*0\.0$/ }).boundingBox();
    expect(y > 0 && y < 900).toBe(true);
  });

  test('carries ticked models to the next table, and on to Compare', async () => {
    const page = await site.open('d/x/');
    await page.getByRole('checkbox', { name: 'Compare A' }).check();
    await page.goto(`${site.url}d/y/`);
    await page.getByRole('checkbox', { name: 'Compare D' }).check();
    expect(await page.getByRole('link', { name: 'Compare 2 models' }).getAttribute('href')).toBe(
      '/compare/?model=A&model=D&release=v3',
    );
  });
});

describe('search', () => {
  test.each(['修复科', '科主治', '腔修', '修复科主治医'])('finds a Chinese title by %s', async (query) => {
    const page = await site.open(`search/?q=${query}`);
    expect(await page.getByRole('option').first().textContent()).toContain('口腔修复科主治医师');
  });

  test('lets an input method have its Enter', async () => {
    const page = await site.open();
    await page.keyboard.press('/');
    await page.keyboard.type('crowd');
    await page.locator('#finder [role=option]').waitFor();
    const session = await page.context().newCDPSession(page);
    await session.send('Input.imeSetComposition', { text: ' ', selectionStart: 1, selectionEnd: 1 });
    await page.locator('#finder input').dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    await session.send('Input.insertText', { text: '口腔' });
    await expect.poll(() => page.locator('#finder [role=status]').textContent()).toContain('crowd口腔');
    expect([page.url(), await page.locator('#finder input').inputValue()]).toEqual([site.url, 'crowd口腔']);
  });
});

describe('releases', () => {
  test('a renamed model’s old URL leads to its whole history', async () => {
    const page = await site.open('v/v1/');
    await page.locator('tbody').getByRole('link', { name: 'Old name' }).click();
    await page.getByRole('link', { name: 'This model’s history and latest release' }).click();
    await page.waitForURL(/\/m\/a--\w+\/$/);
    expect((await cells(page)).at(-1)).toEqual(['v1', '50.0', '1', 'as Old name']);
  });

  test('a corrected one keeps its figures and links the correction', async () => {
    const page = await site.open('v/v2/');
    expect((await cells(page))[1].slice(2)).toEqual(['11.0', '12.0 2', '10.0 2']);
    await page.getByRole('link', { name: 'See the correction, v2.1' }).click();
    await expect.poll(async () => (await cells(page))[1][2]).toBe('12.0');
    expect(await page.locator('.head').textContent()).toMatch(
      /Not sealed: these figures may still change\.Corrects v2/,
    );
  });

  test('where only groups are pinned, a leaf is cited as its parent’s page sorted by it', async () => {
    const page = await site.open('d/x/');
    await page.locator('#versions summary').click();
    await page.locator('#versions a', { hasText: 'v2.1' }).click();
    await page.waitForURL(`${site.url}v/v2.1/d/all/?sort=x`);
    await page.locator('#cite summary').click();
    await expect.poll(() => page.locator('#cite dd a').textContent()).toBe(page.url());
    expect(fs.existsSync(`${site.folder}/v/v2.1/d/x`)).toBe(false);
  });

  test('a dropped dimension’s URL leads to its last figures', async () => {
    const page = await site.open('d/dropped/');
    await page.getByRole('link', { name: 'Its last figures are in v2.1' }).click();
    await expect.poll(() => models(page)).toEqual(['A']);
  });

  test('the feed is Atom, newest first', async () => {
    const page = await site.open();
    const titles = await page.evaluate(
      (xml) =>
        [
          ...new DOMParser().parseFromString(xml, 'application/xml').querySelectorAll('feed > entry > title'),
        ].map((title) => title.textContent),
      fs.readFileSync(`${site.folder}/feed.xml`, 'utf8'),
    );
    expect(titles.slice(1)).toEqual([
      'v2.1: 1 score changed',
      'v2: 1 score changed; 1 model renamed',
      'v1: The first release, with 2 models.',
    ]);
  });
});
