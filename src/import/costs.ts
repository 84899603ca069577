import type { Settings } from '../../schemas/board.ts';
import type { Text } from '../../schemas/text.ts';
import type { Place } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { spellings } from '../i18n/localize.ts';
import { countIn, currencyOf } from '../tables/money.ts';
import type { Reading } from './reading.ts';

type Cost = NonNullable<Settings['cost']>;

const wording = (unit?: Text) => spellings(unit)[0];
const codeOf = ({ currency }: Cost) => currencyOf(currency) ?? currency;

/** What is said of the same money in two places, where both say something and it differs. */
function difference(here: Cost, there: Cost): [string, string] | undefined {
  if (codeOf(here) !== codeOf(there))
    return [`costs or prices are in ${codeOf(here)}`, `in ${codeOf(there)}`];
  for (const [key, noun] of [
    ['unit', 'costs'],
    ['priceUnit', 'prices'],
  ] as const) {
    const [own, other] = [wording(here[key]), wording(there[key])];
    const count = (cost: Cost, unit: string) => (key === 'unit' ? cost.calls : undefined) ?? countIn(unit);
    if (own && other && count(here, own) !== count(there, other))
      return [`${noun} are per ${own}`, `per ${other}`];
  }
  return undefined;
}

/** A board has one currency, and one unit each for costs and prices. Figures are never converted or relabelled. */
export function checkSameMoney(
  here: Cost | undefined,
  there: Cost | undefined,
  where: string,
  place: Place | undefined,
  problems: Problems,
): void {
  const [own, other] = (here && there && difference(here, there)) ?? [];
  if (own === undefined) return;
  const remedy = 'Convert them, or give their columns the role "ignore" in the map.';
  problems.error('currency', place, `${own} here, and ${other} ${where}`, remedy);
}

/** Files that are read together must agree as well. */
export function checkOneMoney(readings: readonly Reading[], problems: Problems): void {
  let known: Cost | undefined;
  for (const { cost, scores } of readings) {
    checkSameMoney(cost, known, 'in an earlier table', scores[0] && { file: scores[0].place.file }, problems);
    if (cost) known = { ...cost, ...known };
  }
}
