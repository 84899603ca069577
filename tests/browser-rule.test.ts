import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { browsers } from '../scripts/browser-rule.mjs';

const config = {
  languageOptions: { parser: ts.parser },
  plugins: { own: { rules: { browsers } } },
  rules: { 'own/browsers': 'error' },
};

test.each([
  ["if (URL.canParse('x')) open();", 'URL.canParse is missing from chrome 111.'],
  ['Object.groupBy([], String);', 'Object.groupBy is missing from chrome 111.'],
  ['requestIdleCallback(open);', 'requestIdleCallback is missing from safari 16.4.'],
  ['document.body.showPopover();', '.showPopover() is missing from chrome 111.'],
  ["Object.hasOwn(new URL('x'), 'y'); document.body.replaceChildren(); new CSSStyleSheet();", ''],
  ['const URL = { canParse: Boolean }; URL.canParse();', ''],
])('the linter answers %s with “%s”', (code, expected) => {
  expect(
    new Linter()
      .verify(code, config)
      .map(({ message }) => message)
      .join(),
  ).toBe(expected);
});
