import { rollups } from 'd3-array';
import { decimalsFor, formatFigure, formatPlain } from '../i18n/numbers.ts';
import type { Translator } from '../i18n/translator.ts';
import type { ChooseState } from '../routes/choose-state.ts';
import { figureAt, mergeCaveats, type Caveats } from '../scoring/caveats.ts';
import { cheapestNearBest, defaultMargin, isMeasured, LIMITS, spendingOf } from '../scoring/choosing.ts';
import type { Candidate, Choice, Limit } from '../scoring/choosing.ts';
import type { Interval } from '../scoring/interval.ts';
import type { Dimension } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';
import { isPlanned } from '../scoring/rule.ts';
import { endsOf } from '../scoring/scales.ts';
import { shownSpending } from '../scoring/spending.ts';
import { rankingOf } from '../scoring/standings.ts';
import { TRIALS, type Sensitivity } from '../scoring/weight-sensitivity.ts';
import { marksOf } from './caveats.ts';
import { unitOf, withCurrency } from './expenses.ts';
import { aligned, briefText, factsOf } from './facts.ts';
import { titleOf } from './measures.ts';
import { weightedFormula } from './rules.ts';
import { UNKNOWN, type Labels } from './table.ts';

export const DEFAULT_VOLUME = 100_000;

/** A choice, with all that is needed to put it into words. */
export interface Decision {
  release: Release;
  request: ChooseState;
  choice: Choice;
  labels: Labels;
  t: Translator;
}

export interface ChoiceColumn {
  key: string;
  heading: string;
  unit?: string;
  cell(candidate: Candidate): string;
}

const grouped = (figure: string) => figure.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));

export function formatInterval({ low, high }: Interval, decimals: number): string {
  return `${formatFigure(low, decimals)} – ${formatFigure(high, decimals)}`;
}

/** The month's bill; unknown unless the board says how many calls a cost buys. */
export function billOf({ cost }: Candidate, { request, labels }: Decision): string | undefined {
  const calls = labels.cost?.calls;
  if (cost === undefined || !calls) return undefined;
  const bill = (cost * (request.volume ?? DEFAULT_VOLUME)) / calls;
  // An estimate from rounded costs: more digits would be false precision.
  return withCurrency(grouped(formatPlain(Number(bill.toPrecision(3)), 2)), labels);
}

/** Money gets no more decimals than were published, though a mean of costs has more. A mean of times gets one. */
function figureWriter(limit: Limit, { candidates, sources }: Choice): (value: number) => string {
  const published = candidates.flatMap(({ price, standings }) =>
    limit === 'cost' || limit === 'latency'
      ? standings.map((standing) => shownSpending(standing, limit))
      : price,
  );
  const isMean = limit === 'latency' && sources.latency.length > 1;
  const decimals = limit === 'parameters' || isMean ? 1 : decimalsFor(published, limit === 'latency' ? 1 : 2);
  // A small cost must not read as free.
  return (value) =>
    value > 0 && value < (decimals > 0 ? 0.1 : 1)
      ? formatPlain(Number(value.toPrecision(2)))
      : formatFigure(value, decimals);
}

export function arithmeticOf({ parts }: Candidate, { counted, metric }: Choice): string {
  return weightedFormula(
    counted.map(({ weight }, index) => ({
      weight,
      label: formatPlain(parts[index] ?? 0, metric.decimals + 1),
    })),
  );
}

export function formulaOf({ choice, t }: Decision): string {
  return weightedFormula(
    choice.counted.map(({ dimension, weight }) => ({ weight, label: titleOf(dimension, t) })),
  );
}

