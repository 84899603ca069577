// Follows docs/extending.md in a project that has the packed package installed. .ci/package runs it there.
import assert from 'node:assert/strict';
import { execSync, spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeBoard } from '../scripts/bench/boards.mjs';
import { launch } from '../scripts/browser.mjs';

const CLI = 'node_modules/bangdan/dist/cli.js';
const read = (file) => fs.readFileSync(file, 'utf8');

function write(file, text) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

/** Replaces text in a file until the test ends. */
function edit(t, file, from, to) {
  const before = read(file);
  assert.ok(before.includes(from), `${file} does not hold ${from}`);
  write(file, before.replace(from, to));
  t.after(() => write(file, before));
}

function build() {
  const args = [CLI, 'build', '--base', '/board/', '--cache', '.bangdan-cache'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return stdout + stderr;
}

function serve(t, command) {
  const child = spawn(process.execPath, [CLI, command, '--port', '0']);
  t.after(() => child.kill());
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => /http:\S+/.test(chunk) && resolve(/http:\S+/.exec(chunk)[0]));
    child.on('exit', () => reject(new Error(`${command} stopped`)));
  });
}

test('the manual’s files and commands work, in its order', () => {
  const item = {
    model: 'Acorn-7B',
    dimension: 'maths',
    item: 'q&1',
    correct: false,
    question: '2 + 2?',
    answer: '5',
  };
  write('data/releases/v1/items/maths.jsonl', `${JSON.stringify(item)}\n`);
  const manual = read('node_modules/bangdan/docs/extending.md');
  for (const [, file, language, body] of manual.matchAll(/(?:`([^`\n]+)`:\n\n)?^```(\w+)\n(.*?)^```/gms)) {
    if (language !== 'sh') write(file, body);
    else {
      assert.equal(
        fs.existsSync('node_modules/astro'),
        body.includes('run build'),
        'Astro comes only when asked for',
      );
      execSync(body, { stdio: 'pipe' });
    }
  }
  const page = read('site/maths/index.html');
  assert.match(page, /6 models took the test/);
  const [latest, first] = page
    .split('<table')
    .slice(1)
    .map((table) => table.split('</table>')[0].match(/(?<=>)[A-Z]\w+-\w+(?=<)/g));
  assert.deepEqual(latest, ['Chestnut-Max', 'Hazelnut-Pro', 'Walnut-70B']);
  assert.deepEqual(first, ['Hazelnut-Pro', 'Walnut-70B', 'Acorn-7B', 'Peanut-1B']);
  // 301 of 500.
  assert.match(read('site/d/maths/index.html'), /Almond-13B.*?>60\.2</s);
  assert.match(
    read('site/zh-CN/v/v1/index.html'),
    /href="\/board\/zh-CN\/maths\/".*感谢各位志愿者。<\/p>\s*<footer/s,
  );
});

test('the page’s script, the footer’s style and the failure case run under the security policy', async (t) => {
  const [url, browser] = await Promise.all([serve(t, 'preview'), launch()]);
  t.after(() => browser.close());
  const [page, faults] = [await browser.newPage(), []];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(String(error)));
  await page.addInitScript(() => (window.print = () => (document.title = 'printed')));
  await page.goto(`${url}maths/`);
  await page.click('#print');
  assert.equal(await page.title(), 'printed');
  assert.equal(await page.locator('.thanks').evaluate((node) => getComputedStyle(node).textAlign), 'center');
  await page.goto(`${url}failures/?release=v1`);
  const link = await page.locator('div:has(.case) + a').getAttribute('href');
  assert.equal(link, 'https://example.org/report?dimension=maths&item=q%261');
  assert.match(await page.locator('.case').textContent(), /2 \+ 2\?/);
  assert.deepEqual(faults, []);
});

test('a build compiles once, and keeps its cached pages until the result changes', (t) => {
  const compiled = () =>
    fs
      .readdirSync('.bangdan', { recursive: true })
      .filter((name) => name.endsWith('entry.mjs'))
      .map((name) => fs.statSync(`.bangdan/${name}`).mtimeMs);
  const before = compiled();
  assert.match(build(), /from the cache/);
  assert.deepEqual([compiled(), before.length], [before, 1]);
  fs.rmSync('.bangdan', { recursive: true });
  assert.match(build(), /from the cache/);
  edit(t, 'src/Footer.astro', 'volunteers', 'friends');
  assert.doesNotMatch(build(), /from the cache/);
  assert.match(read('site/v/v1/index.html'), /Thanks to our friends/);
});

test('dev follows an override, and gives the file and line of a broken one', async (t) => {
  const url = await serve(t, 'dev');
  const footer = read('src/Footer.astro');
  t.after(() => write('src/Footer.astro', footer));
  for (const [from, to, expected] of [
    ['const { text } =', 'const { text } = =', /src\/Footer\.astro:4: /],
    ['locals.bangdan', 'locals.bangdan.no.such', /src\/Footer\.astro:4: the page \/ failed: TypeError/],
    ['<style>', '<script is:inline>alert(1)</script><style>', /src\/Footer\.astro:10: .*inline script/],
    ['volunteers', 'readers', /Thanks to our readers/],
  ]) {
    write('src/Footer.astro', footer.replace(from, to));
    let page;
    for (const end = Date.now() + 60_000; Date.now() < end && !expected.test(page); await sleep(100))
      page = await (await fetch(url)).text();
    assert.match(page, expected);
  }
});

test('each override wraps its stock component, on every page of a board that two threads write', () => {
  const names = ['Head', 'Header', 'Footer', 'Hero', 'ModelSummary'];
  writeBoard('large/data', { dimensions: 100, models: 90, releases: 2 });
  write(
    'large/data/board.json',
    JSON.stringify({ ...JSON.parse(read('large/data/board.json')), home: 'home' }),
  );
  write('large/data/pages/home.md', '# Welcome\n');
  for (const name of names) {
    const stock = `import Stock from 'bangdan/components/${name}.astro';`;
    write(
      `large/${name}.astro`,
      `---\n${stock}\n---\n<Stock {...Astro.props} /><template id="own-${name}" />`,
    );
  }
  const components = Object.fromEntries(names.map((name) => [name, `${name}.astro`]));
  write('large/bangdan.config.mjs', `export default ${JSON.stringify({ components })};`);
  // Were the second thread to fail, the first would write its pages, and only this would tell.
  const env = { ...process.env, BANGDAN_DEBUG: '1' };
  const { status, stderr } = spawnSync(
    process.execPath,
    [CLI, 'build', 'large/data', '--out', 'large/site'],
    { env, encoding: 'utf8' },
  );
  assert.deepEqual([status, /Error/.test(stderr)], [0, false], stderr);
  const overrides = (file) =>
    read(`large/site/${file}/index.html`)
      .match(/(?<=id="own-)\w+/g)
      .join();
  const under = (folder) =>
    new Set(
      fs
        .readdirSync(`large/site/${folder}`)
        .filter((name) => name !== 'index.html')
        .map((name) => overrides(`${folder}/${name}`)),
    );
  assert.equal(overrides('.'), 'Head,Header,Hero,Footer');
  assert.deepEqual(under('d'), new Set(['Head,Header,Footer']));
  assert.deepEqual(under('m'), new Set(['Head,Header,ModelSummary,Footer']));
  assert.match(read('large/site/index.html'), /Content-Security-Policy.*<header.*<h1.*<footer/s);
});
