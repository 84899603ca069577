import fs from 'node:fs';
import path from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { regeneratedPages } from '../../scripts/docs/pages.mjs';
import { ROOT } from '../support/files.ts';

const read = (name) => fs.readFileSync(path.join(ROOT, name), 'utf8');
const filesIn = (folder) =>
  fs.readdirSync(path.join(ROOT, folder), { recursive: true }).map((name) => path.join(folder, name));
const isPage = (name) => name.endsWith('.md');
const manual = filesIn('docs').filter(isPage);
const readmes = [
  'README.md',
  'data/README.md',
  ...filesIn('examples').filter((name) => name.endsWith('README.md')),
];
const tokensOf = (name) => new MarkdownIt({ html: true }).parse(read(name), {});

const linksOf = (name) =>
  tokensOf(name)
    .flatMap(({ children }) => children ?? [])
    .map((token) => token.attrGet('href') ?? token.attrGet('src'))
    .filter((link) => link && !/^https?:/.test(link));

/** As GitHub makes them. */
const anchorsOf = (name) =>
  tokensOf(name)
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );

it.each([...readmes, ...manual])('%s has no dead link or anchor', (name) => {
  const dead = linksOf(name).filter((link) => {
    const [file, anchor] = decodeURI(link).split('#');
    const target = file ? path.join(path.dirname(name), file) : name;
    return !fs.existsSync(path.join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(dead).toEqual([]);
});

it('lists every page in the README', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(manual));
});

it('names only pages that exist in messages and comments', () => {
  const sources = ['src', 'scripts', '.ci']
    .flatMap(filesIn)
    .filter((name) => /\.(ts|mjs|astro|md|yml)$/.test(name));
  const named = sources.flatMap((name) => read(name).match(/\bdocs\/[\w-]+\.md/g) ?? []);
  expect(manual).toEqual(expect.arrayContaining(named));
});

it('has a row in architecture.md for each folder of the source, and for no other', () => {
  const rows = [...read('docs/architecture.md').matchAll(/^\| `src\/(\w+)\/` \|/gm)].map(([, name]) => name);
  const folders = fs.readdirSync(path.join(ROOT, 'src')).filter((name) => !name.includes('.'));
  expect(rows.sort()).toEqual(folders.sort());
});

it('is up to date with the schemas and --help', async () => {
  for (const { file, committed, current } of await regeneratedPages())
    expect(committed, `${file} is stale: run "npm run docs"`).toBe(current);
});

it('never tells anyone to fetch bangdan by name, since it is not on the registry', () => {
  const template = filesIn('src/store/init-template').filter((name) => /\.(md|yml|json)$/.test(name));
  const byName = /\b(npx|npm (exec|install|i|add))( -[\w-]+)* bangdan(@|\s|`)/;
  expect([...readmes, ...manual, ...template].filter((name) => byName.test(read(name)))).toEqual([]);
});
