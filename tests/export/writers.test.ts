import { createHash } from 'node:crypto';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { citationOf } from '../../src/export/citations/citation.ts';
import { CITATION_STYLES } from '../../src/export/citations/index.ts';
import { escapeHtml } from '../../src/export/html.ts';
import { markdownTable } from '../../src/export/markdown.ts';
import { BUILT_IN } from '../../src/i18n/messages/index.ts';
import { createTranslator } from '../../src/i18n/translator.ts';
import { slug } from '../../src/routes/slug.ts';
import { toSpreadsheet, unguard } from '../../src/tables/write-csv.ts';
import { accentShades } from '../../src/views/accent.ts';
import { english } from '../support/board.ts';

const hash = (name) => createHash('sha256').update(name).digest('hex').slice(0, 8);

describe('a slug', () => {
  test.each(['dental', 'qwen3.7-max', 'v5.10.10', 'a_b', 'a'.repeat(64), 'console'])(
    'of %s is the name itself',
    (name) => {
      expect(slug(name)).toBe(name);
    },
  );

  test.each([
    ['中药学（士）', 'x'],
    ['Qwen/Qwen3-0.6B', 'qwen-qwen3-0-6b'],
    ['../x', 'x'],
    ['con', 'con'],
    ['nul.txt', 'nul-txt'],
    ['GLM-4.6', 'glm-4-6'],
    ['a--b', 'a-b'],
    ['a'.repeat(65), 'a'.repeat(40)],
  ])('of %s is %s and its hash', (name, stem) => {
    expect(slug(name)).toBe(`${stem}--${hash(name)}`);
  });

  test('is the same for either way of writing an accent', () => {
    expect(slug('Cafe\u0301')).toBe(`caf--${hash('Caf\u00e9')}`);
  });
});

test('a spreadsheet starts with a byte-order mark and runs no text, reversibly', () => {
  expect(toSpreadsheet([['通义千问, "Max"', '=1+1', -2.5, null]])).toBe(
    '\uFEFF"通义千问, ""Max""",\'=1+1,-2.5,\r\n',
  );
  for (const text of ['=1+1', '@a', '-x', "'=1", "'plain", 'plain'])
    expect(unguard(toSpreadsheet([[text]]).slice(1, -2))).toBe(text);
});

test.each([
  'a|b',
  '<img src=x>',
  '[a](javascript:x)',
  '*a* _b_ `c` ~~d~~',
  'a\\|b',
  '&amp;',
  'snake_case_name',
])('%s stays text in a Markdown table', (name) => {
  const html = new MarkdownIt({ html: true }).render(markdownTable([{ heading: 'Model' }], [[name]]));
  expect(html).toContain(`<td>${escapeHtml(name)}</td>`);
});

describe('a citation', () => {
  const settings = { title: 'R&D 100% {board', publisher: 'Tea_pot & Co', citation: { doi: '10.1000/x_1' } };
  const release = { id: 'v2', date: '2026-06-16', digest: `v1:sha256:${'ab'.repeat(32)}`, sealed: true };
  const url = 'https://example.org/b/v/v2/d/dental/#m-a';
  const cited = {
    release,
    dimension: 'Dental',
    url,
    score: { model: 'A$#~', figure: { score: 97.1, decimals: 1 } },
  };
  const texts = Object.fromEntries(
    CITATION_STYLES.map(({ name, format }) => [name, format(citationOf(settings, cited, english))]),
  );

  test.each(['BibTeX', 'APA', 'GB/T 7714', 'CSL-JSON'])(
    'in %s names the publisher, release, date, URL, digest, paper and score',
    (style) => {
      for (const fact of ['pot', 'v2', '2026', url, release.digest, 'doi.org/10.1000/x', '97.1'])
        expect(texts[style]).toContain(fact);
    },
  );

  test('in BibTeX escapes what LaTeX would run, and keeps its braces balanced', () => {
    expect(texts.BibTeX).toContain('author = {{Tea\\_pot \\& Co}}');
    expect(texts.BibTeX).toContain(
      'title = {{A\\$\\#\\textasciitilde{} scores 97.1 on Dental, R\\&D 100\\% \\textbraceleft{}board}}',
    );
    expect(texts.BibTeX.split('{').length).toBe(texts.BibTeX.split('}').length);
  });

  test('in the other styles keeps names as they are', () => {
    expect(texts.APA).toMatch(
      /^Tea_pot & Co\. \(2026, June 16\)\. A\$#~ scores .* \(Version v2\) \[Data set\]\./,
    );
    expect(texts['GB/T 7714']).toContain('R&D 100% {board: v2[DS/OL]. (2026-06-16).');
    expect(JSON.parse(texts['CSL-JSON'])).toMatchObject([
      { type: 'dataset', author: [{ literal: 'Tea_pot & Co' }], issued: { 'date-parts': [[2026, 6, 16]] } },
    ]);
  });
});

test('an accent that cannot be read is darkened or lightened, and one that can is kept', () => {
  expect(accentShades('#ff0')).toEqual({
    light: expect.stringMatching(/^#([0-6]\w)\1(00)$/),
    dark: '#ffff00',
  });
  expect(accentShades('#000000')).toEqual({
    light: '#000000',
    dark: expect.stringMatching(/^#([a-f]\w)\1\1$/),
  });
});

test.each([
  ['fr', 'un|plusieurs', { count: 0 }, 'plusieurs'],
  ['zh-CN', '一个|多个', { count: 1 }, '一个'],
  ['ru', 'модель|модели|моделей|модели', { count: 21 }, 'модель'],
  ['ru', 'модель|модели|моделей|модели', { count: 5 }, 'моделей'],
  ['en', 'Scores | Ranks', {}, 'Scores | Ranks'],
  ['en', '{name} is|{name} are', { count: 1, name: 'a|b' }, 'a|b is'],
])('in %s, %s with %j reads %s', (language, message, values, text) => {
  expect(createTranslator({ message }, language)('message', values)).toBe(text);
});

test('no English message holds Chinese, and no Chinese one an English sentence', () => {
  const faults = (language, pattern) =>
    Object.entries(BUILT_IN.get(language)).filter(([, text]) => pattern.test(text.replace(/\{\w+\}/g, '')));
  expect(faults('en', /\p{Script=Han}/u)).toEqual([]);
  expect(faults('zh-CN', /\b[a-z]{2,} [a-z]{2,}\b/)).toEqual([]);
});

test('no two areas give a message the same key', async () => {
  const tables = await Promise.all(
    Object.entries(import.meta.glob('../../src/i18n/messages/*.ts'))
      .filter(([file]) => !file.endsWith('index.ts'))
      .map(([, load]) => load()),
  );
  const keys = tables.flatMap((module) => Object.values(module).flatMap(Object.keys));
  expect(keys.sort()).toEqual(Object.keys(BUILT_IN.get('en')).sort());
});
