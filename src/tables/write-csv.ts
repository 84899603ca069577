export type CsvCell = string | number | boolean | null | undefined;

// A spreadsheet runs a cell that starts like this. Apostrophes in front are guarded too, so that it can be undone.
const FORMULA = /^'*\s*[=+\-@＝＋－＠\t\r]/;

/** Undoes the guard that `toSpreadsheet` puts on text. */
export function unguard(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

function field(cell: CsvCell): string {
  const text = cell === null || cell === undefined ? '' : String(cell);
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function lines(rows: Iterable<readonly CsvCell[]>, write: (cell: CsvCell) => string, end: string): string {
  return Array.from(rows, (row) => row.map(write).join(',') + end).join('');
}

/** Plain CSV, cell for cell. */
export function toCsv(rows: Iterable<readonly CsvCell[]>): string {
  return lines(rows, field, '\n');
}

/** CSV for a spreadsheet: a byte-order mark so that Excel reads UTF-8, and no text that it would run. */
export function toSpreadsheet(rows: Iterable<readonly CsvCell[]>): string {
  const guarded = (cell: CsvCell) =>
    field(typeof cell === 'string' && FORMULA.test(cell) ? `'${cell}` : cell);
  return `\uFEFF${lines(rows, guarded, '\r\n')}`;
}
