import { quote } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import type { KeyPath, Located } from '../../diagnostics/schema.ts';
import { isObject } from '../../tables/json.ts';
import { LIMITS, refuseOver } from '../../tables/limits.ts';
import { withinLimits, type Row, type Table } from '../../tables/table.ts';
import { isAside, mayNameDimension, modelHeaderRank, namesDimension } from './vocabulary.ts';

type Fields = Record<string, unknown>;
/** One row to be: where it was written, its key in an object of records, and its value. */
type Member = { path: KeyPath; key?: string; value: unknown };
type Found = { path: KeyPath; entries: Member[]; isGrid?: boolean; name?: string };

const WRAPPER =
  /^(?:results?|data|models?|leaderboards?|rows|scores|records|entries|items|rankings?|table)$/i;

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const isContainer = (value: unknown) => typeof value === 'object' && value !== null;
const textOf = (value: unknown) => (value === null || value === undefined ? '' : String(value).trim());
const hasModelKey = (value: unknown) =>
  isObject(value) && Object.keys(value).some((key) => modelHeaderRank(key) !== undefined);
const listsModels = (inner: unknown) =>
  isList(inner) && isObject(inner[0]) && Object.keys(inner[0]).some((key) => (modelHeaderRank(key) ?? 2) < 2);

/** It is one model's record: `{"model": "A", …}`, or the same under `config`. */
function isOneRecord(fields: Fields): boolean {
  const namesModel = (inner: unknown) =>
    isObject(inner) &&
    Object.entries(inner).some(
      ([key, value]) => (modelHeaderRank(key) ?? 2) < 2 && typeof value === 'string',
    );
  return (
    namesModel(fields) || Object.entries(fields).some(([key, inner]) => isAside(key) && namesModel(inner))
  );
}

/** `{"model": ["A", "B"], "math": [80, 70]}`, or the same with objects by row number, as pandas writes. */
function fromColumns(fields: Fields, path: KeyPath): Found | undefined {
  const columns = Object.entries(fields);
  const isFlat = (value: unknown) => isContainer(value) && !Object.values(value ?? {}).some(isContainer);
  const [name, models] = columns.find(([key]) => modelHeaderRank(key) !== undefined) ?? [];
  if (name === undefined || !models || !columns.every(([, value]) => isFlat(value))) return undefined;
  const keys = Object.keys(models);
  const linesUp = (value: unknown) => Object.keys(value ?? {}).length === keys.length;
  if (!keys.every((key) => /^\d+$/.test(key)) || !columns.every(([, value]) => linesUp(value)))
    return undefined;
  const recordOf = (key: string) =>
    Object.fromEntries(columns.map(([header, value]) => [header, Reflect.get(value ?? {}, key)]));
  return { path, entries: keys.map((key) => ({ path: [...path, name], value: recordOf(key) })) };
}

function fromList(list: unknown[], path: KeyPath): Found {
  const entries = list.map((value, index) => ({ path: [...path, index], value }));
  return { path, entries, isGrid: list.every(isList) };
}

/** `{"columns": […], "data": [[…]]}`, as pandas and Gradio write. */
function fromSplit(fields: Fields, path: KeyPath): Found | undefined {
  const [header, rowsKey] = [fields.columns ?? fields.headers, isList(fields.data) ? 'data' : 'rows'];
  const [rows, index] = [fields[rowsKey], fields.index];
  if (!isList(header) || !isList(rows) || !rows.every(isList)) return undefined;
  const labelled = (label: unknown, cells: unknown[]) => (isList(index) ? [label, ...cells] : cells);
  const entries = rows.map((cells, at) => ({
    path: [...path, rowsKey, at],
    value: labelled(isList(index) && index[at], cells),
  }));
  return { path, entries: [{ path, value: labelled('', header) }, ...entries], isGrid: true };
}

/** `[{"name": "Lite", "results": […]}]`, where the outer names are those of boards and not of models. */
function fromBoards(list: unknown[], path: KeyPath): Found[] | undefined {
  const areBoards = /^(?:leader)?boards$/i.test(String(path.at(-1)));
  const listsEntrants = (inner: unknown) =>
    listsModels(inner) || (areBoards && isList(inner) && inner.some(hasModelKey));
  const boards = list.flatMap((board, at) => {
    if (!isObject(board) || isOneRecord(board)) return [];
    const [key, rows] =
      Object.entries(board).find(([name, inner]) => WRAPPER.test(name) && listsEntrants(inner)) ?? [];
    const name = typeof board.name === 'string' ? board.name : undefined;
    return key !== undefined && name !== undefined && isList(rows)
      ? [{ ...fromList(rows, [...path, at, key]), name }]
      : [];
  });
  return boards.length > 0 && boards.length === list.length ? boards : undefined;
}

