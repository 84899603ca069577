import { significant } from './figure.ts';

/** What a run spent on a question, or on the board's unit of them. */
export const SPENDING = ['latency', 'tokens', 'cost'] as const;
export type Spent = (typeof SPENDING)[number];

export interface Spending extends Partial<Record<Spent, number>> {
  /** Those that come from a total's parts, and not from the publisher. */
  addedUp?: Spent[];
}

/** For display. A mean of the parts' figures has endless digits, of which three are worth showing. */
export function shownSpending(spending: Spending | undefined, key: Spent): number | undefined {
  return spending?.addedUp?.includes(key) ? Number(spending[key]?.toPrecision(3)) : spending?.[key];
}

export interface SpendingPart {
  /** Its question count. */
  n: number | undefined;
  spending: Spending | undefined;
}

/** A record's own figures; for the others, the parts' mean by question count, where every part has one. */
export function spendingOf(own: Spending | undefined, parts: readonly SpendingPart[] = []): Spending {
  const spending: Spending = { latency: own?.latency, tokens: own?.tokens, cost: own?.cost };
  for (const key of parts.length > 0 ? SPENDING : []) {
    if (spending[key] !== undefined) continue;
    let [sum, questions] = [0, 0];
    for (const { n = NaN, spending: part } of parts) {
      sum += n * (part?.[key] ?? NaN);
      questions += n;
    }
    if (Number.isNaN(sum)) continue;
    spending[key] = significant(sum / questions);
    (spending.addedUp ??= []).push(key);
  }
  return spending;
}
