import type { Settings } from '../../schemas/board.ts';
import { formatPlain } from '../i18n/numbers.ts';
import type { Figure } from '../scoring/caveats.ts';
import { resultsAmong, type ModelView } from './model.ts';
import type { ReleaseView } from './ranking.ts';
import { moneyUnit, tableOf, type TableColumn } from './table.ts';

/** The headline table, with every other model that the board has had after it. */
export function modelsView({ release, report }: ReleaseView, modelViews: ModelView[], settings: Settings) {
  const table = tableOf(release, release.outline.headline, settings, true);
  const byName = new Map(modelViews.map((modelView) => [modelView.modelHistory.name, modelView]));
  const listed = new Set(table.rows.map(({ model }) => model.name));
  const others = modelViews.filter(({ modelHistory }) => !listed.has(modelHistory.name)).reverse();
  const lastScore = (view: ModelView) => resultsAmong(view, [view.release.outline().headline])[0];
  const rows = [
    ...table.rows,
    ...others.map((view) => ({
      model: view.profile.model,
      standing: undefined,
      have: undefined,
      selfReported: Boolean(lastScore(view)?.caveats?.selfReported),
    })),
  ];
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
    ...table.columns.filter(({ ranking }) => ranking === table.ranking),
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
    words('first', ({ modelHistory }) => [...modelHistory.names.keys()][0]),
    words('last', ({ removed, profile }) => removed && profile.release),
    words('lastScore', (modelView) => modelView.removed && lastScore(modelView)),
  ];
  return {
    table: {
      ...table,
      rows,
      columns: columns.filter((column) => rows.some((row) => column.cell(row) !== undefined)),
    },
    fresh: new Set(report?.added),
    removed: new Set(
      modelViews.filter(({ removed }) => removed).map(({ modelHistory }) => modelHistory.name),
    ),
  };
}
