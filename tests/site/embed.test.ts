import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { slug } from '../../src/routes/slug.ts';
import { boardFiles, parent } from '../support/board.ts';
import { cells, useSite, violations } from '../support/browser.ts';
import { bangdan, succeed } from '../support/cli.ts';
import { scratch } from '../support/files.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const HEAD = 'model,dimension,measure,score,selfReported\n';
const scores = (rows) =>
  HEAD +
  Object.entries(rows)
    .map(([model, [x, y, own = '']]) => `${model},x,,${x},${own}\n${model},y,,${y},\n`)
    .join('');
const data = scratch(
  boardFiles(
    [
      parent('all', ['x', 'y', { id: 'later', status: 'todo' }], {
        aggregate: 'mean',
        title: { en: 'Overall', 'zh-CN': '总分' },
      }),
      { id: 'qa', measures: [{ id: 'f1' }, { id: 'em' }] },
    ],
    {
      v1: { pin: 'groups', scores: scores({ wren: [40, 60], old: [70, 10, true], gone: [55, 35] }) },
      v2: {
        pin: 'groups',
        scores: `${scores({ wren: [90, 70, true], lark: [50, 70], [MARKUP]: [80, 40], kite: [10, 20] })}wren,qa,f1,30,\nwren,qa,em,20,\nlark,qa,f1,25,\nlark,qa,em,22,\n`,
        models: 'model,aliases\nlark,old\n',
        acknowledge: [{ finding: 'jump', model: 'kite', reason: 'Run on half of the questions' }],
      },
    },
    { languages: ['en', 'zh-CN'] },
  ),
);
const site = useSite(() => data, ['--base', '/board/']);

// Another origin, in another encoding, with a policy that allows only what the manual names.
let body = '';
const host = http.createServer((_, response) => {
  const { origin } = new URL(site.url);
  response.writeHead(200, {
    'content-type': 'text/html; charset=windows-1252',
    'content-security-policy': `default-src 'none'; script-src ${origin}; connect-src ${origin}`,
  });
  response.end(`<!doctype html><html lang="en"><title>Host</title><main>${body}</main>`);
});
beforeAll(() => new Promise((resolve) => host.listen(0, '127.0.0.1', resolve)));
afterAll(() => host.close());

async function hosting(html) {
  body = html;
  const page = await site.visit(`http://127.0.0.1:${host.address().port}/`);
  await page.locator('figure, [role=alert]').first().waitFor();
  return page;
}
const embedded = (attributes) =>
  hosting(
    `<script src="${site.url}api/v1/embed.js" defer></script><bangdan-table ${attributes}></bangdan-table>`,
  );
const rows = async (page) =>
  (await cells(page, 'table')).map((row) => row.map((cell) => cell.replace(/ +/g, ' ')));

describe('<bangdan-table> on another origin', () => {
  it('shows the latest ranking with its caveats and a link back, and sorts it', async () => {
    const page = await embedded('');
    expect(await rows(page)).toEqual([
      ['1', 'wren self-reported', '80.0', '90.0 self-reported', '70.0'],
      ['2', MARKUP, '60.0', '80.0', '40.0'],
      ['2', 'lark', '60.0', '50.0', '70.0'],
      ['4', 'kite 1', '15.0', '10.0 1', '20.0 1'],
    ]);
    const words = await page.locator('figure').textContent();
    for (const each of ['Release v2', 'Not sealed', 'kite: Run on half of the questions'])
      expect(words).toContain(each);
    expect(await page.getByRole('link', { name: 'Made-up board: Full ranking' }).getAttribute('href')).toBe(
      site.url,
    );
    expect(await page.getByRole('link', { name: 'lark' }).getAttribute('href')).toBe(`${site.url}m/lark/`);
    const byY = async () => {
      await page.getByRole('button', { name: /^y/ }).click();
      return (await rows(page)).map((row) => row[4].slice(0, 4));
    };
    expect([await byY(), await byY()]).toEqual([
      ['70.0', '70.0', '40.0', '20.0'],
      ['20.0', '40.0', '70.0', '70.0'],
    ]);
    expect(await violations(page)).toEqual([]);
  });

  it('is under 15 KB, and loads only an index and its ranking', async () => {
    const script = fs.readFileSync(path.join(site.folder, 'api/v1/embed.js'));
    expect(gzipSync(script).length).toBeLessThan(15_000);
    const page = await embedded('dimension="x"');
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(loaded).toEqual(['api/v1/embed.js', 'data/embed.json', 'd/x/'].map((name) => site.url + name));
  });

  it('cuts no tie, takes its colours from variables, and follows a change of attribute', async () => {
    const page = await embedded('top="2"');
    expect((await rows(page)).map(([rank]) => rank)).toEqual(['1', '2', '2']);
    await page.getByText('First 3 of 4').waitFor();
    expect(await page.locator('figure').textContent()).not.toContain('half of the questions');
    await page.evaluate(() => {
      const table = document.querySelector('bangdan-table');
      table.style.setProperty('--bangdan-accent', 'rgb(1, 2, 3)');
      table.setAttribute('lang', 'zh');
    });
    await page.getByText('总分排行榜').waitFor();
    expect(
      await page.getByRole('link', { name: '完整榜单' }).evaluate((link) => getComputedStyle(link).color),
    ).toBe('rgb(1, 2, 3)');
  });

  it.each([
    [
      'release="v1"',
      [
        ['1', 'wren', '50.0', '40.0', '60.0'],
        ['2', 'gone', '45.0', '55.0', '35.0'],
        ['3', 'old self-reported', '40.0', '70.0 self-reported', '10.0'],
      ],
    ],
    [
      'release="v1" dimension="x"',
      [
        ['1', 'old', '70.0 self-reported'],
        ['2', 'gone', '55.0'],
        ['3', 'wren', '40.0'],
      ],
    ],
    ['release="v1" dimension="y" top="1"', [['1', 'wren', '60.0']]],
    [
      'dimension="qa"',
      [
        ['1', 'wren', '30.0'],
        ['2', 'lark', '25.0'],
      ],
    ],
    [
      'dimension="qa" measure="em" release="v2"',
      [
        ['1', 'lark', '22.0'],
        ['2', 'wren', '20.0'],
      ],
    ],
  ])('with %s shows that ranking', async (attributes, expected) => {
    expect(await rows(await embedded(attributes))).toEqual(expected);
  });

  it.each([
    ['release="v9"', 'This leaderboard has no release “v9”.'],
    ['dimension="&lt;b>"', 'Release v2 has no dimension with the id “<b>”.'],
    ['dimension="qa" measure="bleu"', 'This ranking has no measure “bleu”.'],
    ['top="ten"', '“top” must be a whole number from 1, not “ten”.'],
    ['version="v1"', 'There is no attribute “version”. Use dimension, release, measure, top.'],
    ['top="0" lang="zh-CN"', '“top”应为正整数，而不是“0”。'],
  ])('with %s says what is wrong', async (attributes, message) => {
    expect(await (await embedded(attributes)).getByRole('alert').textContent()).toBe(message);
  });

  it('says that a dimension is not measured, and that a request failed', async () => {
    const page = await embedded('dimension="later"');
    await page.getByText('not a score of zero').waitFor();
    await page.route('**/d/x/', (route) => route.abort());
    await page.evaluate(() => document.querySelector('bangdan-table').setAttribute('dimension', 'x'));
    expect(await page.getByRole('alert').textContent()).toBe(
      `The leaderboard could not be loaded from ${site.url}`,
    );
  });
});

