import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boardFiles, parent } from '../support/board.ts';
import { cells, models, useSite, violations } from '../support/browser.ts';
import { scratch } from '../support/files.ts';

const TREES = [
  parent(
    'tasks',
    [
      { id: 'shop', questions: 30 },
      { id: 'fly', questions: 10 },
    ],
    {
      aggregate: 'mean',
      measures: [{ id: 'once' }, { id: 'twice' }],
    },
  ),
  { id: 'lite', track: true },
];
const columns = Object.entries({ context: 'number', inputs: 'tags', logs: 'link', checked: 'flag' }).map(
  ([id, type]) => ({ id, type }),
);
const MODELS = `model,base,released,x-context,x-inputs,x-home
Ant,Core,2026-02,128k,text;image,https://example.org/ant
Bee,Core,2025-12-31,32k,text,https://example.org/bee
Cat,,2026-03-05,,<b>;image,`;
const SCORES = `model,dimension,measure,score,cost,x-logs,x-checked
Ant,shop,once,90,1,https://www.example.org/logs/1,true
Ant,fly,once,70,5,,
Bee,shop,once,60,,javascript:alert(1),false
Bee,fly,once,60,,,
Cat,shop,once,50,,,
Cat,fly,once,30,,,
Ant,shop,twice,20,,,
Ant,fly,twice,10,,,
Bee,shop,twice,55,,,
Bee,fly,twice,45,,,
Cat,lite,,33,,,`;
const RELEASES = {
  v1: { models: MODELS, scores: SCORES, pin: 'groups' },
  v2: { extends: 'v1', scores: 'model,dimension,score\nBee,lite,44' },
};
const site = useSite(() => scratch(boardFiles(TREES, RELEASES, { columns })));
const status = (page) => expect.poll(() => page.locator('.ranking .status').first().textContent());

describe('typed columns', () => {
  const CASES = [
    ['x-context.min=100000', ['Ant'], '1 hidden: context unknown'],
    ['x-inputs=text&x-inputs=image', ['Ant'], '1 of 3'],
    ['x-inputs=<b>', ['Cat'], '1 of 3'],
    ['x-checked=false', ['Bee'], '1 hidden: checked unknown'],
    ['released.max=2026-02-28', ['Ant', 'Bee'], '2 of 3'],
    ['released.min=2026-02-10', ['Cat'], '1 hidden: Released unknown'],
    ['x-home=org/bee', ['Bee'], '1 hidden: home unknown'],
    ['base=Core', ['Ant', 'Bee'], '2 of 3'],
    ['sort=x-context&order=asc', ['Bee', 'Ant', 'Cat'], 'ascending'],
    ['sort=released', ['Cat', 'Ant', 'Bee'], 'descending'],
    ['x-context.min=big&measure=thrice', ['Ant', 'Bee', 'Cat'], 'x-context.min=big, measure=thrice'],
  ];

  test('filter and sort as their type asks, and count what is unknown', async () => {
    const page = await site.open('d/shop/');
    for (const [query, names, said] of CASES) {
      await page.goto(`${site.url}d/shop/?${query}`);
      await status(page).toContain(said);
      expect(await models(page), query).toEqual(names);
    }
  });

  test('link only to the web, and leave the download as the reader chose', async () => {
    const page = await site.open('d/shop/');
    expect(await page.locator('td a[href*=":"]').allTextContents()).toEqual(['example.org']);
    await page.locator('#fact-filters summary').click();
    await page.getByRole('checkbox', { name: 'text', exact: true }).check();
    expect(await violations(page)).toEqual([]);
    await page.locator('#columns summary').click();
    await page.locator('#columns').getByLabel('logs').uncheck();
    expect(new URL(page.url()).search).toBe('?x-inputs=text&hide=x-logs');
    expect(await page.getByText('javascript:alert(1)').isVisible()).toBe(false);
    await page.locator('#download summary').click();
    const [file] = await Promise.all([page.waitForEvent('download'), page.locator('[name=csv]').click()]);
    const lines = fs
      .readFileSync(await file.path(), 'utf8')
      .trim()
      .split(/\r?\n/);
    expect(lines).toEqual([
      'rank,model,release,dimension,score,measure,n,cost,base,released,x-context,x-inputs,x-checked,unsealed',
      '1,Ant,v2,shop,90,once,30,1,Core,2026-02,128000,"text;image",true,true',
      '2,Bee,v2,shop,60,once,30,,Core,2025-12-31,32000,text,false,true',
    ]);
  });
});

test('folding keeps the best entry of a base, and the ranks of the whole ranking', async () => {
  const page = await site.open('');
  await page.getByLabel('Best per base model').check();
  const rows = await cells(page);
  expect(rows.map((row) => row.slice(0, 3))).toEqual([
    ['1', 'Ant', '80.0'],
    ['3', 'Cat', '40.0'],
  ]);
  // (30 × 1 + 10 × 5) / 40
  expect(rows[0][5]).toBe('2');
});

test.each(['', 'v/v1/'])('a base with no score has a page under "%s", linked both ways', async (start) => {
  const page = await site.open(start);
  await page.getByRole('link', { name: 'Core' }).first().click();
  await page.locator('#entries').getByRole('link', { name: 'Bee' }).click();
  await page.locator('.figures').getByRole('link', { name: 'Core' }).waitFor();
  const results = await cells(page, 'table.results');
  expect(results.slice(0, 2).map((row) => row.slice(0, 3))).toEqual([
    ['tasks (once)', '60.0', '2 of 3'],
    ['tasks (twice)', '50.0', '1 of 2'],
  ]);
});

test('a model is new to the track that it joined, and to no other', async () => {
  const page = await site.open('');
  expect(await page.locator('tbody mark').count()).toBe(0);
  await page.locator('.tracks').getByRole('link', { name: 'lite' }).click();
  await expect.poll(() => page.locator('tbody th:has(mark) > a').allTextContents()).toEqual(['Bee']);
});

describe('a measure', () => {
  test('is ranked without scripts, and follows the reader to another dimension', async () => {
    const page = await site.open('v/v1/', { javaScriptEnabled: false });
    await page.locator('.measures').getByRole('link', { name: 'twice' }).click();
    await expect.poll(() => models(page)).toEqual(['Bee', 'Ant']);
    expect(await page.locator('#cite').textContent()).toContain('tasks (twice)');
    expect(await page.locator('.tree a[href$="v/v1/d/tasks/twice/?sort=fly"]').count()).toBe(1);
  });

  test('is chosen by the URL on a ranking, Choose and Compare', async () => {
    const page = await site.open('d/shop/?measure=twice&base=Core');
    await page.waitForURL('**/d/shop/twice/?base=Core');
    await page.goto(`${site.url}choose/?w=shop:1&measure=twice`);
    await expect
      .poll(async () => (await cells(page, '.result table'))[0].slice(0, 3))
      .toEqual(['1', 'Bee', '55.0']);
    await page.goto(`${site.url}compare/?model=Ant&model=Bee&measure=twice`);
    await expect.poll(async () => (await cells(page))[0]).toEqual(['tasks (twice)', '15.0', '50.0']);
  });
});
