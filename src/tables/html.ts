import { Parser } from 'htmlparser2';
import type { Problems } from '../diagnostics/problems.ts';
import { LIMITS, refuseOver } from './limits.ts';
import { lineFinder } from './lines.ts';
import { spellSubscript } from './number.ts';
import type { Row, Table } from './table.ts';

/** Their text is not the cell's: a footnote mark would join a number, and a struck figure is withdrawn. */
const SILENT = new Set(['sup', 's', 'del', 'strike', 'script', 'style']);
const BREAKING = new Set(['br', 'p', 'div', 'li']);
const HEADINGS = new Set(['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'summary', 'caption']);

/** Marks where a tag stood. */
const TAG = '\v';
/** Marks where a subscript began. */
const SUB = '\f';

/** The text and first link of a stretch of HTML. */
class Content {
  link?: string;
  #pieces: string[] = [];
  #silent = 0;

  open(tag: string, attributes: Record<string, string>): void {
    if (tag === 'a' && this.#silent === 0) this.link ??= attributes.href;
    if (SILENT.has(tag)) this.#silent += 1;
    if (tag === 'sub') this.#pieces.push(SUB);
    else if (tag === 'small' || BREAKING.has(tag)) this.#pieces.push('\n');
    else this.#pieces.push(TAG);
  }

  close(tag: string): void {
    if (SILENT.has(tag) && this.#silent > 0) this.#silent -= 1;
    this.#pieces.push(TAG);
  }

  write(text: string): void {
    if (this.#silent === 0) this.#pieces.push(text.replace(/[ \t\n\v\f]+/g, ' '));
  }

  /** A break inside a Chinese word is no space, and digits on both sides of a tag are two numbers. */
  get text(): string {
    const joined = this.#pieces
      .join('')
      .replace(/(?<=\d)\v+(?=\d)/g, ' ')
      .replaceAll(TAG, '')
      .replace(
        /^( ?-?\d{0,9}[.,]?\d{1,9}%?) ?\f([^\f\n\p{L}]{1,40})$/u,
        (_, figure: string, below: string) => figure + spellSubscript(below.trim()),
      )
      .replaceAll(SUB, '\n');
    const lines = joined
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
    const isChinese = (pair: string) => /[\u3001-\u9fff\uff01-\uff5e]/.test(pair);
    return lines
      .map((line, at) =>
        at === 0 || isChinese((lines[at - 1]?.at(-1) ?? '') + line.charAt(0)) ? line : ` ${line}`,
      )
      .join('');
  }
}

export function htmlText(html: string): { text: string; link?: string } {
  const content = new Content();
  new Parser({
    onopentag: (tag, attributes) => content.open(tag, attributes),
    onclosetag: (tag) => content.close(tag),
    ontext: (text) => content.write(text),
  }).end(html);
  return { text: content.text, link: content.link };
}

interface Cell {
  content: Content;
  across: number;
  down: number;
}

interface Draft {
  line: number;
  rows: { line: number; cells: Cell[] }[];
}

/** Repeats a spanning cell in every place that it covers. Undefined where that would pass the limit. */
function spread({ rows }: Draft): Row[] | undefined {
  const grid = rows.map(({ line }): Row & Pick<Required<Row>, 'links'> => ({ line, cells: [], links: [] }));
  let count = 0;
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const { content, across, down } of row.cells) {
      while (grid[top]?.cells[left] !== undefined) left += 1;
      const { text, link } = content;
      for (const { cells, links } of grid.slice(top, top + down)) {
        if ((count += across) > LIMITS.htmlCells) return undefined;
        for (let at = left; at < left + across; at += 1) [cells[at], links[at]] = [text, link];
      }
    }
  }
  return grid
    .map((row) => ({ ...row, cells: Array.from(row.cells, (cell) => cell ?? '') }))
    .filter((row) => row.cells.some((cell) => cell !== ''));
}

const span = (attribute = '') => Math.min(Math.max(Number.parseInt(attribute, 10) || 1, 1), 1000);

export interface Heading {
  line: number;
  text: string;
}

/** The `<table>` elements of a page or a README, and the headings that may name them. */
export function parseHtml(
  html: string,
  file: string,
  problems: Problems,
): { tables: Table[]; headings: Heading[] } {
  const positionOf = lineFinder(html);
  const [drafts, open, headings]: [Draft[], Draft[], Heading[]] = [[], [], []];
  const titles: (Heading | undefined)[] = [];
  let content: Content | undefined;
  let depth = 0;
  const parser: Parser = new Parser({
    onopentag(tag, attributes) {
      if ((depth += 1) > LIMITS.htmlNesting) parser.pause();
      const { line } = positionOf(parser.startIndex);
      const table = open.at(-1);
      if (tag === 'table') open.push({ line, rows: [] });
      else if (tag === 'tr') table?.rows.push({ line, cells: [] });
      else if (table && (tag === 'td' || tag === 'th')) {
        if (table.rows.length === 0) table.rows.push({ line, cells: [] });
        content = new Content();
        table.rows
          .at(-1)
          ?.cells.push({ content, across: span(attributes.colspan), down: span(attributes.rowspan) });
      } else if (HEADINGS.has(tag) && (!table || tag === 'caption')) content = new Content();
      else content?.open(tag, attributes);
    },
    ontext: (text) => content?.write(text),
    onclosetag(tag) {
      if (depth <= LIMITS.htmlNesting) depth -= 1;
      if (tag === 'table') drafts.push(...open.splice(-1));
      else if (tag === 'td' || tag === 'th') content = undefined;
      else if (content && HEADINGS.has(tag) && (open.length === 0 || tag === 'caption')) {
        headings.push({ line: open.at(-1)?.line ?? positionOf(parser.startIndex).line, text: content.text });
        content = undefined;
      } else content?.close(tag);
      if (tag === 'table') titles.push(headings.at(-1));
    },
  });
  parser.end(html);
  if (depth > LIMITS.htmlNesting)
    return { tables: refuseOver('htmlNesting', { file }, problems) ?? [], headings };
  const tables = drafts.flatMap((draft, index): Table[] => {
    const rows = spread(draft) ?? refuseOver('htmlCells', { file, line: draft.line }, problems) ?? [];
    return rows.length > 0 ? [{ file, syntax: 'html', title: titles[index]?.text, rows }] : [];
  });
  return { tables, headings };
}
