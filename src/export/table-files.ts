import type { Translator } from '../i18n/translator.ts';
import { significant } from '../scoring/figure.ts';
import type { Dimension } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';
import type { Ranking } from '../scoring/standings.ts';
import { toSpreadsheet } from '../tables/write-csv.ts';
import {
  DETAILS,
  detailOf,
  organizationOf,
  tableOf,
  UNKNOWN,
  type Labels,
  type Table,
  type TableRow,
} from '../views/table.ts';
import { escapeMarkdown, markdownTable } from './markdown.ts';

export function tableMarkdown(
  { scored, columns, rows, ranking }: Table,
  labels: Labels,
  t: Translator,
): string {
  const owned = rows.some(({ model }) => model.organization !== undefined);
  const headings = columns.map((column) => {
    const note = column.unit(t);
    return {
      heading: note ? t('parenthesis', { text: column.heading(t), note }) : column.heading(t),
      numeric: true,
    };
  });
  const nameOf = ({ model, standing, have }: TableRow) => {
    const notes = [
      have !== undefined && t('mark.parts', { have, count: ranking.parts.length }),
      standing?.selfReported && t('mark.selfReported'),
    ];
    const note = t.list(notes.flatMap((each) => each || []));
    return note ? t('parenthesis', { text: model.name, note }) : model.name;
  };
  return markdownTable(
    [
      ...(scored ? [{ heading: t('column.rank'), numeric: true }] : []),
      { heading: t('column.model') },
      ...(owned ? [{ heading: t('column.organization') }] : []),
      ...headings,
    ],
    rows.map((row) => [
      ...(scored ? [String(row.standing?.rank ?? UNKNOWN)] : []),
      nameOf(row),
      ...(owned ? [organizationOf(row.model, labels, t) ?? UNKNOWN] : []),
      ...columns.map((column) => column.cell(row) ?? UNKNOWN),
    ]),
  );
}

/** Unrounded, and headed by ids, so that `bangdan import` reads it back. A table of one score is written long. */
export function tableCsv({ release, ranking, scored, columns, rows }: Table): string {
  const rankings = columns.flatMap((column) => column.ranking ?? []);
  const score = ({ byModel }: Ranking, { model }: TableRow) => {
    const standing = byModel.get(model.name);
    return standing && (standing.given?.score ?? significant(standing.score));
  };
  type Field = [heading: string, value: (row: TableRow) => string | number | boolean | null | undefined];
  const long = scored && rankings.length === 1;
  const fields: Field[] = [
    ['rank', ({ standing }) => standing?.rank],
    ['model', ({ model }) => model.name],
    ['organization', ({ model }) => model.organization],
    ...(long
      ? ([
          ['release', () => release.id],
          ['dimension', () => ranking.dimension.id],
          ['score', (row) => score(ranking, row)],
          ['low', ({ standing }) => standing?.interval?.low],
          ['high', ({ standing }) => standing?.interval?.high],
          ...DETAILS.map((key): Field => [key, ({ standing }) => detailOf(standing, key)]),
          ['selfReported', ({ standing }) => standing?.selfReported || undefined],
        ] satisfies Field[])
      : rankings.map((each): Field => [each.dimension.id, (row) => score(each, row)])),
  ];
  const filled = fields.filter(([, value]) => rows.some((row) => (value(row) ?? null) !== null));
  return toSpreadsheet([
    filled.map(([heading]) => heading),
    ...rows.map((row) => filled.map(([, value]) => value(row))),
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
    t('parenthesis', { text: t.text(ranking.dimension.title), note: t.list([release.id, release.date]) });
  return tables
    .map((table) => `## ${escapeMarkdown(heading(table))}\n\n${tableMarkdown(table, labels, t)}`)
    .join('\n');
}
