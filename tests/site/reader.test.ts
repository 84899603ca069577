import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cells, models, useSite } from '../support/browser.ts';
import { keepsRelease, saysItLeaves } from '../support/crawl.ts';

const site = useSite('data', ['--site', 'https://example.org/board/']);
const pathOf = (page) => page.url().slice(site.url.length);

describe('browsing a domain', () => {
  test('starts from an overview with every model, eight domains, their leaders and the news', async () => {
    const page = await site.open();
    const rows = await cells(page);
    expect(rows).toHaveLength(139);
    expect(rows[0]).toEqual([
      '1',
      'qwen3.7-max',
      'Alibaba',
      '76.9',
      '65.4',
      '89.0',
      '89.1',
      '85.3',
      '84.7',
      '71.8',
      '68.8',
      '73.3',
      '51',
      '99.0',
    ]);
    expect(rows.slice(10, 13).map((row) => [row[0], row[3]])).toEqual([
      ['11', '72.6'],
      ['11', '72.6'],
      ['13', '71.7'],
    ]);
    expect(await page.locator('.leaders li').count()).toBe(8);
    expect(await page.locator('tr:has(mark) th > a').allTextContents()).toEqual([
      'claude-opus-4.8-thinking',
      'kimi-k2.7-code',
    ]);
    const tenth = await page.locator('tbody tr').nth(9).boundingBox();
    expect(tenth.y + tenth.height).toBeLessThan(900);
  });

  test('leads to its parts as columns, which sort, and Back undoes the sorting', async () => {
    const page = await site.open();
    await page.locator('#tree summary').click();
    await page.locator('.tree').getByRole('link', { name: 'Education' }).click();
    await expect.poll(() => page.locator('h1').textContent()).toBe('Education4 of 8 measured');
    const natural = await models(page);
    await page.getByRole('button', { name: 'Primary school subjects' }).click();
    expect(pathOf(page)).toBe('d/education/?sort=primary-school');
    const column = (await cells(page)).map((row) => Number(row[4]));
    expect(column).toEqual(column.toSorted((a, b) => b - a));
    await expect
      .poll(() => page.locator('.ranking .status').textContent())
      .toContain('sorted by Primary school subjects, descending');
    await page.goBack();
    await expect.poll(() => models(page)).toEqual(natural);
  });

  test('shows, for a folder of folders, the scores inside them', async () => {
    const page = await site.open('d/other-boards/?q=gemini-2.5-pro');
    expect(await cells(page)).toEqual([
      ['gemini-2.5-pro', 'Google', '59.6', '49.3', '87.7', '1452', '1470', '1399'],
    ]);
  });

  test('works without scripts', async () => {
    const page = await site.open('d/dental/', { javaScriptEnabled: false });
    expect(await page.locator('tbody tr').count()).toBe(139);
    await page.locator('#cite summary').click();
    expect(await page.locator('#cite').textContent()).toContain(
      'url = {https://example.org/board/v/v5.10.10/d/dental/}',
    );
  });
});

