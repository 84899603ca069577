import { createHash } from 'node:crypto';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { Archive } from '../../src/site/scripts/failures/archive.ts';
import { useSite, violations } from '../support/browser.ts';
import { succeed } from '../support/cli.ts';
import { readFiles, ROOT, scratch } from '../support/files.ts';
import { itemBoard } from '../support/library.ts';
import { violationsInBothThemes } from '../support/themes.ts';
import { png } from '../support/tools.ts';

const LOADED = '.cases[aria-busy="false"]';
const shown = (page) =>
  expect.poll(
    () =>
      page
        .locator(`${LOADED} .case h2`)
        .allTextContents()
        .then((titles) => titles.map((title) => title.split(' ')[1])),
    { timeout: 20_000 },
  );

describe('the demo’s failure library', () => {
  const site = useSite('examples/demo', ['--base', '/board/']);

  it('leads from a score to its failures, and on to one case’s permanent link', async () => {
    const page = await site.open('d/arithmetic/');
    await page.locator('a[href*="failures/?"][href*="Crane+3"]').first().click();
    await shown(page).toEqual(['a07', 'a10']);
    expect(await page.locator('.found p').textContent()).toBe('Paper Crane 3 missed 2 of 20 questions.');
    await page.getByRole('link', { name: 'Question a10' }).click();
    await shown(page).toEqual(['a10']);
    expect(page.url()).toContain('release=v1.3');
    expect((await page.locator('.answers .passage').allTextContents()).slice(0, 2)).toEqual(['84', '85']);
    await page.goto(page.url().replace(/at=\d+/, 'at=2'));
    await shown(page).toEqual(['a10']);
  });

  it('keeps filters in the URL, and goes back through them', async () => {
    const page = await site.open('failures/');
    await page.getByRole('button', { name: 'Key in doubt' }).click();
    await shown(page).toEqual(['a07']);
    await page.getByLabel('Tag').selectOption('time');
    await shown(page).toEqual([]);
    await page.reload();
    await page.getByText('No question matches.').waitFor();
    await page.goBack();
    await shown(page).toEqual(['a07']);
  });

  it('searches for part of a Chinese word, but not while it is being composed', async () => {
    const page = await site.open('zh-CN/failures/?dimension=idioms');
    const box = page.getByLabel('搜索题目和回答');
    await box.focus();
    const input = await page.context().newCDPSession(page);
    await page.clock.install();
    await input.send('Input.imeSetComposition', { text: 'zhudai', selectionStart: 6, selectionEnd: 6 });
    await page.clock.runFor(5000);
    expect([await box.inputValue(), page.url()]).toEqual(['zhudai', expect.not.stringContaining('q=')]);
    await input.send('Input.insertText', { text: '株待' });
    await shown(page).toEqual(['i02']);
    expect([await box.inputValue(), await page.locator('.case mark').textContent()]).toEqual([
      '株待',
      '株待',
    ]);
  });

  it('downloads what the command prints', async () => {
    const page = await site.open('failures/?release=v1.0&dimension=logic&model=Oolong-7B');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Download' }).click(),
    ]);
    const { stdout } = succeed([
      'failures',
      path.join(ROOT, 'examples/demo'),
      '--release',
      'v1.0',
      '--dimension',
      'logic',
      '--model',
      'Oolong-7B',
    ]);
    expect([fs.readFileSync(await download.path(), 'utf8'), stdout.includes('"item":"l01"')]).toEqual([
      stdout,
      true,
    ]);
  });

  it.each([
    ['release=v9', 'There is no release “v9”'],
    ['dimension=writing', 'no questions on record for “writing”'],
    ['model=Schoolchildren', 'does not mean that it missed none'],
    ['item=zz', 'There is no question “zz”'],
    ['dimension=held-out&item=h01', 'questions are private'],
  ])('explains a link with %s', async (query, words) => {
    const page = await site.open(`failures/?${query}`);
    await page.getByText(words).waitFor();
    expect(await page.locator('.case').count()).toBe(0);
  });

  it('names a view or a second model that it does not know, and shows the rest', async () => {
    const page = await site.open('failures/?view=odd&model=Paper+Boat&model=Ghost');
    await page.getByText('Ignored in the link: view=odd, model=Ghost').waitFor();
    await page.getByText('Paper Boat missed 7 of 20 questions.').waitFor();
  });

  it('has no private text in any file', () => {
    const files = Object.entries(readFiles(site.folder)).map(([name, bytes]) => [
      name,
      bytes[0] === 0x1f ? gunzipSync(bytes) : bytes,
    ]);
    const holding = (text) => files.filter(([, bytes]) => bytes.includes(text)).length;
    expect([holding('Secret question'), holding('What is 7 × 8?')]).toEqual([0, 1]);
  });

  it.each([
    ['', 1440],
    ['zh-CN/', 390],
  ])('is accessible in both themes and does not scroll sideways at /%s, %d px', async (root, width) => {
    const page = await site.open(`${root}failures/?dimension=coding&model=Paper+Boat&q=year`, {
      viewport: { width, height: 900 },
    });
    await shown(page).toEqual(['c042']);
    expect(await violationsInBothThemes(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  });
});

