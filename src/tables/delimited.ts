import Papa from 'papaparse';
import { DataError } from '../diagnostics/errors.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { decodeText } from './decode.ts';
import { streamLines } from './line-stream.ts';
import { withoutFence } from './lines.ts';
import type { SourceFile } from './source-file.ts';
import { withinLimits, type Row, type Table } from './table.ts';

/** In order of preference: a file with decimal commas splits at commas too. */
const DELIMITERS = ['\t', ';', ',', '|', '，'];

/** The delimiter that splits the most of the first lines into one same number of cells. */
function delimiterOf(text: string): string {
  const lines = text
    .slice(0, 1 << 18)
    .replace(/"[^"]*"/g, '')
    .split('\n', 60);
  let [best, most] = [',', 0];
  for (const delimiter of DELIMITERS) {
    const linesByWidth = new Map<number, number>();
    for (const line of lines) {
      const width = line.split(delimiter).length;
      if (width > 1) linesByWidth.set(width, (linesByWidth.get(width) ?? 0) + 1);
    }
    const agreeing = Math.max(0, ...linesByWidth.values());
    if (agreeing > most) [best, most] = [delimiter, agreeing];
  }
  return best;
}

/** papaparse takes the quotation mark in `a, "b"` for text, so spaces before one are removed first. */
function tighten(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text;
  const opensCell = (at: number) => at === 0 || text[at - 1] === delimiter || text[at - 1] === '\n';
  const parts: string[] = [];
  let copied = 0;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) {
    let start = at;
    while (text[start - 1] === ' ') start -= 1;
    if (!opensCell(start)) continue;
    parts.push(text.slice(copied, start));
    copied = at;
    at = text.indexOf('"', at + 1);
    while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
    if (at < 0) break;
  }
  return parts.join('') + text.slice(copied);
}

function toRows(records: string[][], mayHoldBreaks: boolean, next: number): Row[] {
  return records.map((cells) => {
    const line = next;
    next += 1;
    for (let at = 0; at < cells.length; at += 1) {
      const cell = cells[at] ?? '';
      if (mayHoldBreaks && cell.includes('\n')) next += cell.split('\n').length - 1;
      cells[at] = cell.trim();
    }
    return { line, cells };
  });
}

const BROKEN = [
  'a quoted cell is not closed, or has text after its closing quotation mark',
  'Close it, and write a quotation mark inside a quoted cell twice ("").',
] as const;

/** The rows that are not empty, and the line of the first whose quotation marks do not close. */
function split(text: string, delimiter: string, first: number) {
  const { data, errors } = Papa.parse<string[]>(`${tighten(text, delimiter)}\n`, {
    delimiter,
    newline: '\n',
  });
  const rows = toRows(data, text.includes('"'), first);
  const broken = errors.find((error) => error.type === 'Quotes');
  return {
    filled: rows.filter((row) => row.cells.some((cell) => cell !== '')),
    brokenAt: broken && (rows[broken.row ?? 0]?.line ?? first),
  };
}

/** Text separated by commas, semicolons, tabs or bars. */
export function parseDelimited(source: string, file: string, problems: Problems): Table | undefined {
  const unfenced = withoutFence(source);
  const declared = /^"?sep=(.)"?[ \t]*(?=\n)/i.exec(unfenced);
  const text = declared ? unfenced.slice(declared[0].length) : unfenced;
  const delimiter = declared?.[1] ?? delimiterOf(text);
  const { filled, brokenAt } = split(text, delimiter, 1);
  if (brokenAt !== undefined) {
    problems.error('csv', { file, line: brokenAt }, ...BROKEN);
    return undefined;
  }
  const table: Table = { file, syntax: 'delimited', delimiter, rows: filled };
  return withinLimits(table, problems) ? table : undefined;
}

export function readDelimited(file: SourceFile, problems: Problems, encoding?: string): Table | undefined {
  const text = decodeText(file, problems, encoding);
  return text === undefined ? undefined : parseDelimited(text, file.path, problems);
}

const LONGEST_ROW = 5_000_000;

/** The rows of a file too large to hold, some at a time. Throws a DataError where it is malformed. */
export async function* streamDelimited(file: SourceFile): AsyncGenerator<Row[]> {
  let delimiter: string | undefined;
  let open: { line: number; lines: string[] } | undefined;
  for await (const batch of streamLines(file, LONGEST_ROW)) {
    const [first, lines] = [open?.line ?? batch.first, [...(open?.lines ?? []), ...batch.lines]];
    const text = lines.join('\n');
    delimiter ??= delimiterOf(text);
    const { filled, brokenAt } = split(text, delimiter, first);
    // A cell that is open here may close in the next lines.
    open = brokenAt === undefined ? undefined : { line: brokenAt, lines: lines.slice(brokenAt - first) };
    yield filled.filter(({ line }) => line < (brokenAt ?? Infinity));
    if (brokenAt === first && text.length > LONGEST_ROW) break;
  }
  if (open) throw DataError.of('csv', { file: file.path, line: open.line }, ...BROKEN);
}
