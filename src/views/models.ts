import type { Settings } from '../../schemas/board.ts';
import { formatPlain } from '../i18n/numbers.ts';
import type { Translator } from '../i18n/translator.ts';
import type { Figure } from '../scoring/caveats.ts';
import { rankingOf, rosterOf } from '../scoring/standings.ts';
import { facetsOf, type Facet } from './facets.ts';
import { PRICE, SIZE } from './facts.ts';
import { resultsAmong, type ModelView } from './model.ts';
import type { ReleaseView } from './ranking.ts';
import {
  factColumns,
  moneyUnit,
  scoreColumn,
  tableOf,
  type Table,
  type TableColumn,
  type TableRow,
} from './table.ts';

/** The list holds every track's models, so it can be narrowed to one roster, and is no ranking to fold. */
export function modelFacets({ release, rows }: Table, settings: Settings, t: Translator): Facet[] {
  const { tracks } = release.outline;
  const options = (tracks.length > 1 ? tracks : []).map((track) => {
    const roster = new Set(rosterOf(release, track));
    return {
      value: track.id,
      label: t.text(track.title),
      test: ({ model }: TableRow) => roster.has(model.name),
    };
  });
  return [
    ...(options.length > 0 ? [{ key: 'track', label: t('track.label'), options }] : []),
    ...facetsOf(rows, settings, t).filter(({ key }) => key !== 'fold'),
  ];
}

/** The headline table with a column for each other track, and after it every other model that the board has had. */
export function modelsView({ release, report }: ReleaseView, modelViews: ModelView[], settings: Settings) {
  const table = tableOf(release, release.outline.headline, settings, true);
  const byName = new Map(modelViews.map((modelView) => [modelView.modelHistory.name, modelView]));
  const listed = new Set(table.rows.map(({ model }) => model.name));
  const others = modelViews.filter(({ modelHistory }) => !listed.has(modelHistory.name)).reverse();
  const lastScore = (view: ModelView) => resultsAmong(view, [view.release.outline().headline])[0];
  const { tracks } = release.outline;
  const rankings = tracks.map((track) => rankingOf(release, track));
  const listedRows = [
    ...table.rows,
    ...others.map((view) => ({
      model: view.profile.model,
      standing: undefined,
      have: undefined,
      selfReported: Boolean(lastScore(view)?.caveats?.selfReported),
    })),
  ];
  const rows = listedRows.map((row) =>
    rankings.some(({ byModel }) => byModel.get(row.model.name)?.selfReported)
      ? { ...row, selfReported: true }
      : row,
  );
  // Beside several tracks' scores, a value of the headline's run would pass for theirs too.
  const facts = factColumns(
    release,
    tracks.length > 1 ? rows.map((row) => ({ ...row, standing: undefined })) : rows,
    settings,
  ).flatMap(({ fact, ...column }): TableColumn | [] =>
    !fact || fact === SIZE || fact === PRICE
      ? []
      : { ...column, fact: tracks.length > 1 ? { ...fact, value: (model) => fact.value(model) } : fact },
  );
  const firstOf = (modelView: ModelView | undefined) => [...(modelView?.modelHistory.names.keys() ?? [])][0];
  const joined = report?.tracks.flatMap(({ added }) => added) ?? [];
  const words = (
    key: 'first' | 'last' | 'lastScore',
    cell: (modelView: ModelView) => Figure | string | undefined,
  ): TableColumn => ({
    key: `_${key}`,
    heading: (t) => t(`models.${key}`),
    unit: () => undefined,
    cell({ model }) {
      const modelView = byName.get(model.name);
      return modelView && cell(modelView);
    },
  });
  const columns: TableColumn[] = [
    ...rankings.map((ranking) => scoreColumn(release, ranking, tracks.length === 1, false)),
    {
      key: '_parameters',
      best: 'ascending',
      heading: (t) => t('column.parameters'),
      unit: () => undefined,
      cell: ({ model }) => (model.parameters === undefined ? undefined : `${formatPlain(model.parameters)}B`),
    },
    {
      key: '_price',
      best: 'ascending',
      heading: (t) => t('column.price'),
      unit: (t) => moneyUnit(settings, 'priceUnit', t),
      cell: ({ model }) => (model.price === undefined ? undefined : formatPlain(model.price)),
    },
    ...facts,
    words('first', firstOf),
    words('last', ({ removed, profile }) => removed && profile.release),
    words('lastScore', (modelView) => modelView.removed && lastScore(modelView)),
  ];
  return {
    table: {
      ...table,
      rows,
      columns: columns.filter((column) => column.fact ?? rows.some((row) => column.cell(row) !== undefined)),
    },
    fresh: new Set([
      ...(report?.added ?? []),
      ...joined.filter((name) => firstOf(byName.get(name)) === release.id),
    ]),
    removed: new Set(
      modelViews.filter(({ removed }) => removed).map(({ modelHistory }) => modelHistory.name),
    ),
  };
}
