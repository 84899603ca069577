import { formatFigure } from '../i18n/numbers.ts';
import type { Translator } from '../i18n/translator.ts';
import { figureAt } from '../scoring/caveats.ts';
import { significant } from '../scoring/figure.ts';
import type { Dimension } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';
import type { Ranking } from '../scoring/standings.ts';
import { toSpreadsheet, type CsvCell } from '../tables/write-csv.ts';
import { describeNote, figureText, marksOf } from '../views/caveats.ts';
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

/** `shown` are the rows to write, in their order. The columns are always the whole table's. */
export function tableMarkdown(
  table: Table,
  labels: Labels,
  t: Translator,
  shown: readonly TableRow[] = table.rows,
): string {
  const { scored, columns, rows, ranking, release } = table;
  const footnotes = notesOf(table, shown);
  const owned = rows.some(({ model }) => model.organization !== undefined);
  const headings = columns.map((column) => {
    const note = column.unit(t);
    return {
      heading: note ? t('parenthesis', { text: column.heading(t), note }) : column.heading(t),
      numeric: true,
    };
  });
  const nameOf = (row: TableRow) => {
    const { model, have } = row;
    const note = t.list([
      ...(have === undefined ? [] : [t('mark.parts', { have, count: ranking.parts.length })]),
      ...marksOf(rowCaveats(table, row), t, footnotes).map(({ text }) => text),
    ]);
    return note ? t('parenthesis', { text: model.name, note }) : model.name;
  };
  const cellOf = (row: TableRow, column: TableColumn) => {
    const cell = column.cell(row) ?? UNKNOWN;
    if (typeof cell === 'string') return cell;
    return column.ranking === ranking
      ? formatFigure(cell.score, cell.decimals)
      : figureText(cell, t, footnotes);
  };
  const grid = markdownTable(
    [
      ...(scored ? [{ heading: t('column.rank'), numeric: true }] : []),
      { heading: t('column.model') },
      ...(owned ? [{ heading: t('column.organization') }] : []),
      ...headings,
    ],
    shown.map((row) => [
      ...(scored ? [String(row.standing?.rank ?? UNKNOWN)] : []),
      nameOf(row),
      ...(owned ? [organizationOf(row.model, labels, t) ?? UNKNOWN] : []),
      ...columns.map((column) => cellOf(row, column)),
    ]),
  );
  const list = footnotes.map(
    (note, index) => `${index + 1}. ${escapeMarkdown(describeNote(note, release.outline, t))}\n`,
  );
  return list.length > 0 ? `${grid}\n${list.join('')}` : grid;
}

type Field = [heading: string, value: (row: TableRow) => CsvCell];

/**
 * Unrounded, and headed by ids, so that `bangdan import` reads it back. A table of one score is written long.
 * `shown` are the rows to write, in their order. The columns are always the whole table's.
 */
export function tableCsv(
  table: Table,
  labels: Labels,
  t: Translator,
  shown: readonly TableRow[] = table.rows,
): string {
  const { release, ranking, scored, columns, rows, certainty } = table;
  const rankings = rankingsOf(table);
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
    ...ends,
    ...details,
    ...flags('selfReported'),
    ...flags('partial'),
    ['best rank', ({ model }) => certainty.ranks.get(model.name)?.[0]],
    ['worst rank', ({ model }) => certainty.ranks.get(model.name)?.[1]],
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
): string {
  const tables = dimensions
    .map((dimension) => tableOf(release, dimension, labels))
    .filter(({ rows }) => rows.length > 0);
  const heading = ({ ranking }: Table) =>
    t('parenthesis', {
      text: t.text(ranking.dimension.title),
      note: t.list([release.id, release.date].filter(Boolean)),
    });
  return tables
    .map((table) => `## ${escapeMarkdown(heading(table))}\n\n${tableMarkdown(table, labels, t)}`)
    .join('\n');
}
