import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { cells, useSite } from '../support/browser.ts';

const site = useSite('data', ['--base', '/board/']);
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

describe('the dental decision', () => {
  it('runs from the front page to a citation that leads to the figures', async () => {
    const page = await site.open();
    await page.getByRole('link', { name: 'Choose', exact: true }).click();
    for (const [words, title, weight] of [
      ['牙科', 'Dental medicine', '0.5'],
      ['basic medical', 'Basic medical knowledge', '0.3'],
      ['中文指令', 'Chinese instruction following', '0.2'],
    ]) {
      await page.getByRole('combobox', { name: 'Add a dimension' }).fill(words);
      await page.keyboard.press('Enter');
      await page.getByRole('textbox', { name: `Weight of ${title}` }).fill(weight);
    }
    expect((await cells(page)).slice(0, 3).map((row) => row.slice(1, 3))).toEqual([
      ['Doubao-Seed-2.0-lite', '83.99'],
      ['qwen3.7-plus', '83.57'],
      ['gemini-3.5-flash', '83.47'],
    ]);
    await page.getByLabel('Cost at most').fill('20');
    await page.getByLabel('Time at most').fill('60');
    // Cost: 0.5 × 9 + 0.3 × 8.9 + 0.2 × 15.3. Time: 0.5 × 22 + 0.3 × 23 + 0.2 × 38.
    const first = [
      '1',
      'qwen3.7-plus',
      '83.57',
      '10.2',
      '25.5',
      '¥1,020',
      '0.5 × 94.3 + 0.3 × 85.2 + 0.2 × 54.3',
    ];
    expect((await cells(page))[0]).toEqual(first);

    await page.getByRole('button', { name: 'Copy as Markdown' }).click();
    await page.getByText('Copied').waitFor();
    const record = await clipboard(page);
    const { digest } = JSON.parse(
      fs.readFileSync(path.join(site.folder, 'api/v1/releases/v5.10.10.json'), 'utf8'),
    );
    for (const part of [
      digest,
      `| ${first.join(' | ')} |`,
      'Cost at most 20',
      '0.5 × Dental medicine',
      'Stays first',
    ])
      expect(record).toContain(part);

    await page.goto(/<(http\S+)>/.exec(record)[1]);
    expect(new URL(page.url()).searchParams.get('release')).toBe('v5.10.10');
    await page.getByRole('button', { name: 'Copy as Markdown' }).click();
    await page.getByText('Copied').waitFor();
    expect(await clipboard(page)).toBe(record);
    await page.emulateMedia({ media: 'print' });
    expect([await page.isVisible('#record table'), await page.isVisible('.wish')]).toEqual([true, false]);

    await page.goto(/Dental medicine \(Version v5\.10\.10\).* (http\S+)/.exec(record)[1]);
    expect(page.url()).toBe(`${site.url}v/v5.10.10/d/dental/`);
    expect((await cells(page)).find((row) => row[1].startsWith('qwen3.7-plus'))).toContain('94.3');
  });

  it('reads amounts key by key, and neither keeps the start of a wrong one nor erases it', async () => {
    const page = await site.open('choose/?w=dental:1');
    for (const [label, name, text, value] of [
      ['Calls a month', 'volume', '200 000', '200000'],
      ['Calls a month', 'volume', '20万', '200000'],
      ['Cost at most', 'cost', '1,5', '1.5'],
      ['Cost at most', 'cost', '¥20', '20'],
      ['Cost at most', 'cost', '20 USD', null],
    ]) {
      const field = page.getByLabel(label);
      await field.clear();
      await field.pressSequentially(text);
      await field.blur();
      expect([await field.inputValue(), new URL(page.url()).searchParams.get(name)]).toEqual([text, value]);
    }
    expect(await page.textContent('.fault.caution')).toContain('in ¥');
  });

  it('survives a stale link, a bad weight, a planned dimension and the back button', async () => {
    const page = await site.open('choose/?release=v0&w=gone:1&w=law:-2&w=dental:1&cost=lots');
    await page.getByText('Ignored in the link: release=v0, w=gone:1, w=law:-2, cost=lots').waitFor();
    expect((await cells(page))[0].slice(0, 3)).toEqual(['1', 'DeepSeek-V3.2 open', '100.0']);
    await page.getByRole('textbox', { name: 'Weight of Dental' }).fill('-1');
    await page.getByText('Enter a number from 0 up.').waitFor();
    const picker = page.getByRole('combobox', { name: 'Add a dimension' });
    await picker.fill('中考');
    expect(await page.locator('.picker [role=option]').first().textContent()).toContain('not yet measured');
    await picker.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    expect(await picker.inputValue()).toBe('中考');
    await picker.press('Enter');
    await page.locator('.result').getByText('planned and not yet measured').waitFor();
    await page.goBack();
    await expect.poll(() => page.locator('.weights li').count()).toBe(1);
  });
});

