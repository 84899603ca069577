import { spawn } from 'node:child_process';
import path from 'node:path';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launch } from '../../scripts/browser.mjs';
import { CLI, succeed } from './cli.ts';
import { ROOT, scratch } from './files.ts';

/** Starts `bangdan preview` or `bangdan dev` on a free port, and gives its URL and a way to stop it. */
export async function serve(args, options = {}) {
  const child = spawn(process.execPath, [CLI, ...args, '--port', '0'], options);
  const stop = () => child.kill();
  let output = '';
  const url = await new Promise((resolve, reject) => {
    const read = (chunk) => {
      output += chunk;
      const found = /http:\/\/127\.0\.0\.1:\d+\S*/.exec(output);
      if (found) resolve(found[0]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', (chunk) => (output += chunk));
    child.on('exit', () => reject(new Error(`The server stopped:\n${output}`)));
  });
  return { url, stop, child, output: () => output };
}

/**
 * Builds and serves a board for a file's tests. `source` is a path in the repository, or a function that makes
 * a board. Any script error, policy violation or request to another host fails the test that caused it.
 */
export function useSite(source, flags = []) {
  let server, browser;
  const [contexts, faults] = [[], []];
  const site = {
    folder: '',
    url: '',
    /** Opens a path under the site's base in a new profile. `options` are Playwright's, for the context. */
    async open(relative = '', options = {}) {
      const context = await browser.newContext({
        viewport: { width: 1440, height: 900 },
        permissions: ['clipboard-read', 'clipboard-write'],
        ...options,
      });
      contexts.push(context);
      context.setDefaultTimeout(30_000);
      context.on('request', (request) => {
        if (/^https?:/.test(request.url()) && !request.url().startsWith(site.url))
          faults.push(`request for ${request.url()}`);
      });
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(String(error)));
      page.on(
        'console',
        (message) => message.text().includes('Content Security Policy') && faults.push(message.text()),
      );
      await page.goto(site.url + relative);
      return page;
    },
    /** A page in which requests to other origins are no fault. */
    async visit(url) {
      const context = await browser.newContext();
      contexts.push(context);
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(String(error)));
      await page.goto(url);
      return page;
    },
  };
  beforeAll(async () => {
    site.folder = path.join(scratch(), 'site');
    succeed([
      'build',
      typeof source === 'function' ? await source() : path.resolve(ROOT, source),
      '--out',
      site.folder,
      ...flags,
    ]);
    [server, browser] = await Promise.all([serve(['preview', site.folder]), launch()]);
    site.url = server.url;
  });
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    server?.stop();
    await browser?.close();
  });
  return site;
}

/** The text of each cell of each body row of the page's first table. */
export function cells(page, table = 'main table') {
  return page
    .locator(table)
    .first()
    .evaluate((element) =>
      [...element.tBodies[0].rows].map((row) => [...row.cells].map((cell) => cell.textContent.trim())),
    );
}

/** The models in a ranking table, in the order shown. */
export function models(page) {
  return page.locator('.ranking tbody th > a').allTextContents();
}

/** axe-core's violations of WCAG 2.2 AA on the page as it stands, or in a part of it, a line each. */
export async function violations(page, within = 'html') {
  const { source } = (await import('axe-core')).default;
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(source);
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const found = await page.evaluate(
    ([part, values]) =>
      globalThis.axe.run(part, { runOnly: { type: 'tag', values }, resultTypes: ['violations'] }),
    [within, tags],
  );
  return found.violations.map(
    ({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`,
  );
}
