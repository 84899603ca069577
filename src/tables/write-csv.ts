export type CsvCell = string | number | boolean | null | undefined;

// A spreadsheet runs a cell that starts like this. Apostrophes in front are guarded too, so that it can be undone.
const FORMULA = /^'*\s*[=+\-@＝＋－＠\t\r]/;

/** Undoes the guard that is put on text when it is written. */
export function unguard(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

function field(cell: CsvCell): string {
  const text = typeof cell === 'string' && FORMULA.test(cell) ? `'${cell}` : String(cell ?? '');
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV with no text that a spreadsheet would run. */
export function toCsv(rows: Iterable<readonly CsvCell[]>, end = '\n'): string {
  return Array.from(rows, (row) => row.map(field).join(',') + end).join('');
}

/** The same with a byte-order mark, so that Excel reads UTF-8. */
export function toSpreadsheet(rows: Iterable<readonly CsvCell[]>): string {
  return `\uFEFF${toCsv(rows, '\r\n')}`;
}