function find(value: unknown, path: KeyPath): Found[] {
  if (isList(value)) return fromBoards(value, path) ?? [fromList(value, path)];
  if (!isObject(value)) return [];
  const laidOut = fromSplit(value, path) ?? fromColumns(value, path);
  if (laidOut) return [laidOut];
  if (isOneRecord(value)) return [{ path, entries: [{ path, value }] }];
  const members = Object.entries(value).filter(([key]) => !isAside(key));
  const wrapped = members.filter(
    ([key, inner]) =>
      listsModels(inner) ||
      (WRAPPER.test(key) && (isObject(inner) || (isList(inner) && inner.some(isContainer)))),
  );
  if (wrapped.length > 0) return wrapped.flatMap(([key, inner]) => find(inner, [...path, key]));
  const nested = members.filter(([, inner]) => isContainer(inner));
  const [only] = nested;
  if (nested.length === 1 && only && isList(only[1]) && only[1].some(hasModelKey))
    return find(only[1], [...path, only[0]]);
  const entries = (nested.length > 0 ? nested : members).map(([key, inner]) => ({
    path: [...path, key],
    key,
    value: isContainer(inner) ? inner : { score: inner },
  }));
  return [{ path, entries }];
}

/** The keys that name the records of a list inside a record: `[{"task": "math", "score": 80}]`. */
function labelsOf(record: Fields): string[] {
  const keys = Object.keys(record).filter((key) => typeof record[key] === 'string');
  const labels = [...keys.filter(namesDimension), ...keys.filter((key) => /^metric/i.test(key))];
  const other = keys.find((key) => /^(?:name|id)$/i.test(key)) ?? keys.find(mayNameDimension);
  return labels.length > 0 || other === undefined ? labels : [other];
}

function flatten(value: unknown, keys: string[], write: (keys: string[], text: string) => void): void {
  if (isObject(value)) {
    for (const key of Object.keys(value)) flatten(value[key], [...keys, key.trim()], write);
  } else if (!isList(value)) {
    write(keys, textOf(value));
  } else if (value.length > 0 && value.every(isObject)) {
    for (const record of value) {
      const labels = labelsOf(record);
      const rest = Object.fromEntries(Object.entries(record).filter(([key]) => !labels.includes(key)));
      flatten(rest, [...keys, ...labels.map((label) => textOf(record[label]))], write);
    }
  } else {
    write(keys, value.length > 0 ? JSON.stringify(value) : '');
  }
}

function toTable(
  { path, entries, isGrid, name }: Found,
  document: Located,
  file: string,
  problems: Problems,
): Table[] {
  const columns = new Map<string, { keys: string[]; at: number }>();
  const rows: Row[] = [];
  for (const entry of entries) {
    const place = document.placeOf(entry.path);
    const cells = isGrid && isList(entry.value) ? entry.value.map(textOf) : [];
    const write = (keys: string[], text: string) => {
      const id = `${keys.length}${keys.join('\n')}`;
      const column = columns.get(id) ?? { keys, at: columns.size };
      columns.set(id, column);
      if ((cells[column.at] ?? text) !== text) {
        const message = `one record gives ${quote(keys.join(' / '))} twice, as ${cells[column.at]} and as ${text}`;
        problems.error('repeated-score', place, message, 'Keep one, or give each a "task" of its own.');
      }
      cells[column.at] = text;
    };
    if (entry.key !== undefined) write([''], entry.key.trim());
    if (!isContainer(entry.value) && entry.value !== null)
      problems.error('invalid-value', place, 'an entry of the list is not a record', 'Remove it.');
    else if (!isGrid && entry.value !== null) flatten(entry.value, [], write);
    if (columns.size * entries.length > LIMITS.cells) return refuseOver('cells', place, problems) ?? [];
    if (cells.some(Boolean)) rows.push({ line: place.line ?? 1, cells });
  }
  const title = name ?? (path.length > 0 ? path.map(String).join(' ') : undefined);
  const table: Table = { file, syntax: 'records', title, rows };
  if (!isGrid) {
    table.keys = [...columns.values()].map((column) => column.keys);
    for (const row of rows) row.cells = table.keys.map((_, at) => row.cells[at] ?? '');
  }
  return rows.length > 0 && withinLimits(table, problems) ? [table] : [];
}

/** The tables in a JSON or YAML document, with nested keys as columns. */
export function recordTables(document: Located, file: string, problems: Problems): Table[] {
  return find(document.value, []).flatMap((found) => toTable(found, document, file, problems));
}
