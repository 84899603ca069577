import { formatFigure } from '../../i18n/numbers.ts';
import type { Translator } from '../../i18n/translator.ts';
import { sameScale, type Dimension } from '../../scoring/outline.ts';
import type { Point } from '../../scoring/trend.ts';
import { figureText } from '../caveats.ts';
import { describeAxis, describeSharedAxis } from '../expenses.ts';
import { titleOf } from '../measures.ts';
import { rankText, resultsAmong, type ModelInRelease, type Placed } from '../model.ts';
import { caveatKey, caveatNotes, daggered, type Plot, type Row, type Rows } from './chart.ts';

const MOST_DOMAINS = 24;

/**
 * A model against the median and the leader, in its strongest domain first. Domains on unlike scales share
 * no axis of scores, so there it is the share of the field that the model beats.
 */
export function profileChart(view: ModelInRelease, t: Translator): Rows | undefined {
  const all = resultsAmong(view, view.release.outline().domains).filter(({ of }) => of > 1);
  const metric = all[0]?.node.metric;
  if (!metric) return undefined;
  const alike =
    all.every(({ node }) => sameScale(node.metric, metric)) && metric.min !== null && metric.max !== null;
  const sorted = all
    .filter(({ beats }) => alike || beats !== null)
    .sort((a, b) => (b.beats ?? 0) - (a.beats ?? 0));
  if (sorted.length < 2) return undefined;
  const cut = sorted.length > MOST_DOMAINS;
  const results = cut ? [...sorted.slice(0, MOST_DOMAINS / 2), ...sorted.slice(-MOST_DOMAINS / 2)] : sorted;
  const { name, organization } = view.profile.model;
  const own = { organization, series: organization ? undefined : 0 };
  const describe = (result: Placed) =>
    t('chart.point', {
      model: titleOf(result.node, t),
      score: figureText(result, t),
      spent: rankText(result, t),
    });
  const rowOf = (result: Placed): Row => {
    const { score, median, best, beats, decimals, caveats } = result;
    const [from, to] = alike ? [median, score] : [50, 100 * (beats ?? 0)];
    const tip = (label: string, value: number) =>
      t('label.value', { label, value: formatFigure(value, decimals) });
    return {
      label: titleOf(result.node, t),
      figure: `${daggered(formatFigure(score, decimals), caveats)} · ${rankText(result, t)}`,
      bar: { from, to, ...own },
      marks: [
        { value: from, shape: 'tick', tip: tip(t('model.median'), median) },
        ...(alike ? [{ value: best, shape: 'diamond', tip: tip(t('model.best'), best) } as const] : []),
        { value: to, ...own, hollow: caveats && true, tip: describe(result) },
      ],
    };
  };
  const metrics = results.map(({ node }) => node.metric);
  return {
    form: 'rows',
    title: t('model.profile'),
    subject: t.text(name),
    summary: t('chart.strongestFirst', { results: t.list(results.map(describe)) }),
    axis: alike
      ? { title: describeSharedAxis(metric, metrics, t), scale: 'linear', reverse: metric.better === 'lower' }
      : { title: t('chart.beats'), scale: 'linear' },
    rows: results.map(rowOf),
    keys: [
      { ...own, label: t('chart.thisModel') },
      { shape: 'tick', label: t('model.median') },
      ...(alike ? [{ shape: 'diamond', label: t('model.best') } as const] : []),
    ],
    notes: [
      t('chart.profileText'),
      ...(cut ? [t('chart.ends', { shown: MOST_DOMAINS / 2, count: sorted.length })] : []),
      ...caveatNotes(
        results.map(({ node, caveats }) => ({ name: titleOf(node, t), caveats })),
        t,
      ),
    ],
  };
}

/** A model's score in each release. No line joins scores that cannot be compared. */
export function trendChart(view: ModelInRelease, dimension: Dimension, points: Point[], t: Translator): Plot {
  const { name, organization } = view.profile.model;
  const scored = points.flatMap(({ figure, ...point }, x) => (figure ? { ...point, figure, x } : []));
  const dots = scored.map(({ release, figure, x }) => ({
    x,
    y: figure.score,
    label: daggered(formatFigure(figure.score, figure.decimals), figure.caveats),
    tip: t('label.value', { label: release, value: figureText(figure, t) }),
    organization,
    hollow: figure.caveats && true,
    lead: true,
  }));
  return {
    form: 'plot',
    title: t('label.value', { label: t('model.history'), value: t.text(dimension.title) }),
    subject: t.text(name),
    summary: t.list(dots.map(({ tip }) => tip)),
    x: { title: '', scale: points.map(({ release }) => release) },
    y: {
      title: describeAxis(dimension.metric, t),
      scale: 'linear',
      reverse: dimension.metric.better === 'lower',
    },
    dots: dots.toReversed(),
    lines: scored.flatMap(({ x, figure, break: broken }, index): Plot['lines'] => {
      const before = scored[index - 1];
      if (broken || before?.x !== x - 1) return [];
      return [
        {
          points: [
            [before.x, before.figure.score],
            [x, figure.score],
          ],
          stroke: 'solid',
        },
      ];
    }),
    levels: [],
    keys: caveatKey(
      scored.map(({ figure }) => figure.caveats),
      t,
    ),
    notes: [
      ...scored.flatMap(({ release, break: broken }) =>
        broken ? t('chart.break', { release, reason: t(`model.break.${broken}`) }) : [],
      ),
      ...caveatNotes(
        scored.map(({ release, figure }) => ({ name: release, caveats: figure.caveats })),
        t,
      ),
    ],
  };
}