describe('a badge', () => {
  const said = (model) =>
    /<title>(.*?)<\/title>/.exec(
      fs.readFileSync(path.join(site.folder, `api/v1/badges/${slug(model)}.svg`), 'utf8'),
    )[1];

  it.each([
    ['wren', '#1 of 4 · 80.0 (self-reported) · v2 · unsealed'],
    ['old', '#2 of 4 · 60.0 · v2 · unsealed'],
    ['kite', '#4 of 4 · 15.0 · see notes · v2 · unsealed'],
    ['gone', 'removed in v2'],
  ])('of %s says %s', (model, message) => expect(said(model)).toBe(`Made-up board: ${message}`));
});

describe('export --format html', () => {
  it('is a table with its caveats and no script, in which names stay text', async () => {
    const page = await hosting(succeed(['export', data, '--format', 'html', '--dimension', 'x']).stdout);
    expect(await rows(page)).toEqual([
      ['1', 'wren (self-reported)', '90.0', ''],
      ['2', MARKUP, '80.0', ''],
      ['3', 'lark', '50.0', ''],
      ['4', 'kite', '10.0', 'Note 1'],
    ]);
    expect(await page.locator('figure').innerText()).toMatch(
      /x ranking.*half of the questions.*Release v2.*Not sealed/s,
    );
    expect(await page.locator('script, img').count()).toBe(0);
  });

  it('refuses a dimension with no scores', () => {
    const { status, stderr } = bangdan(['export', data, '--format', 'html', '--dimension', 'later']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('"later" has no scores in release "v2"')]);
  });
});

describe('the Share menu', () => {
  async function copied(page, name) {
    await page.getByRole('button', { name: `Copy ${name}` }).click();
    return page.evaluate(() => navigator.clipboard.readText());
  }

  it('gives a ranking’s snippets, which work in another page', async () => {
    const page = await site.open('d/qa/em/?q=wren');
    await page.locator('#share summary').click();
    const [tag, html] = [
      await copied(page, 'A table that stays at v2'),
      await copied(page, 'The rows shown'),
    ];
    expect(await violations(page)).toEqual([]);
    const saving = page.waitForEvent('download');
    await page.locator('#share').getByRole('button', { name: 'Download' }).click();
    expect(fs.readFileSync(await (await saving).path(), 'utf8')).toMatch(/^<svg.*wren.*v\/v2\/d\/qa\/em\//s);
    expect(await rows(await hosting(tag))).toEqual([
      ['1', 'lark', '22.0'],
      ['2', 'wren', '20.0'],
    ]);
    const plain = await hosting(html);
    expect(await rows(plain)).toEqual([['2', 'wren', '20.0']]);
    await plain.getByText('1 of 2 models').waitFor();
  });

  it('gives a model’s badge', async () => {
    const page = await site.open('m/wren/');
    await page.locator('#share summary').click();
    expect(await copied(page, 'A badge, as Markdown')).toBe(
      `[![Made-up board: wren](${site.url}api/v1/badges/wren.svg)](${site.url}m/wren/)`,
    );
    await page.waitForFunction(() => document.querySelector('#share img').naturalWidth > 100);
  });
});

it('offers a copy of a download in WeChat, which would save nothing', async () => {
  const page = await site.open('d/y/', { userAgent: 'Mozilla/5.0 (iPhone) MicroMessenger/8.0.50' });
  await page.locator('#download summary').click();
  await page.getByRole('button', { name: 'This table as CSV' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Copy' }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^rank,model,.*\n1,lark,v2,y,70/s,
  );
  expect(await violations(page)).toEqual([]);
});
