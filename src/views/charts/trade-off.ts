import { extent } from 'd3-array';
import { formatPlain } from '../../i18n/numbers.ts';
import { spentBy, type Expense } from '../../scoring/chart-kinds.ts';
import { frontierOf } from '../../scoring/frontier.ts';
import { headingOf, withCurrency } from '../expenses.ts';
import type { Plot } from './chart.ts';
import { describePoint, NAMED, placed, scorePlot, type Entry, type Field } from './field.ts';

/** Values that differ by more than this factor get a logarithmic axis. */
const WIDE = 10;

/** Such as "¥1.1" or "32 s". */
function formatExpense(value: number, expense: Expense, { labels, t }: Field): string {
  if (expense === 'latency') return t('chart.seconds', { seconds: formatPlain(value, 2) });
  if (expense === 'parameters') return `${formatPlain(value)}B`;
  return withCurrency(formatPlain(value, value < 1 ? 4 : 2), labels);
}

/** Score against an expense, with the Pareto frontier. */
export function tradeOffChart(field: Field, expense: Expense): Plot {
  const { table, labels, t } = field;
  const isAddedUp = ({ standing }: Entry) => standing.addedUp?.some((each) => each === expense);
  const points = field.entries.flatMap((entry) => {
    const spent = spentBy(entry.model, entry.standing, expense);
    return spent === undefined
      ? []
      : placed(
          entry,
          spent,
          formatExpense(isAddedUp(entry) ? Number(spent.toPrecision(3)) : spent, expense, field),
        );
  });
  const frontier = frontierOf(points, table.ranking.dimension.metric);
  const leads = frontier.toReversed();
  // The frontier's two ends are named first.
  const plot = scorePlot(
    field,
    points,
    [...leads.slice(0, 1), ...frontier.slice(0, 1), ...leads],
    t(`field.${expense}`),
  );
  const [least = 1, most = 1] = extent(points, ({ spent }) => spent || undefined);
  const axis = headingOf(expense, labels, t);
  const named = leads.slice(0, NAMED).map((point) => describePoint(point, t));
  return {
    ...plot,
    title: t(`chart.against.${expense}`),
    summary: t.sentences([
      named.length > 0 ? t(`chart.frontier.${expense}`, { models: t.list(named) }) : t('chart.none'),
      leads.length > NAMED && t('chart.moreOnFrontier', { count: leads.length - NAMED }),
    ]),
    x:
      most > WIDE * least
        ? { title: t('chart.logarithmic', { axis }), scale: 'log' }
        : { title: axis, scale: 'linear' },
    lines: [{ points: frontier.map(({ spent, score }) => [spent, score]), stroke: 'solid', steps: true }],
    notes: [
      ...plot.notes,
      ...(field.entries.some(isAddedUp) ? [t('chart.addedUp', { field: t(`field.${expense}`) })] : []),
    ],
    keys: [{ stroke: 'solid', label: t(`chart.bestFor.${expense}`) }, ...plot.keys],
  };
}
