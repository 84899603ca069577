import type { Place } from '../../diagnostics/diagnostic.ts';
import type { Row, Table } from '../../tables/table.ts';

/** A table whose header has been found. */
export interface Frame {
  /** Holds the rows under the header. */
  table: Table;
  line: number;
  /** `line` alone is enough to find this header again. */
  isAtLine?: boolean;
  /** For each column: the headers that span it, then its own. */
  headers: string[][];
  /** From a row of units or metrics under the header. */
  units?: string[];
  /** Titles, section names and notes. */
  remarks: Row[];
  /** Rows whose cells do not line up with the header, and how. */
  misfits: { row: Row; fault: string }[];
  /** Once transposed, each column is one of the file's lines. */
  lines?: number[];
  /** Once transposed, the header that the file has over its first column. */
  corner?: string;
}

export function headerOf(frame: Frame, column: number): string {
  return frame.headers[column]?.join(' / ') ?? '';
}

/** How a map may spell a column's headers: whole, joined by dots, or the last alone. */
export const namesOf = (path: readonly string[]) => [path.join(' / '), path.join('.'), path.at(-1) ?? ''];

/** What a map calls each column: its header, or its position where the header is not its own. */
export function keysOf({ headers, lines }: Frame): string[] {
  const names = headers.map((path) => path.join(' / '));
  const uses = new Map<string, number>();
  for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  return names.map((name, at) => (lines || (name !== '' && uses.get(name) === 1) ? name : `#${at + 1}`));
}

export function placeOf({ table, line, lines }: Frame, column = -1): Place {
  return { file: table.file, line: lines?.[column] ?? line };
}

export function placeIn(frame: Frame, row: Row, column: number): Place {
  const { file } = frame.table;
  if (frame.lines) return { file, line: frame.lines[column], column: row.cells[0] };
  return { file, line: row.line, column: headerOf(frame, column) || column + 1 };
}
