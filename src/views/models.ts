import type { Settings } from '../../schemas/board.ts';
import { formatFigure, formatPlain } from '../i18n/numbers.ts';
import { resultsAmong, type Dossier } from './model.ts';
import type { Edition } from './ranking.ts';
import { moneyUnit, tableOf, type Column } from './table.ts';

/** The headline table, with every other model that the board has had after it. */
export function modelsView({ release, report }: Edition, dossiers: Dossier[], settings: Settings) {
  const table = tableOf(release, release.outline.headline, settings, true);
  const byName = new Map(dossiers.map((dossier) => [dossier.career.name, dossier]));
  const listed = new Set(table.rows.map(({ model }) => model.name));
  const others = dossiers.filter(({ career }) => !listed.has(career.name)).reverse();
  const rows = [
    ...table.rows,
    ...others.map(({ profile }) => ({ model: profile.model, standing: undefined, have: undefined })),
  ];
  const words = (key: 'first' | 'last', cell: (dossier: Dossier) => string | undefined): Column => ({
    key: `_${key}`,
    heading: (t) => t(`models.${key}`),
    unit: (t) => (key === 'last' && table.scored ? t('models.lastScore') : undefined),
    cell({ model }) {
      const dossier = byName.get(model.name);
      return dossier && cell(dossier);
    },
  });
  const columns: Column[] = [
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
    words('first', ({ career }) => [...career.names.keys()][0]),
    words('last', (dossier) => {
      const [last] = resultsAmong(dossier, [dossier.release.outline().headline]);
      const score = last ? ` (${formatFigure(last.score, last.node.metric.decimals)})` : '';
      return dossier.removed && dossier.profile.release + score;
    }),
  ];
  return {
    table: {
      ...table,
      rows,
      columns: columns.filter((column) => rows.some((row) => column.cell(row) !== undefined)),
    },
    fresh: new Set(report?.added),
    removed: new Set(dossiers.filter(({ removed }) => removed).map(({ career }) => career.name)),
  };
}