describe('a large library', () => {
  const noise = (seed, length) =>
    createHash('shake256', { outputLength: length }).update(String(seed)).digest('base64');
  const MARKUP = '<img src=x onerror=alert(1)></div><script>alert(1)</script>';
  const items = ['A', 'B', 'C'].flatMap((model) =>
    Array.from({ length: 1500 }, (_, item) => ({
      model,
      item,
      question: noise(item, 600),
      image: item === 1 ? 'images/owl.png' : undefined,
      // A and B differ on ten questions, and C's few failures lie far apart.
      correct: { A: item >= 6 && item < 1400, B: item < 6 || (item >= 10 && item < 1400), C: item % 80 > 0 }[
        model
      ],
      answer: item === 0 ? `${MARKUP}${'long '.repeat(2000)}the end` : noise(model + item, 100),
    })),
  );
  const tree = [{ id: 'all', aggregate: 'none', children: [{ id: 'quiz' }] }];
  const sample = items.filter(({ model, item, correct }) => item < 20 && (model === 'B' || !correct));
  const site = useSite(() =>
    scratch({
      ...itemBoard({ v0: { items: sample, completeItems: undefined, tree }, v1: { items } }),
      'images/owl.png': png(),
      'releases/v0/scores.csv': 'model,quiz\nA,92\nB,80\nC,98',
    }),
  );

  it('shows a question’s picture lazily, with a text alternative', async () => {
    const page = await site.open('failures/?item=1');
    const picture = page.getByRole('img', { name: 'Picture 1 of question 1' });
    expect(await picture.getAttribute('loading')).toBe('lazy');
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBe(1);
  });

  it.each(['A', 'C'])(
    'loads the first page of model %s under 300 KB, and the rest on demand',
    async (model) => {
      const page = await site.open(`failures/?model=${model}`);
      await page.waitForSelector(`${LOADED} .case`);
      const bytes = await page.evaluate(() =>
        performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
      );
      expect(bytes).toBeGreaterThan(50_000);
      expect(bytes).toBeLessThan(300_000);
      const first = await page.locator('.case').count();
      expect(first).toBeGreaterThan(1);
      await page.getByRole('button', { name: 'Show more' }).click();
      const failed = items
        .filter((item) => item.model === model && !item.correct)
        .map(({ item }) => String(item));
      await shown(page).toEqual(failed.slice(0, first + 20));
    },
  );

  it('shows markup as text, folds a long answer, and loads other models’ answers when asked', async () => {
    const page = await site.open('failures/?model=A');
    const [card, answer] = [page.locator('.case').first(), page.locator('.chosen').first()];
    expect(await answer.locator('.passage').textContent()).toMatch(/^<img src=x.*script>(long )+\w*…$/);
    await answer.getByRole('button', { name: 'Show all' }).click();
    await expect.poll(() => answer.locator('.passage').textContent()).toBe(items[0].answer);
    await card.getByRole('button', { name: '2 more models' }).click();
    await expect.poll(() => card.locator('dt').allTextContents()).toEqual(['A', 'B', 'C']);
  });

  it('says when a file fails to load, and tries again', async () => {
    const page = await site.open('');
    await page.route('**/*.json.gz', (route) => route.abort(), { times: 1 });
    await page.goto(`${site.url}failures/?item=7`);
    await page.getByRole('button', { name: 'Try again' }).click();
    await shown(page).toEqual(['7']);
  });

  it('recovers at one press from a deployment that has replaced its files', async () => {
    const page = await site.open('');
    const stale = [{ id: 'v1', catalogue: 'gone' }];
    await page.route('**/items/index.json', (route) => route.fulfill({ json: stale }), { times: 1 });
    await page.goto(`${site.url}failures/?item=7`);
    await page.getByRole('button', { name: 'Try again' }).click();
    await shown(page).toEqual(['7']);
  });

  it('shows a wrong answer on a card whose first models are right', async () => {
    // Only C missed question 80.
    const page = await site.open('failures/?q=' + encodeURIComponent(noise(80, 600).slice(0, 30)));
    await shown(page).toEqual(['80']);
    expect(await page.locator('.case dt').allTextContents()).toEqual(['A', 'B', 'C']);
  });

  it('opens on a case on a phone, and comes back to its place in the longer list', async () => {
    const page = await site.open('failures/?model=A', { viewport: { width: 390, height: 600 } });
    await page.getByRole('button', { name: 'Show more' }).click();
    const link = page.getByRole('link', { name: 'Question 1415' });
    await link.scrollIntoViewIfNeeded();
    const { y } = await link.boundingBox();
    await link.click();
    await shown(page).toEqual(['1415']);
    expect((await link.boundingBox()).y).toBeLessThan(150);
    await page.goBack();
    await page.getByRole('link', { name: 'Question 1414' }).waitFor();
    expect(Math.abs((await link.boundingBox()).y - y)).toBeLessThan(2);
  });

  it.each([[{}], [{ 'content-encoding': 'gzip' }]])(
    'works on a host that sends its files with %j',
    async (headers) => {
      const host = http.createServer((request, response) => {
        const bytes = fs.readFileSync(path.join(site.folder, request.url));
        response.writeHead(200, headers).end(bytes);
      });
      await new Promise((listening) => host.listen(0, '127.0.0.1', listening));
      try {
        const archive = new Archive(async (file) => {
          if (file === 'index.json') return fs.readFileSync(path.join(site.folder, 'items', file));
          return new Uint8Array(
            await (await fetch(`http://127.0.0.1:${host.address().port}/items/${file}`)).arrayBuffer(),
          );
        });
        expect((await archive.dimensionItems('v1', 'quiz')).models.map(({ missed }) => missed)).toEqual([
          106, 104, 19,
        ]);
      } finally {
        host.closeAllConnections();
        host.close();
      }
    },
  );

  it('pairs two models on their shared questions, and links those on which they differ', async () => {
    const page = await site.open('compare/?model=A&model=B');
    expect(await page.locator('.paired p').first().textContent()).toBe(
      'Not separated on their 1500 shared questions (p = 0.754). Only A is right on 4, and only B on 6.',
    );
    await expect.poll(() => page.locator('.paired tbody tr').count()).toBe(10);
    expect(await violations(page)).toEqual([]);
    await page.getByRole('link', { name: 'Question 8' }).click();
    await shown(page).toEqual(['8']);
  });

  it.each([
    ['1-2', []],
    ['1-3', ['Ignored in the link: pair=1-3']],
  ])('of two models, pair=%s gives the notices %j and still a test', async (pair, notices) => {
    const page = await site.open(`compare/?model=A&model=B&pair=${pair}`);
    await page.locator('.paired').waitFor();
    expect(await page.locator('#questions .notice').allTextContents()).toEqual(notices);
  });

  it('tests no pair where a model has only its failures on record', async () => {
    const page = await site.open('compare/?release=v0&model=A&model=B');
    await page.locator('#questions').getByText('has only its failures on record').waitFor();
    expect(await page.textContent('#questions')).not.toContain('p =');
  });

  it('leaves out the summary of a board with no total and no facts', async () => {
    const page = await site.open('compare/?release=v0&model=A&model=B');
    await page.locator('#every').waitFor();
    expect(await page.locator('#summary').count()).toBe(0);
  });
});