/** The columns after rank and model. One that is unknown for everybody is left out. */
export function choiceColumns(decision: Decision): ChoiceColumn[] {
  const { release, choice, request, labels, t } = decision;
  const { candidates, metric, counted } = choice;
  const wanted = LIMITS.filter(
    (limit) => limit === 'latency' || limit === spendingOf(choice) || request.limits[limit] !== undefined,
  );
  const optional = (
    key: string,
    heading: string,
    unit: string | undefined,
    cell: (one: Candidate) => string | undefined,
  ) =>
    candidates.some((one) => cell(one) !== undefined)
      ? [{ key, heading, unit, cell: (one: Candidate) => cell(one) ?? UNKNOWN }]
      : [];
  const volume = grouped(formatPlain(request.volume ?? DEFAULT_VOLUME));
  const only = counted.length === 1 ? counted[0]?.dimension : undefined;
  return [
    ...optional(
      'score',
      t('column.score'),
      metric.better === 'lower' ? t('column.lower') : undefined,
      (one) => formatFigure(one.score, metric.decimals),
    ),
    ...optional(
      'interval',
      t('column.interval'),
      undefined,
      ({ interval }) => interval && formatInterval(interval, metric.decimals),
    ),
    ...wanted.flatMap((limit) => {
      const write = figureWriter(limit, choice);
      return optional(limit, t(`column.${limit}`), unitOf(limit, labels, t), ({ [limit]: value }) =>
        value === undefined ? undefined : write(value),
      );
    }),
    ...optional('bill', t('choose.bill'), t('choose.calls', { volume }), (one) => billOf(one, decision)),
    ...factsOf(release.columns)
      .filter(({ hidden }) => !hidden)
      .flatMap((fact) => {
        const valueOf = ({ model, facts }: Candidate) =>
          fact.value(facts, only && rankingOf(release, only).byModel.get(model));
        const column = aligned(fact, candidates.map(valueOf));
        const key = fact.type === 'number' ? 'number' : 'fact';
        return optional(key, fact.heading(t), undefined, (one) => briefText(column, valueOf(one), t));
      }),
    ...(counted.length > 1
      ? optional('arithmetic', t('rule.example'), undefined, (one) => arithmeticOf(one, choice))
      : []),
  ];
}

export function describeLimits({ request: { limits }, labels, t }: Decision): string {
  const clauses = LIMITS.flatMap((limit) => {
    const [most, note] = [limits[limit], unitOf(limit, labels, t)];
    if (most === undefined) return [];
    const text = t('choose.limit', { field: t(`column.${limit}`), most });
    return note ? t('parenthesis', { text, note }) : text;
  });
  if (limits.access)
    clauses.push(t('label.value', { label: t('column.access'), value: t(`access.${limits.access}`) }));
  return clauses.join(t('rule.clause')) || t('choose.noLimits');
}

