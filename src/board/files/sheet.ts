import { quote, type Place } from '../../diagnostics/diagnostic.ts';
import { didYouMean } from '../../diagnostics/nearest.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { readDelimited } from '../../tables/delimited.ts';
import { isObject, readJson } from '../../tables/json.ts';
import { LIMITS, refuseOver } from '../../tables/limits.ts';
import { isFigure } from '../../tables/number.ts';
import { isRemark, misfitFinder } from '../../tables/rows.ts';
import type { SourceFile } from '../../tables/source-file.ts';
import { tidyName, wordsOf } from '../../tables/spelling.ts';
import { extensionOf, type Row, type Table } from '../../tables/table.ts';
import { unguardOwn } from '../../tables/write-csv.ts';

/** A table of a data folder: one header, and rows that line up with it. */
export interface Sheet {
  table: Table;
  header: string[];
  place: Place;
  body: Row[];
}

/** Other spellings of the format's own column names. */
const SPELLINGS = new Map(
  Object.entries({
    model: '模型 大模型 模型名称',
    dimension: '维度',
    score: '分数 得分',
    organization: 'organisation 机构',
    selfReported: 'selfreported',
  }).flatMap(([key, spellings]) => spellings.split(' ').map((spelling) => [spelling, key])),
);

/** The format's name for a header, whatever its case, spacing or width. */
export function keyOf(header: string): string {
  const key = wordsOf(header).replaceAll(' ', '');
  return SPELLINGS.get(key) ?? key;
}

export function reportUnknownColumn(name: string, known: string[], place: Place, problems: Problems): void {
  const remedy = `${didYouMean(name, known)}The columns are ${known.join(', ')}; \`bangdan import\` reads other tables.`;
  problems.error('unknown-column', place, `unknown column ${quote(name)}`, remedy);
}

/** Reads names, each spelling once. Gives undefined for an empty or overlong one, and reports it. */
export function nameReader(
  what: string,
  problems: Problems,
): (text: string, place: Place) => string | undefined {
  const names = new Map<string, string>();
  return (text, place) => {
    const known = names.get(text);
    if (known !== undefined) return known;
    if (text.length > LIMITS.nameCharacters) return refuseOver('nameCharacters', place, problems);
    const name = tidyName(text);
    if (name === '') return void problems.error('no-name', place, `the row names no ${what}`, 'Fill it in.');
    names.set(text, name);
    return name;
  };
}

function fromRecords(file: SourceFile, problems: Problems): Sheet | undefined {
  const document = readJson(file, problems);
  if (!document) return undefined;
  const remedy =
    'Write a list of records such as {"model": "A", "dimension": "math", "score": 80}, or use `bangdan import`.';
  if (!Array.isArray(document.value))
    return void problems.error('invalid-value', document.placeOf([]), 'the file is not a list', remedy);
  const columns = new Map<string, number>();
  const rows: Row[] = [];
  document.value.forEach((record: unknown, index) => {
    const place = document.placeOf([index]);
    if (!isObject(record)) return problems.error('invalid-value', place, 'an entry is not a record', remedy);
    const cells: string[] = [];
    for (const key of Object.keys(record)) {
      const value = record[key];
      if (!columns.has(key)) columns.set(key, columns.size);
      const text = typeof value === 'object' ? JSON.stringify(value) : String(value).trim();
      cells[columns.get(key) ?? 0] = value === null ? '' : text;
    }
    rows.push({ line: place.line ?? 1, cells });
  });
  const table: Table = { file: file.path, syntax: 'records', rows };
  const place = { file: file.path, line: rows[0]?.line };
  return { table, header: columns.size > 0 ? [...columns.keys()] : ['model'], place, body: rows };
}

function fromDelimited(file: SourceFile, problems: Problems): Sheet | undefined {
  const table = readDelimited(file, problems);
  if (!table) return undefined;
  for (const row of table.rows)
    if (row.cells.some((cell) => cell.startsWith("'"))) row.cells = row.cells.map(unguardOwn);
  const namesModel = (row: Row) => row.cells.some((cell) => keyOf(cell) === 'model');
  const top = table.rows.slice(0, 50);
  const headerRow =
    top.find((row) => namesModel(row) && row.cells.filter(Boolean).length > 1) ?? top.find(namesModel);
  const place = { file: file.path, line: (headerRow ?? top[0])?.line ?? 1 };
  if (!headerRow) return { table, header: [], place, body: [] };
  const header = headerRow.cells.slice(0, headerRow.cells.findLastIndex(Boolean) + 1);
  for (const { line, cells } of table.rows.slice(0, table.rows.indexOf(headerRow))) {
    if (cells.length !== headerRow.cells.length || !cells.slice(1).some(isFigure)) continue;
    problems.warn(
      'above-header',
      { file: file.path, line },
      'this row has figures, and is not read: it is above the header',
      'Move it below.',
    );
  }
  const rows = table.rows.slice(table.rows.indexOf(headerRow) + 1);
  const misfitOf = misfitFinder(table, rows, headerRow.cells.length);
  const body = rows.filter((row) => {
    if (header.length > 1 && isRemark(row, headerRow.cells.length)) return false;
    const misfit = row.cells.length === header.length ? undefined : misfitOf(row);
    const stray = row.cells.find((cell, column) => cell !== '' && !header[column]);
    if (misfit === undefined && stray === undefined) return true;
    const name = quote(row.cells[header.findIndex((cell) => keyOf(cell) === 'model')] ?? '');
    const [message, remedy] = misfit
      ? [misfit, 'Give it one cell for each column, and quote a cell that holds the separator.']
      : [`has ${quote(stray ?? '')} in a column with no header`, 'Name the column, or remove it.'];
    problems.error(
      'row-length',
      { file: file.path, line: row.line },
      `the row of ${name} ${message}`,
      remedy,
    );
    return false;
  });
  return { table, header, place, body };
}

export function readSheet(file: SourceFile, problems: Problems): Sheet | undefined {
  const sheet =
    extensionOf(file.path) === 'json' ? fromRecords(file, problems) : fromDelimited(file, problems);
  if (sheet?.header.some((cell) => cell.length > LIMITS.nameCharacters))
    return refuseOver('nameCharacters', sheet.place, problems);
  if (!sheet || sheet.header.some((cell) => keyOf(cell) === 'model')) return sheet;
  const message = sheet.table.rows.length === 0 ? 'the file is empty' : 'no column is named "model"';
  const remedy = 'Give it a header that has "model", or let `bangdan import` read the table.';
  problems.error('missing-column', sheet.place, message, remedy);
  return undefined;
}