describe('dental medicine', () => {
  test.each([
    ['method/', '牙科', 'd/dental/'],
    ['zh-CN/m/o4-mini/', 'dent', 'zh-CN/d/dental/'],
  ])('is two steps from %s by typing %s', async (start, typed, end) => {
    const page = await site.open(start);
    await page.locator('[data-finder=pick]').click();
    await page.keyboard.type(typed);
    await page.keyboard.press('Enter');
    await page.waitForURL(site.url + end);
    expect((await cells(page)).slice(0, 7).map((row) => row[0])).toEqual(['1', '1', '1', '1', '1', '1', '7']);
  });

  test('filters by access and name, keeps that in the URL, and carries it to the other language', async () => {
    const page = await site.open('d/dental/');
    await page.selectOption('[name=access]', 'open');
    expect(await models(page)).toHaveLength(59);
    await page.locator('[name=q]').pressSequentially('deepseek v3.2');
    expect(await models(page)).toEqual(['DeepSeek-V3.2', 'DeepSeek-V3.2-Think']);
    await page.goBack();
    await expect.poll(() => page.locator('.ranking .status').textContent()).toContain('59 of 139 models');
    await page.getByRole('link', { name: '中文', exact: true }).click();
    await page.waitForURL(`${site.url}zh-CN/d/dental/?access=open`);
    await expect
      .poll(() => page.locator('.ranking .status').textContent())
      .toContain('显示 59 个，共 139 个模型');
  });

  test('splits into the open models and three price bands', async () => {
    const page = await site.open('d/dental/');
    const listed = [];
    for (let index = 1; index <= 4; index += 1) {
      await page.selectOption('[name=segment]', { index });
      listed.push(...(await models(page)));
    }
    expect([listed.length, new Set(listed).size]).toEqual([139, 139]);
  });

  test('says that it has no sample size, and what its scores show', async () => {
    const text = await (await site.open('d/dental/')).locator('#rule').textContent();
    expect(text).toMatch(
      /No sample size .* 6 models tie at the top\. The 139 scores take \d+ different values/,
    );
  });

  test('downloads the rows that are shown', async () => {
    const page = await site.open('d/dental/?q=DeepSeek-V3.2&sort=cost');
    await page.locator('#download summary').click();
    const [download] = await Promise.all([page.waitForEvent('download'), page.locator('[name=csv]').click()]);
    expect(
      fs
        .readFileSync(await download.path(), 'utf8')
        .split('\r\n')
        .slice(0, 2),
    ).toEqual([
      '\uFEFFrank,model,organization,release,dimension,score,latency,tokens,cost,organization label',
      '1,DeepSeek-V3.2,深度求索,v5.10.10,dental,100,69,392,1.1,DeepSeek',
    ]);
    await page.locator('[name=markdown]').click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toContain('| 1 | DeepSeek-V3.2 | DeepSeek | 100.0 | 69 | 392 | 1.1 |');
  });
});

test('the 15 TODOs are listed, and each has a page that says so', async () => {
  const page = await site.open('coverage/');
  expect(await page.locator('tr:has(a[href$="/mental-health/"])').textContent()).toContain(
    'No scores in this release',
  );
  await page.getByRole('link', { name: 'TODO only' }).click();
  expect(await page.locator('tbody tr:visible').count()).toBe(15);
  await page.reload();
  await page.locator('tbody tr:visible a').first().click();
  await expect.poll(() => page.locator('h1 .badge').textContent()).toBe('TODO');
  expect(await page.locator('main table').count()).toBe(0);
});

