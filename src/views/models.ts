import type { Settings } from '../../schemas/board.ts';
import { formatFigure, formatPlain } from '../i18n/numbers.ts';
import { resultsAmong, type ModelView } from './model.ts';
import type { ReleaseView } from './ranking.ts';
import { moneyUnit, tableOf, type TableColumn } from './table.ts';

/** The headline table, with every other model that the board has had after it. */
export function modelsView({ release, report }: ReleaseView, modelViews: ModelView[], settings: Settings) {
  const table = tableOf(release, release.outline.headline, settings, true);
  const byName = new Map(modelViews.map((modelView) => [modelView.modelHistory.name, modelView]));
  const listed = new Set(table.rows.map(({ model }) => model.name));
  const others = modelViews.filter(({ modelHistory }) => !listed.has(modelHistory.name)).reverse();
  const rows = [
    ...table.rows,
    ...others.map(({ profile }) => ({ model: profile.model, standing: undefined, have: undefined })),
  ];
  const words = (key: 'first' | 'last', cell: (modelView: ModelView) => string | undefined): TableColumn => ({
    key: `_${key}`,
    heading: (t) => t(`models.${key}`),
    unit: (t) => (key === 'last' && table.scored ? t('models.lastScore') : undefined),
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
    words('last', (modelView) => {
      const [last] = resultsAmong(modelView, [modelView.release.outline().headline]);
      const score = last ? ` (${formatFigure(last.score, last.node.metric.decimals)})` : '';
      return modelView.removed && modelView.profile.release + score;
    }),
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
