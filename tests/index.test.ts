import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { build, check, DataError, diff, load, standings, UsageError } from '../dist/index.js';
import { exported } from './support/cli.ts';
import { ROOT, scratch } from './support/files.ts';
import { edit, project } from './support/project.ts';

it('loads, ranks, compares and builds a board', async () => {
  const source = path.join(project(), 'data');
  const board = await load(source);
  expect(board.releases).toEqual([
    { id: 'v1', date: '2025-01-15', sealed: false },
    { id: 'v2', date: '2025-02-15', sealed: false },
  ]);
  expect((await standings(board, { release: 'v1', dimension: '数学' }))[0]).toMatchObject({
    model: 'Hazelnut-Pro',
    score: 83,
    rank: 1,
  });
  expect(await standings(board)).toEqual(exported(source));
  expect(await diff(board, 'v1', 'v2')).toMatchObject({ added: ['Chestnut-Max'], removed: [] });
  const out = path.join(scratch(), 'site');
  expect(await build(source, { out, base: 'board' })).toMatchObject({ base: '/board/', warnings: [] });
  expect(fs.readFileSync(path.join(out, 'index.html'), 'utf8')).toContain('Chestnut-Max');
});

it('returns bad data’s problems from check, and throws them from load', async () => {
  const source = path.join(project(), 'data');
  edit(source, 'releases/v1/scores.csv', '78.6', '786');
  expect(await check(source)).toMatchObject({ ok: false, errors: [{ place: { line: 3 } }] });
  await expect(load(source)).rejects.toThrow(DataError);
});

it('explains a wrong argument', async () => {
  const source = path.join(project(), 'data');
  await expect(standings(await load(source), { dimension: 'math' })).rejects.toThrow('Did you mean "maths"');
  await expect(standings(source)).rejects.toThrow(UsageError);
  await expect(build(source)).rejects.toThrow(UsageError);
});

it('depends on exactly the packages that the compiled code and the pages’ sources import', () => {
  const read = (...parts) => fs.readFileSync(path.join(ROOT, ...parts), 'utf8');
  const code = fs
    .readdirSync(path.join(ROOT, 'dist'), { recursive: true })
    .filter((name) => /^[^/]+\.js$|^source.*\.(ts|astro)$/.test(name))
    .map((name) => read('dist', name));
  const imports = code
    .join('\n')
    .replace(/^import type .*$/gm, '')
    .matchAll(/(?:from |import\()["'](?!node:|astro\b|module")((?:@[\w.-]+\/)?\w[\w.-]*)[\w/.-]*["'][;)]/g);
  // The type declarations name zod.
  expect([...new Set([...imports].map(([, name]) => name)), 'zod'].sort()).toEqual(
    Object.keys(JSON.parse(read('package.json')).dependencies),
  );
});
