import { dateColumnOf, dateOf } from '../../scoring/chart-kinds.ts';
import { frontierOf } from '../../scoring/frontier.ts';
import type { Key, Plot } from './chart.ts';
import { describePoint, NAMED, placed, scorePlot, type Field } from './field.ts';

const OPEN = { shape: 'diamond', series: 1 } as const;

/** Months since year 0. A date without a day stands in the middle of its month. */
function monthsOf(date: string): number {
  const [year = 0, month = 1, day = 16] = date.split('-').map(Number);
  return year * 12 + month - 1 + (day - 1) / 31;
}

/** Score by date, with the best so far: of open and of commercial models where there are both. */
export function progressChart(field: Field): Plot {
  const { table, t } = field;
  const column = dateColumnOf(table);
  const axis = column && t.text(column.title ?? column.id);
  const points = field.entries.flatMap((entry) => {
    const date = dateOf(entry.model, entry.standing, column);
    return date === undefined ? [] : placed(entry, monthsOf(date), date);
  });
  // A record is a point that nothing earlier matches, which is the frontier's rule with time for cost.
  const recordsOf = (access?: string) =>
    frontierOf(
      points.filter(({ entry }) => !access || entry.model.access === access),
      table.ranking.dimension.metric,
    );
  const [all, commercial, open] = [recordsOf(), recordsOf('commercial'), recordsOf('open')];
  const split = commercial.length > 0 && open.length > 0;
  const unclassed = all.some(({ entry }) => entry.model.access === undefined);
  const series = [
    { records: split ? commercial : [], label: t('chart.best.commercial'), stroke: 'solid' } as const,
    { records: split ? open : [], label: t('chart.best.open'), stroke: 'dashed' } as const,
    {
      records: !split || unclassed ? all : [],
      label: t('chart.best.all'),
      stroke: split ? 'dotted' : 'solid',
    } as const,
  ].filter(({ records }) => records.length > 0);
  // Each line's present holder is named before any earlier one.
  const holders = series.flatMap(({ records }) => records.slice(-1));
  const earlier = series.flatMap(({ records }) => records).sort((a, b) => b.spent - a.spent);
  const plot = scorePlot(field, points, [...holders, ...earlier], axis ?? t('field.released'), ({ model }) =>
    split && model.access === 'open' ? OPEN : {},
  );
  const shapes: Key[] = split
    ? [{ shape: OPEN.shape, series: plot.dots.find(({ shape }) => shape)?.series, label: t('access.open') }]
    : [];
  const sentences = series.map(({ records, label }) => {
    const named = records.toReversed().slice(0, NAMED);
    return t('chart.records', { line: label, models: t.list(named.map((point) => describePoint(point, t))) });
  });
  return {
    ...plot,
    title: t('chart.against.progress'),
    summary: t.sentences(sentences) || t('chart.none'),
    x: { title: axis ?? t('chart.released'), scale: 'months' },
    lines: series.map(({ records, stroke }) => ({
      points: records.map(({ spent, score }) => [spent, score]),
      stroke,
      steps: true,
    })),
    keys: [...series.map(({ label, stroke }) => ({ label, stroke })), ...shapes, ...plot.keys],
  };
}
