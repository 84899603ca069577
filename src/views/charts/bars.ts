import { formatFigure } from '../../i18n/numbers.ts';
import { figureText } from '../caveats.ts';
import { describeAxis } from '../expenses.ts';
import { daggered, type Row, type Rows } from './chart.ts';
import { notesOf, type Field } from './field.ts';

const TOP = 15;

/**
 * The top of a ranking as bars from zero, with its baselines. A tie at the end is not cut. A rating has no
 * zero, so it is a point.
 */
export function barsChart({ table, entries, baselines, t }: Field): Rows {
  const { metric } = table.ranking.dimension;
  const last = entries[TOP - 1]?.standing.rank ?? Infinity;
  const ranked = entries.filter(({ standing }) => (standing.rank ?? 0) <= last);
  const shown = [...ranked, ...baselines];
  const rows = shown.map(({ model, standing: { rank, interval }, figure }): Row => {
    const { organization } = model;
    const glyph = {
      organization,
      series: organization || rank === null ? undefined : 0,
      hollow: figure.caveats && true,
    };
    return {
      label:
        rank === null
          ? t('parenthesis', { text: model.name, note: t('mark.baseline') })
          : `${rank}. ${t.text(model.name)}`,
      organization,
      figure: daggered(formatFigure(figure.score, figure.decimals), figure.caveats),
      bar: metric.rating ? undefined : { ...glyph, from: 0, to: figure.score },
      interval: interval && [interval.low, interval.high],
      marks: metric.rating ? [{ ...glyph, value: figure.score, tip: figureText(figure, t) }] : [],
    };
  });
  return {
    form: 'rows',
    title: t('nav.ranking'),
    summary:
      t.list(shown.map(({ model, figure }) => `${t.text(model.name)} ${figureText(figure, t)}`)) ||
      t('chart.none'),
    axis: { title: describeAxis(metric, t), scale: 'linear' },
    rows,
    keys: [],
    notes: [
      ...(ranked.length < entries.length
        ? [t('chart.top', { shown: ranked.length, count: entries.length })]
        : []),
      ...(rows.some(({ interval }) => interval) ? [t('chart.intervals')] : []),
      ...notesOf(shown, t),
    ],
  };
}
