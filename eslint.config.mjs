import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { browsers } from './scripts/browser-rule.mjs';
import { layers, NODE_ONLY } from './scripts/layer-rule.mjs';

export default defineConfig(
  globalIgnores(['dist', 'site', 'site-demo', '.astro', '.tmp']),
  js.configs.recommended,
  ts.configs.strict,
  astro.configs['flat/recommended'],
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['schemas/**/*.ts', 'src/**/*.{ts,tsx,astro}'],
    plugins: { bangdan: { rules: { layers, browsers } } },
    rules: {
      'bangdan/layers': 'error',
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
    },
  },
  {
    files: ['schemas/**/*.ts', 'src/**/*.{ts,tsx}'],
    ignores: [...NODE_ONLY].map((folder) => `src/${folder}/**`),
    rules: { 'bangdan/browsers': 'error' },
  },
);