describe('citing', () => {
  test('gives the pinned URL of a ranking, and of one score', async () => {
    const page = await site.open('d/dental/');
    const copied = async (what) => {
      await page.getByRole('button', { name: `Copy ${what}` }).click();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    await page.locator('#cite summary').click();
    expect(await copied('Permanent link')).toBe('https://example.org/board/v/v5.10.10/d/dental/');
    await page.locator('#cite').getByLabel('Model').selectOption('ERNIE-5.0');
    expect(await copied('APA')).toMatch(
      /^ReLE Benchmark Team\. \(2026, June 16\)\. ERNIE-5\.0 scores 97\.1 on Dental medicine.*sha256:[0-9a-f]{64}.*arXiv:2601\.17399.*\/v\/v5\.10\.10\/d\/dental\/#m-ernie-5-0--\w{8}$/,
    );
  });

  test('starts from any score on a model’s page', async () => {
    const page = await site.open('m/qwen3.7-max/');
    await page.locator('tr', { hasText: 'High school Chinese' }).getByRole('link', { name: 'Cite' }).click();
    await expect
      .poll(() => page.locator('#cite').textContent())
      .toContain('qwen3.7-max scores 86.7 on High school Chinese');
  });

  test('an earlier release is a step away, on the same dimension, and points to the newer one', async () => {
    const page = await site.open('d/dental/');
    await page.locator('#versions summary').click();
    await page.locator('#versions a', { hasText: '2025-11-03' }).click();
    await page.waitForURL(`${site.url}v/v5.8/d/dental/`);
    await expect.poll(() => page.locator('#pinned').textContent()).toContain('Newer release: v5.10.10');
    expect((await cells(page)).map((row) => row[3]).slice(0, 1)).toEqual(['97.1']);
    expect(JSON.parse(await page.locator('[type="application/ld+json"]').textContent())).toMatchObject({
      '@type': 'Dataset',
      version: 'v5.8',
      datePublished: '2025-11-03',
    });
    expect(fs.readFileSync(`${site.folder}/v/v5.8/d/dental/index.html`, 'utf8')).not.toContain('v5.10');
  });
});

describe.each(['', 'zh-CN/'])('search on /%s', (root) => {
  test('puts what was meant first', async () => {
    const page = await site.open(`${root}coverage/`);
    const queries = {
      牙科: 'd/dental/',
      口腔: 'd/dental/',
      dental: 'd/dental/',
      高中语文: 'd/high-school-chinese/',
      'high school chinese': 'd/high-school-chinese/',
      'chinese high school': 'd/high-school-chinese/',
      'qwen 3.7': 'm/qwen3.7-max/',
      'gpt5.5': 'm/gpt-5.5/',
      'DeepSeek-V3.2': 'm/deepseek-v3-2--',
      'glm-4.6': 'm/glm-4-6--',
      'v5.8': 'v/v5.8/',
    };
    await page.keyboard.press(root ? 'Control+k' : '/');
    for (const [query, path] of Object.entries(queries)) {
      await page.locator('#finder input').fill('zzzz');
      await expect.poll(() => page.locator('#finder [role=status]').textContent()).toContain('zzzz');
      await page.locator('#finder input').fill(query);
      expect(await page.locator('#finder [role=option]').first().getAttribute('href'), query).toContain(
        `/board/${root}${path}`,
      );
    }
  });
});

describe('search', () => {
  const found = (page) => page.locator('main [role=option]');
  const status = (page) => page.locator('.finder .status').textContent();

  test('counts every result, and lists current models before removed ones', async () => {
    const page = await site.open('search/?q=qwen');
    const names = JSON.parse(fs.readFileSync(`${site.folder}/api/v1/models.json`, 'utf8')).map(
      ({ name }) => name,
    );
    expect(names.filter((name) => /qwen/i.test(name))).toHaveLength(51);
    await expect.poll(() => status(page)).toBe('51 results');
    const removed = (await found(page).allTextContents()).map((text) => text.includes('emoved'));
    expect([removed[0], removed.at(-1), removed]).toEqual([false, true, removed.toSorted()]);
    await page.locator('.finder input').fill('g');
    await page.getByRole('button', { name: 'Show all' }).click();
    await expect.poll(() => status(page)).toMatch(/^\d+ results$/);
  });

  test('finds parts of a query, families, organisations and pinyin', async () => {
    const page = await site.open('search/');
    for (const [query, path, said] of [
      ['口腔医学', 'd/dental/', 'Nothing matches all of “口腔医学”'],
      ['通义', 'm/qwen', '51 results'],
      ['dental triage', 'd/dental/', 'Nothing matches all of “dental triage”'],
      ['千问', 'm/qwen', '51 results'],
      ['kouqiang', 'd/dental/', '1 result'],
      ['yuezhianmian', 'm/kimi', 'results'],
    ]) {
      await page.locator('.finder input').fill(query);
      await expect.poll(() => status(page)).toContain(said);
      await expect.poll(() => found(page).first().getAttribute('href')).toContain(`/board/${path}`);
    }
  });
});

describe('a reader who came in by a pinned page', () => {
  const silentLinks = async (page) => {
    const links = await page.locator('a:visible').evaluateAll((all) => all.map((a) => [a.href, a.innerText]));
    return links.filter(([href, text]) => {
      const url = new URL(href);
      const isPage = href.startsWith(site.url) && url.pathname.endsWith('/');
      return isPage && !keepsRelease(url, 'v5.8') && !saysItLeaves(url, text);
    });
  };

  test('gets a model’s figures of that release, and stays there through Compare, Choose and Insights', async () => {
    const page = await site.open('v/v5.8/d/dental/');
    await page.locator('tbody').getByRole('link', { name: 'o4-mini', exact: true }).click();
    await expect.poll(() => page.locator('.figures').textContent()).toContain('Overall69.0');
    expect(await silentLinks(page)).toEqual([]);
    await page.locator('main a[href*="compare/"]').click();
    await page.locator('.entrants input').fill('GLM-4.6');
    await page.getByRole('option').filter({ hasText: 'GLM-4.6' }).first().click();
    for (const next of ['Choose', 'Insights', undefined]) {
      await page.locator('main tbody a[href*="/v/v5.8/"]').first().waitFor();
      await expect.poll(() => silentLinks(page)).toEqual([]);
      if (!next) break;
      await page.locator('header').getByRole('link', { name: next }).click();
      await page.waitForURL(`**/${next.toLowerCase()}/?release=v5.8`);
    }
    await page.selectOption('#release', 'v5.10.10');
    await expect.poll(() => page.locator('.brand').getAttribute('href')).toBe('/board/');
  });

  test('picks and searches within the release, and is told what it lacks', async () => {
    const page = await site.open('v/v5.8/');
    await page.keyboard.press('/');
    await page.keyboard.type('qwen3.7-max');
    await expect
      .poll(() => page.getByRole('option', { name: 'qwen3.7-max' }).textContent())
      .toContain('Not in v5.8');
    await page.keyboard.press('Escape');
    await page.locator('[data-finder=pick]').click();
    await page.keyboard.type('kouqiang');
    await page.keyboard.press('Enter');
    await page.waitForURL(`${site.url}v/v5.8/d/dental/`);
    await page.goto(`${site.url}v/v5.8/m/?qwen3.7-max`);
    await expect.poll(() => page.locator('main').textContent()).toContain('Release v5.8 has no such model.');
  });

  test('is told without scripts that Insights shows the latest release', async () => {
    const page = await site.open('insights/?release=v5.8', { javaScriptEnabled: false });
    expect(await page.locator('noscript .notice').textContent()).toContain('latest release, v5.10.10');
  });

  test('keeps filters and sorting in the release menu, which says where it cannot', async () => {
    const page = await site.open('?q=glm&sort=coding&order=asc');
    await page.locator('#versions summary').click();
    const entry = (date) => page.locator('#versions a', { hasText: date });
    expect(await entry('2026-06-02').getAttribute('href')).toBe(
      '/board/v/v5.10.9/?q=glm&sort=coding&order=asc',
    );
    expect(await entry('2025-11-03').getAttribute('href')).toBe('/board/v/v5.8/?q=glm');
    expect(await entry('2025-11-03').textContent()).toContain('Cannot keep the sorting');
  });
});

describe('a citation', () => {
  test.each([1280, 390])('lands on its row at %i px, with nothing over it', async (width) => {
    const page = await site.open('v/v5.10.10/#m-o4-mini', { viewport: { width, height: 720 } });
    await page.locator('.frame[data-fit] th button').first().waitFor();
    const uncovered = async (cell) => {
      // The browser's own jump and the script's both come within a few frames of the load.
      for (let frame = 0; frame < 10; frame += 1) await new Promise(requestAnimationFrame);
      const { x, y, height } = cell.getBoundingClientRect();
      return [2, height - 2].every((down) => cell.contains(document.elementFromPoint(x + 40, y + down)));
    };
    expect(await page.locator('#m-o4-mini th').evaluate(uncovered)).toBe(true);
  });

  test('follows the column that the table is sorted by', async () => {
    const page = await site.open('v/v5.10.10/d/education/');
    const link = () => page.locator('#cite:has(select) dd a').getAttribute('href');
    await page.locator('#cite summary').click();
    await expect.poll(link).toBe('/board/v/v5.10.10/d/education/');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Primary school subjects' }).click();
    await page.locator('#cite summary').click();
    await expect.poll(link).toBe('/board/v/v5.10.10/d/primary-school/');
  });
});

test('what fails for want of a network says so, and works when tried again', async () => {
  const page = await site.open('d/dental/');
  const offline = async (act, place) => {
    await page.context().setOffline(true);
    await act();
    await expect
      .poll(() => page.locator(`${place} [role=alert]`).textContent())
      .toContain('could not be loaded');
    await page.context().setOffline(false);
    await page.locator(place).getByRole('button', { name: 'Try again' }).click();
  };
  await page.locator('#download summary').click();
  await Promise.all([
    page.waitForEvent('download'),
    offline(() => page.locator('[name=csv]').click(), '#download'),
  ]);
  await offline(() => page.locator('#cite summary').click(), '#cite');
  await page.locator('#cite select').waitFor();
  await offline(() => page.locator('#versions summary').click(), '#versions');
  await page.locator('#versions a', { hasText: '2025-11-03' }).waitFor();
  await offline(() => page.keyboard.press('/'), '#finder');
  await page.locator('#finder input').fill('dental');
  await page.getByRole('option', { name: 'Dental medicine' }).waitFor();
  await offline(() => page.locator('#finder input').fill('qwen'), '#finder');
  await expect.poll(() => page.locator('#finder .status').textContent()).toBe('51 results');
});

describe('the changelog', () => {
  test('links added and removed models, and puts o4-mini’s fall down to the rule', async () => {
    const page = await site.open('changelog/');
    const entry = page.locator('article', { has: page.getByRole('heading', { name: 'v5.10.9' }) });
    const list = (heading) => entry.locator('details', { hasText: heading }).locator('li').allTextContents();
    expect([(await list('Models added')).length, (await list('Models removed')).length]).toEqual([43, 42]);
    expect(await list('Moved because the scoring rule changed')).toContainEqual(
      expect.stringMatching(/^o4-mini: .*69\.0 → 62\.1 \(from the change of rule\)/),
    );
    await entry.locator('details', { hasText: 'Models removed' }).getByText('and 37 more').click();
    await entry.getByRole('link', { name: 'GLM-4.6', exact: true }).click();
    await expect
      .poll(() => page.locator('main').textContent())
      .toMatch(/Removed in v5\.10\.9\..*Overall68\.1/);
  });

  test('the doubtful row of v5.10.9 carries a footnote', async () => {
    const page = await site.open('v/v5.10.9/');
    await page.getByRole('link', { name: 'Note 1' }).click();
    expect(await page.locator(':target').textContent()).toMatch(
      /^claude-sonnet-4.5 · Overall: As published, and doubtful/,
    );
  });

  test('compares any two releases', async () => {
    const page = await site.open('changelog/');
    await page.selectOption('[name=from]', 'v5.8');
    await page.selectOption('[name=to]', 'v5.8.13');
    await page.getByRole('button', { name: 'Show the changes' }).click();
    await page.reload();
    await expect
      .poll(() => page.locator('#comparison summary').first().textContent())
      .toBe('Models added 49');
  });
});

test('a model’s page draws its profile, and breaks its history where the rule changed', async () => {
  const page = await site.open('m/o4-mini/');
  expect((await cells(page)).map((row) => row.toSpliced(2, 1))).toEqual([
    ['v5.10.10', '62.1', '0.0'],
    ['v5.10.9', '62.1', 'rule changed: not comparable'],
    ['v5.8.13', '69.0', '0.0'],
    ['v5.8', '69.0', ''],
  ]);
  await page.locator('.graph').last().scrollIntoViewIfNeeded();
  await page.locator('figcaption > p', { hasText: 'No line leads to v5.10.9 (rule changed' }).waitFor();
  await page.getByRole('img', { name: /^Profile by domain\. Strongest first: / }).waitFor();
});

test('a wrong address gets the 404 page, in its language', async () => {
  const page = await site.open();
  expect((await page.goto(`${site.url}zh-CN/d/nothing/`)).status()).toBe(404);
  expect(await page.locator('h1').textContent()).toBe('页面不存在');
});

test('no score links to failures, and the method page says why and whose figures these are', async () => {
  const page = await site.open('d/dental/');
  expect(await page.locator('a[href*=failures]').count()).toBe(0);
  await page.goto(`${site.url}method/`);
  expect(await page.locator('main').textContent()).toMatch(
    /unofficial, model-transcribed excerpt[^]*states no licence[^]*without per-question records/,
  );
});

test('every page credits the publisher', () => {
  const pages = fs.readdirSync(site.folder, { recursive: true }).filter((name) => name.endsWith('.html'));
  expect(pages.length).toBeGreaterThan(1000);
  expect(
    pages.filter(
      (name) => !fs.readFileSync(`${site.folder}/${name}`, 'utf8').includes('ReLE Benchmark Team'),
    ),
  ).toEqual([]);
});
