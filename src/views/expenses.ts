import { currencySymbol } from '../i18n/numbers.ts';
import type { Translator } from '../i18n/translator.ts';
import type { Limit } from '../scoring/choosing.ts';
import { sameName, type Metric } from '../scoring/outline.ts';
import { moneyUnit, type Labels } from './table.ts';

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
