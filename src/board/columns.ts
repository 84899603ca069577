import type { ColumnType, ColumnValue, ColumnValues, DeclaredColumn } from '../../schemas/columns.ts';
import { quote, type Place } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { readDate } from '../tables/date.ts';
import { exact, readFigure } from '../tables/number.ts';
import { halfWidth, isMissing, readBoolean, tidyName } from '../tables/spelling.ts';

type Parsed<T> = { value: T } | { fault: string };

const MULTIPLES = new Map(Object.entries({ k: 1e3, K: 1e3, 万: 1e4, M: 1e6, 亿: 1e8, B: 1e9 }));

/** The names in a cell that has `;` between them. */
export function listIn(text: string, between: RegExp = /[;；]/): string[] {
  return [...new Set(text.split(between).map(tidyName).filter(Boolean))];
}

/** A day, or a month where no more is known. */
export function parseDate(text: string): Parsed<string> {
  const [, year, month] = /^(\d{4}) ?[-/年] ?(0?[1-9]|1[0-2]) ?月?$/.exec(halfWidth(text)) ?? [];
  if (year && month) return { value: `${year}-${month.padStart(2, '0')}` };
  const read = readDate(text);
  return 'date' in read ? { value: read.date } : read;
}

function parseNumber(text: string): Parsed<number> {
  const factor = MULTIPLES.get(text.slice(-1));
  const figure = readFigure(factor ? text.slice(0, -1).trim() : text);
  return typeof figure === 'string' || figure.unit !== undefined
    ? { fault: 'is not a number' }
    : { value: exact(figure.value * (factor ?? 1)) };
}

function parseFlag(text: string): Parsed<boolean> {
  const value = readBoolean(text);
  return value === undefined ? { fault: 'is neither true nor false' } : { value };
}

const PARSERS: Record<ColumnType, (text: string) => Parsed<ColumnValue>> = {
  text: (value) => ({ value }),
  number: parseNumber,
  date: parseDate,
  flag: parseFlag,
  tags: (text) => ({ value: listIn(text) }),
  // An address may hold a semicolon of its own.
  link: (text) => ({ value: listIn(text, /[;；\s]+(?=[a-z][a-z\d]*:\/\/)/i) }),
};

const EXAMPLES: Partial<Record<ColumnType, string>> = {
  number: 'a number with no unit, such as 128000 or 128k',
  date: 'year-month-day, such as 2026-06-16',
  flag: 'true or false',
};

/** A cell as a value of the type. Undefined if it says that there is none, or is wrong and reported. */
export function readValue(type: ColumnType, text: string, place: Place, problems: Problems) {
  const parsed = PARSERS[type](text);
  const mayBeWord = type === 'text' || type === 'tags';
  // "None" may be a tag and "✗" a flag, but a dash is neither.
  if (isMissing(text) && !(mayBeWord ? /\p{L}/u.test(text) : type === 'flag' && 'value' in parsed))
    return undefined;
  if ('value' in parsed) return parsed.value;
  const remedy = `Write ${EXAMPLES[type]}, or leave the cell empty.`;
  problems.error('invalid-value', place, `${quote(text)} ${parsed.fault}`, remedy);
  return undefined;
}

/** Parts a row's x-… cells into the values of declared columns and the text of the others. */
export function readExtras(
  row: { extra?: Record<string, string>; place: Place },
  columns: readonly DeclaredColumn[] = [],
  problems: Problems,
): { values?: ColumnValues; extra?: Record<string, string> } {
  const values: [string, ColumnValue][] = [];
  const extra: [string, string][] = [];
  for (const [key, text] of Object.entries(row.extra ?? {})) {
    const column = columns.find(({ id }) => `x-${tidyName(id)}`.toLowerCase() === key.toLowerCase());
    const value = column && readValue(column.type, text, { ...row.place, column: key }, problems);
    if (!column) extra.push([key, text]);
    else if (value !== undefined) values.push([column.id, value]);
  }
  return {
    values: values.length > 0 ? Object.fromEntries(values) : undefined,
    extra: extra.length > 0 ? Object.fromEntries(extra) : undefined,
  };
}
