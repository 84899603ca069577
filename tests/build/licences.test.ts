import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { succeed } from '../support/cli.ts';
import { SMALL_BOARD } from '../support/faults.ts';
import { ROOT, scratch } from '../support/files.ts';

const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');

it('a site carries the licences of the libraries in its scripts', () => {
  const site = scratch();
  succeed(['build', scratch(SMALL_BOARD), '--out', site]);
  const notices = read(site, 'assets/licences.txt');
  expect(notices).toContain(read(ROOT, 'node_modules/d3-array/LICENSE').trim());
  expect(notices).toContain(read(ROOT, 'node_modules/pagefind/LICENSE/LICENSE').trim());
});

it('the package carries the licences of the libraries in its renderer', () => {
  expect(read(ROOT, 'dist/astro/licences.txt')).toContain(read(ROOT, 'node_modules/astro/LICENSE').trim());
});

it('the package carries the licences of the libraries in its command', () => {
  expect(read(ROOT, 'dist/licences.txt')).toContain(read(ROOT, 'node_modules/zod/LICENSE').trim());
});
