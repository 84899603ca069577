import type { Translator } from '../../i18n/translator.ts';
import { kindsOf, type ChartKind } from '../../scoring/chart-kinds.ts';
import { titleOf } from '../measures.ts';
import type { Labels, Table } from '../table.ts';
import { barsChart } from './bars.ts';
import type { Chart } from './chart.ts';
import { fieldOf } from './field.ts';
import { progressChart } from './progress.ts';
import { tradeOffChart } from './trade-off.ts';

/** One of a ranking's charts, or undefined where its data allows none of that kind. `shown` pass the filters. */
export function rankingChart(
  table: Table,
  kind: ChartKind,
  labels: Labels,
  t: Translator,
  shown?: ReadonlySet<string>,
): Chart | undefined {
  if (!kindsOf(table).includes(kind)) return undefined;
  const field = fieldOf(table, labels, t, shown);
  const chart =
    kind === 'bars'
      ? barsChart(field)
      : kind === 'progress'
        ? progressChart(field)
        : tradeOffChart(field, kind);
  const { dimension, standings } = table.ranking;
  const count = standings.length - field.baselines.length;
  const filtered =
    field.entries.length < count ? [t('chart.filtered', { shown: field.entries.length, count })] : [];
  const levels = chart.form === 'plot' ? chart.levels.map(({ label }) => label) : [];
  const summary = t.sentences([
    chart.summary,
    levels.length > 0 && t('chart.baselines', { models: t.list(levels) }),
  ]);
  return { ...chart, summary, subject: titleOf(dimension, t), notes: [...filtered, ...chart.notes] };
}
