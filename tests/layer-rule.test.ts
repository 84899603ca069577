import path from 'node:path';
import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { layers } from '../scripts/layer-rule.mjs';
import { ROOT } from './support/files.ts';

const config = {
  files: ['**/*.ts'],
  languageOptions: { parser: ts.parser },
  plugins: { own: { rules: { layers } } },
  rules: { 'own/layers': 'error' },
};

test.each([
  ['src/board/a.ts', "import '../import/read.ts';", /board cannot import from import/],
  ['src/views/a.ts', "import type { Views } from '../site/page.ts';", /views cannot import from site/],
  ['src/import/x/a.ts', "await import('../../store/disk.ts');", /import cannot import from store/],
  ['src/import/apply/a.ts', "import '../suggest/vocabulary.ts';", /apply guesses nothing/],
  ['src/import/apply/a.ts', "import '../read-table.ts';", /apply guesses nothing/],
  ['src/export/a.ts', "import fs from 'node:fs';", /also runs in the browser/],
  ['src/scoring/a.ts', "import { Item } from '../../schemas/item.ts';", /only types/],
  ['src/scoring/figure.ts', "import './standings.ts';", /a cycle/],
  ['src/utils/a.ts', "import '../scoring/rank.ts';", /utils is not a layer/],
  ['src/scoring/a.ts', "import type { Item } from '../../schemas/item.ts';", /^$/],
  ['src/cli/a.ts', "import 'node:fs'; import '../export/records.ts';", /^$/],
])('in %s, the linter answers %s with %s', (file, code, expected) => {
  const messages = new Linter({ cwd: ROOT }).verify(code, config, path.join(ROOT, file));
  expect(messages.map(({ message }) => message).join()).toMatch(expected);
});