/** Who is in the ranking, and why the others are not. */
export function describeField({ choice, t }: Decision): string {
  const { candidates, excluded, incomplete } = choice;
  const reasons = rollups(
    excluded,
    (group) => group.length,
    ({ verdict }) => verdict,
  );
  return [
    t('filter.all', { count: candidates.length }),
    ...reasons
      .sort(([a], [b]) => Number(b === false) - Number(a === false))
      .map(([verdict, count]) =>
        typeof verdict === 'boolean'
          ? t('choose.over', { count })
          : t('filter.hidden', { count, field: t(`field.${verdict}`) }),
      ),
    incomplete.length > 0 && t('choose.incomplete', { count: incomplete.length }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** What the reader should know before trusting the total. */
export function cautionsOf({ release, request, choice, t }: Decision): string[] {
  const name = (dimension: Dimension) => titleOf(dimension, t);
  const ranges = t.list(
    choice.counted.map(({ dimension }) => {
      const [worst = '', best = ''] = endsOf(release, dimension).map((end) => formatPlain(end));
      return t('parenthesis', { text: name(dimension), note: `${worst} → ${best}` });
    }),
  );
  const unmeasured = request.weights.filter(({ dimension }) => !isMeasured(release, dimension));
  const partial = (['cost', 'latency'] as const).flatMap((key) => {
    const sources = choice.sources[key].map(({ dimension }) => name(dimension));
    if (sources.length === 0 || sources.length === choice.counted.length) return [];
    return t('choose.partialExpense', { field: t(`field.${key}`), dimensions: t.list(sources) });
  });
  return [
    ...unmeasured.map(({ dimension }) =>
      t(isPlanned(release, dimension) ? 'choose.todo' : 'choose.unscored', { dimension: name(dimension) }),
    ),
    ...choice.overlaps.map(([whole, part]) => t('choose.overlap', { whole: name(whole), part: name(part) })),
    ...(choice.rescaled ? [t('choose.rescaled', { ranges })] : []),
    ...(choice.likeness === 'unstated' && !choice.rescaled ? [t('choose.unstated', { ranges })] : []),
    ...partial,
  ];
}

export interface Finding {
  label: string;
  /** A model, or a figure. */
  answer: string;
  detail: string;
}

/** What qualifies a candidate's total, wherever that is shown. */
export function caveatsOf(
  { model }: Candidate,
  { release, choice }: Pick<Decision, 'release' | 'choice'>,
): Caveats | undefined {
  return mergeCaveats(choice.counted.map(({ dimension }) => figureAt(release, dimension.id, model)?.caveats));
}

function describeCandidate(candidate: Candidate, decision: Decision): string {
  const { choice, labels, t } = decision;
  const [by, bill] = [spendingOf(choice), billOf(candidate, decision)];
  const [spent, { latency }] = [candidate[by], candidate];
  return [
    t('choose.scores', { score: formatFigure(candidate.score, choice.metric.decimals) }),
    ...marksOf(caveatsOf(candidate, decision), t).map(({ text }) => text),
    spent !== undefined && `${t(`field.${by}`)} ${withCurrency(figureWriter(by, choice)(spent), labels)}`,
    latency !== undefined && t('chart.seconds', { seconds: figureWriter('latency', choice)(latency) }),
    bill && t('choose.perMonth', { bill }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The best model, and the cheapest one near it if that is another. */
export function findingsOf(decision: Decision): Finding[] {
  const { choice, request, t } = decision;
  const leaders = choice.candidates.filter(({ rank }) => rank === 1);
  const [best] = leaders;
  if (!best) return [];
  const margin = request.margin ?? defaultMargin(choice.metric);
  const { cheapest, unknown } = cheapestNearBest(choice, margin);
  const label = leaders.length > 1 ? t('choose.bestTied', { count: leaders.length }) : t('choose.best');
  const finding = (heading: string, one: Candidate, ...more: (string | false)[]) => ({
    label: heading,
    answer: one.model,
    detail: [describeCandidate(one, decision), ...more].filter(Boolean).join(' · '),
  });
  if (!cheapest) return [finding(label, best)];
  const unpriced =
    unknown > 0 && t('choose.unpriced', { count: unknown, field: t(`field.${spendingOf(choice)}`) });
  return cheapest === best
    ? [finding(label, best, t('choose.noneCheaper', { margin }), unpriced)]
    : [finding(label, best), finding(t('choose.cheapest', { margin }), cheapest, unpriced)];
}

export function sensitivityFinding({ stays, rival }: Sensitivity, t: Translator): Finding {
  const percent = (count: number) => formatPlain((100 * count) / TRIALS, 1);
  return {
    label: t('choose.steadiness'),
    answer: t('choose.stays', { percent: percent(stays) }),
    detail: rival
      ? t('choose.rival', { model: rival.model, percent: percent(rival.firsts) })
      : t('choose.noRival'),
  };
}

/** How sure the order is. */
export function describeChoiceCertainty({ choice, t }: Decision): string {
  const ranked = choice.candidates.filter(({ rank }) => rank !== null);
  const [first, ...others] = ranked;
  const span = first?.interval;
  if (!first) return '';
  if (!span) {
    const some = first.standings.some(({ interval }) => interval);
    return t(!some ? 'choose.noInterval' : choice.overlaps.length > 0 ? 'choose.dependent' : 'sure.noParts');
  }
  const near = others.filter(
    ({ interval }) => interval && interval.high >= span.low && interval.low <= span.high,
  );
  const without = others.filter(({ interval }) => !interval).length;
  return t.sentences([
    others.length > without && t(near.length > 0 ? 'choose.near' : 'sure.clear', { count: near.length }),
    choice.counted.length > 1 && t('sure.parts'),
    without > 0 && t('sure.some', { count: without }),
  ]);
}
