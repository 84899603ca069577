import type { Settings } from '../../schemas/board.ts';
import type { Terms } from '../../schemas/seals.ts';
import type { Text } from '../../schemas/text.ts';
import { spellings } from '../i18n/localize.ts';
import type { Release } from '../scoring/release.ts';

// Published v2 digests depend on these keys. A new one must be absent wherever its feature is not used.

type Entry = [key: string, text: Text | undefined];

/** Whether a text still says what it said, with or without more translations. */
export function stillSays(now: Text | undefined, then: Text): boolean {
  if (typeof then === 'string') return spellings(now).includes(then);
  return Object.entries(then).every(([tag, text]) => (typeof now === 'object' ? now[tag] : now) === text);
}

export const isCostTerm = (key: string) => key.startsWith('cost.');

/** The board's units, as far as the release has figures in them. */
export function costTerms({ scores, measures, models }: Release, cost: Settings['cost']): Entry[] {
  if (!cost) return [];
  const costs = [scores, ...(measures?.values() ?? [])]
    .flatMap((grid) => [...grid.values()])
    .some((cells) => [...cells.values()].some((cell) => cell.cost !== undefined));
  const prices = [...models.values()].some(({ price }) => price !== undefined);
  return [
    ['cost.currency', costs || prices ? cost.currency : undefined],
    ['cost.unit', costs ? cost.unit : undefined],
    ['cost.calls', costs ? cost.calls?.toString() : undefined],
    ['cost.priceUnit', prices ? cost.priceUnit : undefined],
  ];
}

/**
 * The words that say what a release's figures mean. One that has only gained translations since `sealed` is
 * given as it was then. A unit that the board stated only afterwards is left out: later releases may need it.
 */
export function termsOf({ outline }: Release, costs: Entry[], sealed?: Terms): Terms {
  const own = outline.all.flatMap(({ id, metric, method, measures }): Entry[] => [
    [`metric.name of ${id}`, metric.name],
    ...measures
      .slice(1)
      .map((other): Entry => [`metric.name of ${id} in ${other.id}`, other.metric?.name ?? other.title]),
    [`method.note of ${id}`, method?.note],
  ]);
  const terms: Terms = {};
  for (const [key, text] of [...costs.filter(([key]) => !sealed || key in sealed), ...own]) {
    const then = sealed?.[key];
    if (text !== undefined) terms[key] = then !== undefined && stillSays(text, then) ? then : text;
  }
  return terms;
}
