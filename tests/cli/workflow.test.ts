import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { models, useSite } from '../support/browser.ts';
import { CLI } from '../support/cli.ts';
import { scratch, writeFiles } from '../support/files.ts';
import { edit, project, shell } from '../support/project.ts';

const REPOSITORY = 'https://example.org/lab/board';
const COMMIT =
  'git add -A; git -c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false commit -qm Change --allow-empty';

/** Runs a job's shell steps as the runner would, with the compiled command in place of the install step. */
function runJob(folder, job, outputs = {}) {
  const { jobs } = parse(fs.readFileSync(path.join(folder, '.github/workflows/board.yml'), 'utf8'));
  fs.mkdirSync(path.join(folder, 'node_modules/.bin'), { recursive: true });
  fs.symlinkSync(CLI, path.join(folder, 'node_modules/.bin/bangdan'));
  const temp = scratch({ summary: '' });
  const runner = { RUNNER_TEMP: temp, GITHUB_STEP_SUMMARY: path.join(temp, 'summary') };
  let result;
  for (const { run, env = {} } of jobs[job].steps) {
    if (!run || run.startsWith('npm install')) continue;
    const own = Object.entries(env).map(([name, value]) => [
      name,
      outputs[/^\$\{\{ (.*) \}\}$/.exec(value)[1]],
    ]);
    result = shell(run, folder, { ...runner, ...Object.fromEntries(own) });
    if (result.status !== 0) break;
  }
  return { ...result, summary: fs.readFileSync(runner.GITHUB_STEP_SUMMARY, 'utf8') };
}

function pullRequest(folder, change) {
  expect(shell(`git init -q; ${COMMIT}`, folder).status).toBe(0);
  change(folder);
  expect(shell(COMMIT, folder).status).toBe(0);
  return runJob(folder, 'check');
}

const remove = (folder, name) => fs.rmSync(path.join(folder, name), { recursive: true });

describe('a submission made as the Submit results page says', () => {
  const site = useSite(() => path.join(project('--repository', REPOSITORY), 'data'));

  async function submission(scores) {
    const page = await site.open('submit/');
    expect(await page.getByRole('link', { name: 'Go to the repository' }).getAttribute('href')).toBe(
      REPOSITORY,
    );
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Download the template' }).click(),
    ]);
    const template = fs.readFileSync(await download.path(), 'utf8');
    const layout = (await page.locator('main pre').textContent()).replaceAll('your-model', 'Pecan-13B');
    const [, table, manifest, text] = /^(\S+)\n(\S+) +(.*)$/.exec(layout);
    const filled = template.replace(/^,(\w+),/gm, (_, id) => `Pecan-13B,${id},${scores[id] ?? ''}`);
    return (folder) =>
      writeFiles(path.join(folder, 'data'), {
        [table]: filled,
        [manifest]: text.replace('YYYY-MM-DD', '2025-03-01'),
      });
  }

  it('passes, and the summary gives its total and rank', async () => {
    const { status, summary } = pullRequest(
      project(),
      await submission({ maths: 60, logic: 70, reading: 75 }),
    );
    expect(status).toBe(0);
    // ((60 + 70) / 2 + 75) / 2 = 70, between Walnut-70B's 79.5 and Acorn-7B's 58.2.
    expect(summary).toMatch(/^- Pecan.*13B\b.*70\.0.*\b4\b|^- Pecan.*13B\b.*\b4\b.*70\.0/m);
  });

  it('passes with a test left empty', async () => {
    const { status, summary } = pullRequest(project(), await submission({ maths: 60, reading: 75 }));
    expect([status, summary]).toEqual([0, expect.stringMatching(/^- Pecan/m)]);
  });

  it('fails with the faulty line marked', async () => {
    const { status, stdout } = pullRequest(
      project(),
      await submission({ maths: 60, logic: 700, reading: 75 }),
    );
    expect(status).toBe(1);
    expect(stdout).toMatch(/^::error file=data\/releases\/Pecan-13B\/scores.csv,line=3,.*700/m);
  });

  it('is marked as self-reported once merged, and can be filtered out', async () => {
    const folder = project();
    (await submission({ maths: 60, logic: 70, reading: 75 }))(folder);
    expect(runJob(folder, 'build', { 'steps.pages.outputs.base_url': 'https://example.org' }).status).toBe(0);
    fs.cpSync(path.join(folder, 'site'), site.folder, { recursive: true });
    const page = await site.open('d/');
    expect(await page.locator('.ranking tbody th', { hasText: 'self-reported' }).allTextContents()).toEqual([
      expect.stringContaining('Pecan-13B'),
    ]);
    await page.goto(`${site.url}d/?reported=board`);
    await expect
      .poll(() => models(page))
      .toEqual(['Chestnut-Max', 'Hazelnut-Pro', 'Walnut-70B', 'Acorn-7B', 'Peanut-1B']);
  });
});

describe('the summary of a pull request', () => {
  it('shows an edit to the only release', () => {
    const folder = project();
    remove(folder, 'data/releases/v2');
    const { summary } = pullRequest(folder, () =>
      edit(folder, 'data/releases/v1/scores.csv', '52.4', '54.4'),
    );
    expect(summary).toMatch(/v1 as it was.*v1 as edited/);
    expect(summary).toMatch(/Acorn.*Maths.*52\.4.*54\.4/);
  });

  it('shows an edit to an earlier release, and in the release that inherits it', () => {
    const { summary } = pullRequest(project(), (folder) =>
      edit(folder, 'data/releases/v1/scores.csv', '52.4', '54.4'),
    );
    expect(summary.match(/52\.4.*54\.4/g)).toHaveLength(2);
    expect(summary).not.toContain('Chestnut');
  });

  it.each([
    ['a deleted release', (folder) => remove(folder, 'data/releases/v2'), 'v2 is deleted'],
    [
      'a changed price',
      (folder) => edit(folder, 'data/releases/v2/models.csv', ',10', ',12'),
      'v2 is edited',
    ],
    [
      'that no figure changed',
      (folder) => edit(folder, 'data/board.json', 'Sample Lab', 'Our Lab'),
      'No release’s figures',
    ],
  ])('reports %s', (_, change, text) => {
    expect(pullRequest(project(), change)).toMatchObject({
      status: 0,
      summary: expect.stringContaining(text),
    });
  });

  it('shows the latest release when the change repairs the board', () => {
    const folder = project();
    edit(folder, 'data/releases/v1/scores.csv', '52.4', '524');
    const { status, summary } = pullRequest(folder, () =>
      edit(folder, 'data/releases/v1/scores.csv', '524', '52.4'),
    );
    expect([status, summary]).toEqual([0, expect.stringMatching(/cannot be compared.*Chestnut/s)]);
  });
});

it.each([
  ['a project’s site', 'https://lab.example.org/board', '/board/'],
  ['a user’s site or a custom domain', 'https://board.example.org', '/'],
])('builds %s under its base path, whatever board.json says', (_, url, base) => {
  const folder = project();
  edit(folder, 'data/board.json', '"format"', '"site": "https://example.org/earlier/", "format"');
  expect(runJob(folder, 'build', { 'steps.pages.outputs.base_url': url }).status).toBe(0);
  const html = fs.readFileSync(path.join(folder, 'site/index.html'), 'utf8');
  expect(html).toContain(`<link rel="canonical" href="${url}/"`);
  expect(html).toContain(`src="${base}assets/`);
});
