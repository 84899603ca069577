import { expect, test } from 'vitest';
import { checkSource } from '../../src/store/load.ts';
import { scratch } from '../support/files.ts';

test.each([
  ['CNY', '$1', true],
  ['¥', '$1', true],
  ['JPY', '$1', true],
  ['CNY', '1元', false],
  ['USD', '$1', false],
  ['CAD', '$1', false],
  ['JPY', '￥1', false],
  ['CNY', '1', false],
])('in a board of %s, an amount of %s is refused: %s', async (currency, amount, isRefused) => {
  const found = await checkSource(
    scratch({
      'board.json': { format: 1, title: 'Made up', cost: { currency } },
      'dimensions.json': [{ id: 'q' }],
      'releases/v1/release.json': { date: '2026-01-05' },
      'releases/v1/models.csv': `model,price\nAsh,${amount}`,
      'releases/v1/scores.csv': `model,dimension,score,cost\nAsh,q,60,${amount}`,
    }),
  );
  const errors = found.filter(({ severity }) => severity === 'error').map(({ code }) => code);
  expect(errors).toEqual(isRefused ? ['currency', 'currency'] : []);
});
