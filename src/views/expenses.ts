import { currencySymbol, formatPlain } from '../i18n/numbers.ts';
import type { Translator } from '../i18n/translator.ts';
import { figureAt } from '../scoring/caveats.ts';
import type { Limit } from '../scoring/choosing.ts';
import { frontierOf, pointsOf, type Expense, type Point } from '../scoring/frontier.ts';
import { sameName, type Dimension, type Metric } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';
import type { Standing } from '../scoring/standings.ts';
import { figureText } from './caveats.ts';
import { moneyUnit, UNKNOWN, type Labels } from './table.ts';

/** Beyond this the frontier's sentence gives a count, to keep a page small. */
const NAMED = 20;

export function unitOf(limit: Limit, labels: Labels, t: Translator): string | undefined {
  if (limit === 'latency') return t('unit.seconds');
  if (limit === 'parameters') return t('choose.billions');
  return moneyUnit(labels, limit === 'cost' ? 'unit' : 'priceUnit', t);
}

/** Such as "Cost (¥ per 1,000 questions)". */
export function headingOf(limit: Limit, labels: Labels, t: Translator): string {
  const [text, note] = [t(`column.${limit}`), unitOf(limit, labels, t)];
  return note ? t('parenthesis', { text, note }) : text;
}

/** Such as "Accuracy (%)". */
export function describeAxis({ name, unit, better }: Metric, t: Translator): string {
  const text = name ? t.text(name) : t('column.score');
  const note = t.list([unit, better === 'lower' && t('column.lower')].flatMap((each) => each || []));
  return note ? t('parenthesis', { text, note }) : text;
}

/** One axis for several dimensions bears a metric's name or unit only where all of them share it. */
export function describeSharedAxis(metric: Metric, all: readonly Metric[], t: Translator): string {
  const named = all.every(({ name }) => name && metric.name && sameName(name, metric.name));
  const unit = all.every((other) => other.unit === metric.unit) ? metric.unit : undefined;
  return describeAxis({ ...metric, name: named ? metric.name : undefined, unit }, t);
}

export function withCurrency(figure: string, { cost }: Labels): string {
  const symbol = cost ? currencySymbol(cost.currency) : '';
  return `${symbol}${symbol.length > 1 ? ' ' : ''}${figure}`;
}

/** Such as "¥1.1" or "32 s". */
export function formatExpense(value: number, kind: Expense | 'price', labels: Labels, t: Translator): string {
  if (kind === 'latency') return t('chart.seconds', { seconds: formatPlain(value, 2) });
  return withCurrency(formatPlain(value, value < 1 ? 4 : 2), labels);
}

/** The ranking that a chart draws. */
export interface Charted {
  release: Release;
  dimension: Dimension;
}

export function describeScore({ release, dimension }: Charted, model: string, t: Translator): string {
  const figure = figureAt(release, dimension.id, model);
  return figure ? figureText(figure, t) : UNKNOWN;
}

export function describePoint(
  { model, spent }: Point,
  expense: Expense,
  charted: Charted,
  labels: Labels,
  t: Translator,
): string {
  return t('chart.point', {
    model,
    score: describeScore(charted, model, t),
    spent: formatExpense(spent, expense, labels, t),
  });
}

/** The frontier's figures, and who is left off the chart. */
export function describeFrontier(
  standings: readonly Standing[],
  expense: Expense,
  charted: Charted,
  labels: Labels,
  t: Translator,
): string {
  const points = pointsOf(standings, expense);
  const frontier = frontierOf(points, charted.dimension.metric).reverse();
  const unknown = standings.filter(({ rank }) => rank !== null).length - points.length;
  const named = frontier.slice(0, NAMED).map((point) => describePoint(point, expense, charted, labels, t));
  return t.sentences([
    named.length > 0 ? t(`chart.frontier.${expense}`, { models: t.list(named) }) : t('chart.none'),
    frontier.length > NAMED && t('chart.moreOnFrontier', { count: frontier.length - NAMED }),
    unknown > 0 && t('chart.unknown', { count: unknown, field: t(`field.${expense}`) }),
  ]);
}
