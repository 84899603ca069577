import { min } from 'd3-array';
import type { ColumnType, ColumnValue, DeclaredColumn } from '../../schemas/columns.ts';
import type { Model } from '../../schemas/models.ts';
import { decimalsFor, formatFigure, formatPlain } from '../i18n/numbers.ts';
import type { Translator } from '../i18n/translator.ts';
import { columnValue } from '../scoring/entries.ts';
import type { Standing } from '../scoring/standings.ts';

/** Something typed that is known of an entry: a declared column, its base, its date or its size. */
export interface Fact extends Pick<DeclaredColumn, 'decimals' | 'hidden'> {
  /** Names it in a URL and heads it in CSV. */
  key: string;
  type: ColumnType | 'base' | 'size';
  heading(t: Translator): string;
  /** With a standing, the value that holds in that ranking. */
  value(model: Model, standing?: Standing): ColumnValue | undefined;
}

export const SIZE: Fact = {
  key: 'parameters',
  type: 'size',
  heading: (t) => t('column.parameters'),
  value: ({ parameters }) => parameters,
};

export const PRICE: Fact = {
  key: 'price',
  type: 'number',
  heading: (t) => t('column.price'),
  value: ({ price }) => price,
};

const BUILT_IN: Fact[] = [
  { key: 'base', type: 'base', heading: (t) => t('column.base'), value: ({ base }) => base },
  { key: 'released', type: 'date', heading: (t) => t('column.released'), value: ({ released }) => released },
];

export function declaredFact({ id, title, type, decimals, hidden }: DeclaredColumn): Fact {
  return {
    key: `x-${id}`,
    type,
    decimals,
    hidden,
    heading: (t) => t.text(title ?? id),
    value: (model, standing) => columnValue(id, model, standing),
  };
}

/** The facts that a board may have, but for size and price. */
export function factsOf(columns: readonly DeclaredColumn[] = []): Fact[] {
  return [...BUILT_IN, ...columns.map(declaredFact)];
}

/** A column of numbers with the same decimals throughout: those given, but only two unless its least value needs more. */
export function aligned(fact: Fact, values: readonly (ColumnValue | undefined)[]): Fact {
  if (fact.type !== 'number' || fact.decimals !== undefined) return fact;
  const numbers = values.filter((value) => typeof value === 'number');
  const least = min(numbers, (value) => Math.abs(value) || undefined) ?? 1;
  return { ...fact, decimals: decimalsFor(numbers, least < 0.01 ? 4 : least < 0.1 ? 3 : 2) };
}

function numberText({ type, decimals }: Fact, value: number): string {
  if (type === 'size') return `${formatPlain(value)}B`;
  // A small value must not read as nothing.
  return decimals === undefined || (value !== 0 && Math.abs(value) < 10 ** -decimals)
    ? formatPlain(value, decimals ?? (Math.abs(value) < 10 ? 4 : 2))
    : formatFigure(value, decimals);
}

export function factText(fact: Fact, value: ColumnValue, t: Translator): string {
  if (typeof value === 'boolean') return t(value ? 'value.yes' : 'value.no');
  if (typeof value === 'number') return numberText(fact, value);
  return t.list([value].flat());
}

const LONGEST = 40;

/** Whether a text is too long for a line of a table. */
export function isLong(text: string): boolean {
  return text.length > LONGEST;
}

/** For a table that sets a few models side by side. Links and long notes are left to the model's page. */
export function briefText(fact: Fact, value: ColumnValue | undefined, t: Translator): string | undefined {
  if (value === undefined || fact.type === 'link') return undefined;
  const text = factText(fact, value, t);
  return fact.type === 'text' && isLong(text) ? `${[...text].slice(0, LONGEST).join('')}…` : text;
}