describe('the other pages on the ReLE board', () => {
  it('draw the frontier when it is seen, and follow the table’s filters', async () => {
    const page = await site.open('d/dental/');
    const caption = page.locator('#frontier-chart + p');
    expect(await caption.textContent()).toContain(
      'DeepSeek-V3.2 (100.0, ¥1.1), MiMo-V2-Flash-think (91.4, ¥0).',
    );
    expect(await page.locator('canvas').count()).toBe(0);
    await caption.scrollIntoViewIfNeeded();
    await page.locator('#frontier-chart canvas').waitFor();
    await page.getByPlaceholder('Filter by name').fill('qwen3.7-plus');
    await caption.getByText(': qwen3.7-plus (94.3, ¥9).').waitFor();
    expect(await page.getAttribute('#leaders-chart canvas', 'aria-label')).toBe('Leaders: qwen3.7-plus 94.3');
    await page.getByLabel('Horizontal axis').selectOption('latency');
    await caption.getByText('qwen3.7-plus (94.3, 22 s)').waitFor();
  });

  it('draw a chart again for the theme, and in the light one for paper', async () => {
    const page = await site.open('d/dental/');
    await page.locator('#charts').scrollIntoViewIfNeeded();
    const canvas = page.locator('#leaders-chart canvas');
    const hasLightInk = () =>
      canvas.evaluate((element) => {
        const { data } = element.getContext('2d').getImageData(0, 0, 100, element.height);
        return data.some((red, at) => at % 4 === 0 && red > 200 && data[at + 3] > 200);
      });
    expect(await hasLightInk()).toBe(false);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(hasLightInk, { timeout: 20_000 }).toBe(true);
    await page.emulateMedia({ media: 'print' });
    await expect.poll(hasLightInk, { timeout: 20_000 }).toBe(false);
  });

  it('compare a removed model by its last figures, and not across the changed total', async () => {
    const page = await site.open('compare/?model=qwen3.7-max&model=Nobody&order=odd');
    await page.getByText('Ignored in the link: model=Nobody, order=odd').waitFor();
    await page.getByText('Add one more model').waitFor();
    await page.getByRole('combobox', { name: 'Add a model' }).fill('GLM-4.6');
    await page.getByRole('option', { name: /^GLM-4\.6 not in this release/ }).click();
    await page.getByText('These are its last figures, from v5.8.13.').waitFor();
    await page.getByLabel('Order').selectOption('tree');
    expect((await cells(page, '#every table'))[0]).toEqual(['Overall', '76.9', '68.1† not comparable', '–']);
    expect(new URL(page.url()).search).toBe('?order=tree&release=v5.10.10&model=qwen3.7-max&model=GLM-4.6');
  });

  it('hold the insights in the HTML, and work out an earlier release’s in the browser', async () => {
    const html = fs.readFileSync(path.join(site.folder, 'insights/index.html'), 'utf8');
    expect(html).toContain('mean correlation of 0.636, so the anisotropy index is 0.364');
    const page = await site.open('insights/');
    await page.selectOption('#release', 'v5.8');
    await page.getByText('The 7 domains').waitFor();
    expect([
      (await cells(page, '#unevenness table')).length,
      await page.textContent('#release-date'),
    ]).toEqual([87, '2025-11-03']);
    await page.goBack();
    await page.getByText('The 8 domains').waitFor();
    const last = page.locator('#first tbody tr').last();
    const model = await last.locator('th').innerText();
    await last.locator('td a').click();
    expect(await page.locator('.findings b').first().innerText()).toBe(model);
  });
});
