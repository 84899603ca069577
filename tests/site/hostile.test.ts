import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import MarkdownIt from 'markdown-it';
import Papa from 'papaparse';
import { beforeAll, describe, expect, it } from 'vitest';
import { pagePath } from '../../src/routes/urls.ts';
import { models, useSite } from '../support/browser.ts';
import { succeed } from '../support/cli.ts';
import { elementsOf } from '../support/crawl.ts';
import { readFiles, ROOT } from '../support/files.ts';
import { hostileBoard, LEAVES, MODELS, nasty, RELEASES } from '../support/hostile.ts';

const SECRET = 'not-for-the-site';
const STRAY = ['.env', 'notes.txt', 'static/.env', 'static/draft.txt~', 'releases/v1/notes.txt'];

let data;
const site = useSite(() => {
  process.env.BANGDAN_TEST_TOKEN = SECRET;
  return (data = hostileBoard(Object.fromEntries(STRAY.map((name) => [name, SECRET]))));
}, ['--base', '/board/']);

/** Elements that the board's text has made, or has given something to run. */
function injected(markup) {
  const runs = ([key, value]) =>
    /^(on|data-hostile)/.test(key) ||
    (/^(href|src|action)$/.test(key) && /^\s*(javascript|data):/i.test(value));
  return elementsOf(markup).filter(
    ({ name, attributes }) =>
      Object.entries(attributes).some(runs) ||
      (name === 'script' && !attributes.src && !/json$/.test(attributes.type)),
  );
}

