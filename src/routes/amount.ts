import { currencySymbol } from '../i18n/numbers.ts';
import type { Limit } from '../scoring/choosing.ts';
import { significant } from '../scoring/figure.ts';

/** Far above any real weight, limit or volume, and far below where sums overflow. */
const LARGEST = 1e12;

const MULTIPLES = { '': 1, k: 1e3, 千: 1e3, w: 1e4, 万: 1e4, 萬: 1e4, m: 1e6, 百万: 1e6, 千万: 1e7, 亿: 1e8 };
/** Sizes are in billions, and the "m" of a time could be minutes. */
const UNITS: Partial<Record<Limit, Record<string, number>>> = {
  latency: { '': 1, s: 1, sec: 1, 秒: 1, ms: 1e-3, 毫秒: 1e-3, min: 60, 分钟: 60 },
  parameters: { '': 1, m: 1e-3, b: 1, t: 1e3, 亿: 0.1, 万亿: 1e3 },
};

/** "¥" is also Japan's, so a board that gives only the symbol gets no names. */
const CURRENCY_NAMES = new Map([
  ['CNY', ['rmb', 'yuan', '人民币', '元', '块']],
  ['JPY', ['¥', 'yen', '日元', '円']],
  ['USD', ['us$', '美元']],
  ['EUR', ['欧元']],
  ['GBP', ['英镑']],
]);

function withoutCurrency(text: string, currency: string): string {
  const names = [...(CURRENCY_NAMES.get(currency) ?? []), currency, currencySymbol(currency)];
  const spellings = names.map((name) => name.normalize('NFKC').toLowerCase());
  const rest = text.slice(spellings.find((name) => text.startsWith(name))?.length).trim();
  return rest.slice(0, rest.length - (spellings.find((name) => rest.endsWith(name))?.length ?? 0)).trim();
}

/** A comma before exactly three digits marks thousands, and before fewer, or after a lone 0, decimals. */
function numberIn(digits: string): number {
  const plain = /^[1-9]\d{0,2}([, '])\d{3}(\1\d{3})*(\.\d*)?$/.test(digits)
    ? digits.replace(/[, ']/g, '')
    : digits.replace(/^(\d+),(\d{0,2})$|^0,(\d+)$/, '$1.$2$3');
  return /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/.test(plain) ? Number(plain) : NaN;
}

/**
 * A number from zero up, as people type it: "200k", "200 000", "20万", "1,5". It may bear the unit of `limit`,
 * or `currency` and no other. Undefined for anything else.
 */
export function readAmount(
  text: string,
  { limit, currency }: { limit?: Limit; currency?: string } = {},
): number | undefined {
  const typed = text.normalize('NFKC').trim().toLowerCase().replace('。', '.');
  const bare = currency ? withoutCurrency(typed, currency) : typed;
  const [, digits = '', unit = ''] = /^(.*[\d.]) ?(\p{L}*)$/u.exec(bare) ?? [];
  const units = new Map(Object.entries((limit && UNITS[limit]) ?? MULTIPLES));
  const [amount, factor = NaN] = [numberIn(digits), units.get(unit)];
  const value = factor === 1 ? amount : significant(amount * factor);
  return value <= LARGEST ? value : undefined;
}
