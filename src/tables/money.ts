const CURRENCIES = new Map(
  Object.entries({ USD: '$ us$ usd 美元', CNY: '¥ ￥ 元 cny rmb', EUR: '€ eur', GBP: '£ gbp' }).flatMap(
    ([code, signs]) => signs.split(' ').map((sign) => [sign, code]),
  ),
);

/** Lower-cased, as a figure's unit is. */
export const CURRENCY_SIGNS = [...CURRENCIES.keys()];

/** The ISO code that a sign or a word stands for. */
export const currencyOf = (sign = '') => CURRENCIES.get(sign.toLowerCase());

/** Whether an amount with this sign can be in `currency`, a code or a symbol. Many dollars are "$", and the yen is "¥". */
export function mayBeIn(sign: string, currency: string): boolean {
  if (!/^[a-z]{3}$/i.test(currency) || currencyOf(currency))
    return (currencyOf(currency) ?? currencyOf(sign)) === currencyOf(sign);
  const format = new Intl.NumberFormat('en', {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
  });
  return format.format(1).includes(sign.normalize('NFKC')) || sign === '元';
}

const MULTIPLES: [RegExp, number][] = [
  [/million|(?<![a-z])m(?:tok\w*)?(?![a-z])|百万/i, 1e6],
  [/万/, 1e4],
  [/thousand|(?<![a-z])k(?:tok\w*)?(?![a-z])|千/i, 1e3],
];

/** How many things a unit counts: 1,000 in "1K tokens" and in "千题", 1 in "question". */
export function countIn(unit: string): number {
  const digits = /\d[\d,]*/.exec(unit)?.[0].replaceAll(',', '') ?? 1;
  return Number(digits) * (MULTIPLES.find(([pattern]) => pattern.test(unit))?.[1] ?? 1);
}
