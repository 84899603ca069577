import type { ColumnValue } from '../../schemas/columns.ts';
import { formatFigure } from '../i18n/numbers.ts';
import type { Translator } from '../i18n/translator.ts';
import { figureAt, type Caveats } from '../scoring/caveats.ts';
import { significant } from '../scoring/figure.ts';
import type { Dimension } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';
import type { Ranking } from '../scoring/standings.ts';
import { toSpreadsheet, type CsvCell } from '../tables/write-csv.ts';
import { describeNote, marksOf } from '../views/caveats.ts';
import { factText } from '../views/facts.ts';
import { titleOf } from '../views/measures.ts';
import {
  DETAILS,
  detailOf,
  notesFor,
  organizationOf,
  rowCaveats,
  tableOf,
  UNKNOWN,
  type Labels,
  type Table,
  type TableColumn,
  type TableRow,
} from '../views/table.ts';
import { escapeMarkdown, markdownTable } from './markdown.ts';

const rankingsOf = ({ columns }: Table) => columns.flatMap((column) => column.ranking ?? []);

/** The footnotes that concern these rows. */
function notesOf(table: Table, rows: readonly TableRow[]) {
  const dimensions = [table.ranking, ...rankingsOf(table)].map(({ dimension }) => dimension);
  return notesFor(table.release, dimensions, rows);
}

interface Options {
  /** The rows to write, in their order. Which columns there are depends on the whole table. */
  shown?: readonly TableRow[];
  /** The keys of the columns that the reader has put away. */
  hidden?: readonly string[];
  unsealed?: boolean;
}

export function tableMarkdown(
  table: Table,
  labels: Labels,
  t: Translator,
  { shown = table.rows, hidden = [], unsealed }: Options = {},
): string {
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
  const grid = markdownTable(
    [
      ...(scored ? [{ heading: t('column.rank'), numeric: true }] : []),
      { heading: t('column.model') },
      ...(owned ? [{ heading: t('column.organization') }] : []),
      ...headings,
      ...(remarked ? [{ heading: t('ranking.notes') }] : []),
    ],
    shown.map((row) => [
      ...(scored ? [String(row.standing?.rank ?? UNKNOWN)] : []),
      nameOf(row),
      ...(owned ? [organizationOf(row.model, labels, t) ?? UNKNOWN] : []),
      ...columns.map((column) => cellOf(row, column)),
      ...(remarked ? [remarksOf(row)] : []),
    ]),
  );
  const list = footnotes.map(
    (note, index) => `${index + 1}. ${escapeMarkdown(describeNote(note, release.outline, t))}\n`,
  );
  return [grid, list.join(''), unsealed && `${escapeMarkdown(t('cite.unsealed'))}\n`]
    .filter(Boolean)
    .join('\n');
}

const factCell = (value: ColumnValue | undefined) => (Array.isArray(value) ? value.join(';') : value);

type Field = [heading: string, value: (row: TableRow) => CsvCell];

/** Unrounded, and headed by ids, so that `bangdan import` reads it back. A table of one score is written long. */
export function tableCsv(
  table: Table,
  labels: Labels,
  t: Translator,
  { shown = table.rows, hidden = [], unsealed }: Options = {},
): string {
  const { release, ranking, scored, rows, certainty } = table;
  const columns = table.columns.filter(({ key }) => !hidden.includes(key));
  const rankings = rankingsOf({ ...table, columns });
  const long = scored && rankings.length === 1;
  const score = ({ byModel }: Ranking, { model }: TableRow) => {
    const standing = byModel.get(model.name);
    return standing && (standing.given?.score ?? significant(standing.score));
  };
  const flags = (key: 'selfReported' | 'partial') =>
    rankings.map(({ dimension: { id } }): Field => [
      long ? key : `${id} ${key}`,
      ({ model }) => figureAt(release, id, model.name)?.caveats?.[key],
    ]);
  const ends = (['low', 'high'] as const).map((end): Field => [
    long ? end : `${ranking.dimension.id} ci ${end}`,
    ({ standing }) => standing?.interval?.[end],
  ]);
  const details = DETAILS.flatMap((key): Field[] => {
    const heading = long
      ? key
      : columns.find((each) => !each.ranking && [key, `_${key}`].includes(each.key))?.key;
    return heading ? [[heading, ({ standing }) => detailOf(standing, key)]] : [];
  });
  const facts = columns.flatMap(({ fact }): Field[] =>
    fact ? [[fact.key, ({ model, standing }) => factCell(fact.value(model, standing))]] : [],
  );
  const translated = rows.some(({ model }) => organizationOf(model, labels, t) !== model.organization);
  const fields: Field[] = [
    ['rank', ({ standing }) => standing?.rank],
    ['model', ({ model }) => model.name],
    ['organization', ({ model }) => model.organization],
    ...(long
      ? ([
          ['release', () => release.id],
          ['dimension', () => ranking.dimension.id],
          ['score', (row) => score(ranking, row)],
        ] satisfies Field[])
      : rankings.map((each): Field => [each.dimension.id, (row) => score(each, row)])),
    ['measure', () => ranking.dimension.measure?.id],
    ...(hidden.includes('_interval') ? [] : ends),
    ...details.filter(([key]) => !hidden.includes(key)),
    ...facts,
    ...flags('selfReported'),
    ...flags('partial'),
    ['unsealed', () => unsealed || undefined],
    ...(hidden.includes('_ranks') ? [] : ['best rank', 'worst rank']).map((heading, end): Field => [
      heading,
      ({ model }) => certainty.ranks.get(model.name)?.[end],
    ]),
    ['organization label', ({ model }) => (translated ? organizationOf(model, labels, t) : undefined)],
    [
      'notes',
      (row) =>
        t.sentences(notesOf(table, [row]).map((note) => describeNote(note, release.outline, t))) || undefined,
    ],
  ];
  const filled = fields.filter(([, value]) => rows.some((row) => (value(row) ?? null) !== null));
  return toSpreadsheet([
    filled.map(([heading]) => heading),
    ...shown.map((row) => filled.map(([, value]) => value(row))),
  ]);
}

/** Each dimension that has scores as a headed table, for a README. */
export function rankingsMarkdown(
  release: Release,
  dimensions: readonly Dimension[],
  labels: Labels,
  t: Translator,
  unsealed: boolean,
): string {
  const tables = dimensions
    .map((dimension) => tableOf(release, dimension, labels))
    .filter(({ rows }) => rows.length > 0);
  const heading = ({ ranking }: Table) =>
    t('parenthesis', {
      text: titleOf(ranking.dimension, t),
      note: t.list([release.id, release.date].filter(Boolean)),
    });
  return tables
    .map(
      (table) => `## ${escapeMarkdown(heading(table))}\n\n${tableMarkdown(table, labels, t, { unsealed })}`,
    )
    .join('\n');
}
