import { formatFigure } from '../i18n/numbers.ts';
import type { Translator } from '../i18n/translator.ts';
import type { Caveats } from '../scoring/caveats.ts';
import { describeNote, marksOf } from './caveats.ts';
import { factText } from './facts.ts';
import {
  notesFor,
  organizationOf,
  rowCaveats,
  UNKNOWN,
  type Labels,
  type Table,
  type TableColumn,
  type TableRow,
} from './table.ts';

export interface PlainTable {
  columns: { heading: string; numeric?: boolean }[];
  rows: string[][];
  /** The footnotes, which the cells cite by number. */
  notes: string[];
}

export const rankingsOf = ({ columns }: Table) => columns.flatMap((column) => column.ranking ?? []);

/** The footnotes that concern these rows. */
export function notesOf(table: Table, rows: readonly TableRow[]) {
  const dimensions = [table.ranking, ...rankingsOf(table)].map(({ dimension }) => dimension);
  return notesFor(table.release, dimensions, rows);
}

/** What of a table is written. */
export interface Shown {
  /** The rows to write, in their order. Which columns there are depends on the whole table. */
  shown?: readonly TableRow[];
  /** The keys of the columns that the reader has put away. */
  hidden?: readonly string[];
  unsealed?: boolean;
}

/** A table as words alone, with every caveat spelt out, for a place that has none of the site's styles. */
export function plainTable(
  table: Table,
  labels: Labels,
  t: Translator,
  { shown = table.rows, hidden = [] }: Shown,
): PlainTable {
  const { scored, rows, ranking, release } = table;
  const columns = table.columns.filter(({ key }) => !hidden.includes(key));
  const footnotes = notesOf(table, shown);
  const owned = rows.some(({ model }) => model.organization !== undefined);
  const headings = columns.map((column) => {
    const note = column.unit(t);
    return {
      heading: note ? t('parenthesis', { text: column.heading(t), note }) : column.heading(t),
      numeric: !column.fact || ['number', 'size'].includes(column.fact.type),
    };
  });
  const words = (caveats: Caveats | undefined) => marksOf(caveats, t, footnotes).map(({ text }) => text);
  const nameOf = (row: TableRow) => {
    const { model, have } = row;
    const note = t.list([
      ...(have === undefined ? [] : [t('mark.parts', { have, count: ranking.parts.length })]),
      ...words({ ...rowCaveats(table, row), notes: [] }),
    ]);
    return note ? t('parenthesis', { text: model.name, note }) : model.name;
  };
  const cellOf = (row: TableRow, column: TableColumn) => {
    const value = column.fact?.value(row.model, row.standing);
    if (column.fact && value !== undefined) return factText(column.fact, value, t);
    const cell = column.cell(row) ?? UNKNOWN;
    return typeof cell === 'string' ? cell : formatFigure(cell.score, cell.decimals);
  };
  // Programs read the cells of scores as numbers, so their caveats have a column of their own.
  const remarksOf = (row: TableRow) => {
    const parts = columns.flatMap((column) => {
      const cell = column.ranking === ranking ? undefined : column.cell(row);
      if (typeof cell !== 'object' || !cell.caveats) return [];
      return t('label.value', { label: column.heading(t), value: t.list(words(cell.caveats)) });
    });
    return [...words({ notes: rowCaveats(table, row)?.notes }), ...parts].join(t('rule.clause'));
  };
  const remarked = shown.some(remarksOf);
  return {
    columns: [
      ...(scored ? [{ heading: t('column.rank'), numeric: true }] : []),
      { heading: t('column.model') },
      ...(owned ? [{ heading: t('column.organization') }] : []),
      ...headings,
      ...(remarked ? [{ heading: t('ranking.notes') }] : []),
    ],
    rows: shown.map((row) => [
      ...(scored ? [String(row.standing?.rank ?? UNKNOWN)] : []),
      nameOf(row),
      ...(owned ? [organizationOf(row.model, labels, t) ?? UNKNOWN] : []),
      ...columns.map((column) => cellOf(row, column)),
      ...(remarked ? [remarksOf(row)] : []),
    ]),
    notes: footnotes.map((note) => describeNote(note, release.outline, t)),
  };
}