function expectInertCsv(text) {
  const { data: rows, errors } = Papa.parse(text.replace(/^\uFEFF/, ''), {
    delimiter: ',',
    skipEmptyLines: true,
  });
  expect([errors, new Set(rows.map((row) => row.length)).size]).toEqual([[], 1]);
  expect(rows.flat().filter((cell) => /^[=+\-@\t\r]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
  return rows.flat();
}

/** Renders it as a forge would, and gives the text of its elements. */
function expectInertMarkdown(text) {
  const markdown = new MarkdownIt({ html: true });
  markdown.validateLink = () => true;
  const html = markdown.render(text);
  expect(injected(html)).toEqual([]);
  return elementsOf(html).map((element) => element.text);
}

describe('the files of a hostile board', () => {
  let files;
  const ending = (suffix) => Object.entries(files).filter(([name]) => name.endsWith(suffix));
  beforeAll(() => void (files = readFiles(site.folder)));

  it('have plain names, all inside the output', () => {
    expect(Object.keys(files).filter((name) => !/^[\w./\\-]+$/.test(name))).toEqual([]);
    expect(fs.readdirSync(path.dirname(site.folder))).toEqual(['site']);
  });

  it('are pages in which text stays text, under a policy that allows no other host', () => {
    expect(injected(nasty('unescaped'))).toHaveLength(1);
    expect(ending('.html').length).toBeGreaterThan(50);
    for (const [name, bytes] of ending('.html')) {
      expect(injected(bytes), name).toEqual([]);
      const elements = elementsOf(bytes);
      const policy = elements.find(
        ({ attributes }) => attributes['http-equiv'] === 'Content-Security-Policy',
      );
      expect(policy.attributes.content, name).toMatch(
        /^default-src 'self'(;[a-z-]+( '[a-z-]+'| data:| blob:)+)*$/,
      );
      expect(policy.attributes.content, name).not.toMatch(/script-src[^;]*('unsafe-|:)/);
      for (const { name: tag, text } of elements) if (tag === 'script' && text) JSON.parse(text);
    }
  });

  it('give the names back unchanged in JSON', () => {
    for (const [, bytes] of ending('.json')) JSON.parse(bytes);
    const names = JSON.parse(files[path.normalize('api/v1/models.json')]).map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(MODELS));
    const pinned = elementsOf(files[path.join(pagePath.release(RELEASES[1]), 'index.html')]);
    expect(
      JSON.parse(pinned.find(({ attributes }) => attributes.type === 'application/ld+json').text).name,
    ).toContain(nasty('title'));
  });

  it('hold well-formed feeds whose entries are text', async () => {
    const page = await site.open();
    for (const [name, bytes] of ending('.xml')) {
      const faults = await page.evaluate(
        (xml) => new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('parsererror, img').length,
        String(bytes),
      );
      expect(faults, name).toBe(0);
    }
    const contents = elementsOf(files['feed.xml'], true).filter(({ name }) => name === 'content');
    expect(contents.flatMap(({ text }) => injected(text))).toEqual([]);
    expect(elementsOf(contents[0].text).map(({ text }) => text)).toContain(nasty('notes'));
  });

  it('hold no formula in any CSV', () => {
    expect(ending('.csv').flatMap(([, bytes]) => expectInertCsv(String(bytes)))).toContain(`'${MODELS[0]}`);
  });

  it('hold nothing of the machine that built them', () => {
    const marks = [
      SECRET,
      ROOT,
      data,
      path.dirname(site.folder),
      path.dirname(process.execPath),
      `//${os.hostname()}`,
    ];
    for (const [name, bytes] of Object.entries(files)) {
      const text = String(bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes);
      expect(
        marks.filter((mark) => text.includes(mark) || text.includes(encodeURIComponent(mark))),
        name,
      ).toEqual([]);
    }
  });

  it('export as text', () => {
    expect(expectInertCsv(succeed(['export', data, '--format', 'csv']).stdout)).toContain(`'${MODELS[1]}`);
    expect(expectInertMarkdown(succeed(['export', data, '--format', 'md']).stdout)).toEqual(
      expect.arrayContaining(MODELS),
    );
    expect(expectInertMarkdown(succeed(['diff', ...RELEASES, '--data', data]).stdout).join()).toContain(
      MODELS[0],
    );
  });
});

describe('a hostile board in the browser', () => {
  const expectInert = async (page) => expect(injected(await page.content())).toEqual([]);
  const query = (pairs) => new URLSearchParams(pairs).toString();

  it.each([
    ['the overview', ''],
    [
      'a pinned dimension',
      `zh-CN/${pagePath.release(RELEASES[0])}${pagePath.dimension(LEAVES[0])}?${query({ sort: nasty('sort'), q: 'script' })}`,
    ],
    ['a model', pagePath.model(MODELS[1])],
    ['the changelog', 'changelog/'],
    ['Choose', 'choose/'],
    ['Compare', `compare/?${query(MODELS.slice(0, 3).map((model) => ['model', model]))}`],
    ['Insights', 'insights/'],
    ['Failures', pagePath.failures(RELEASES[1], LEAVES[0], MODELS[0])],
  ])('%s shows it as text, with every section open', async (_name, route) => {
    const page = await site.open(route, { viewport: { width: 1440, height: 4000 } });
    await page.waitForLoadState('networkidle');
    const pending = new Set();
    page.on('request', (request) => pending.add(request));
    for (const end of ['requestfinished', 'requestfailed'])
      page.on(end, (request) => pending.delete(request));
    await page
      .locator('main')
      .getByText(MODELS[1])
      .or(page.locator('main').getByText(MODELS[0]))
      .first()
      .waitFor({ state: 'attached' });
    for (const details of await page.locator('details').elementHandles())
      await details.evaluate((element) => (element.open = true));
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestIdleCallback(drawn))),
    );
    await expect.poll(() => pending.size).toBe(0);
    await expectInert(page);
  });

  it('is ranked, downloaded, copied and cited as text', async () => {
    const page = await site.open();
    expect((await models(page)).sort()).toEqual(MODELS.toSorted());
    await page.click('#download summary');
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download [name=csv]')]);
    expect(download.suggestedFilename()).toMatch(/^[\w.-]+$/);
    expect(expectInertCsv(fs.readFileSync(await download.path(), 'utf8'))).toContain(`'${MODELS[0]}`);

    await page.evaluate(() => navigator.clipboard.writeText(''));
    await page.click('#download [name=markdown]');
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain('|');
    expect(expectInertMarkdown(await copied())).toEqual(expect.arrayContaining(MODELS));

    await page.click('#cite summary');
    await page.locator('#cite select').last().selectOption(MODELS[0]);
    const bibtex = await page.locator('#cite dd', { hasText: /^@\w+\{/ }).textContent();
    const fields = bibtex.split('\n').slice(1, -1);
    expect(fields.join()).toContain('zebra');
    for (const field of fields.filter((line) => !/^\s*(url|doi|eprint|howpublished)\b/.test(line))) {
      expect(field).not.toMatch(/(?<!\\)[%#$&_]/);
    }
    // BibTeX counts every brace, escaped or not.
    for (const field of fields) expect(field.split('{').length, field).toBe(field.split('}').length);
    await expectInert(page);
  });

  it('is found by search as text', async () => {
    const page = await site.open('search/');
    await page.locator('main input').fill('zebra');
    await page.getByRole('option').filter({ hasText: MODELS[0] }).waitFor();
    await expectInert(page);
    await page.keyboard.press('Enter');
    await expect.poll(() => page.locator('h1').textContent()).toBe(MODELS[0]);
  });

  it('shows a wrong answer as text', async () => {
    const page = await site.open(pagePath.failures(RELEASES[1], LEAVES[0], MODELS[0]));
    for (const part of ['=question', '=answer'])
      await page.locator('.case').getByText(nasty(part)).first().waitFor();
    await expectInert(page);
  });
});
