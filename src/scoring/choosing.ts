import type { Access, Model } from '../../schemas/models.ts';
import { aggregate } from './aggregate.ts';
import { significant, toUnits } from './figure.ts';
import { fromParts, type Interval } from './interval.ts';
import { DEFAULT_METRIC, type Dimension, type Metric } from './outline.ts';
import { rank } from './rank.ts';
import type { Release } from './release.ts';
import { likenessOf, overlapsOf, rescaler, type Likeness } from './scales.ts';
import { rankingOf, type Ranking, type Standing } from './standings.ts';

export const LIMITS = ['cost', 'latency', 'price', 'parameters'] as const;
export type Limit = (typeof LIMITS)[number];
export type Limits = Partial<Record<Limit, number>> & { access?: Access };

export interface Weight {
  dimension: Dimension;
  weight: number;
}

/** What a reader asks for. */
export interface Preferences {
  weights: Weight[];
  limits: Limits;
  /** Rescales dimensions that state no range, rather than adding them as they stand. */
  rescale?: boolean;
}

export interface Candidate extends Record<Limit, number | undefined> {
  model: string;
  facts: Model;
  score: number;
  /** Among those within the limits; null for a baseline. */
  rank: number | null;
  /** Its figure for each counted weight, rescaled where the choice is. */
  parts: number[];
  standings: Standing[];
  interval: Interval | undefined;
  /** Whether it keeps to the limits, or else what would have to be known to tell. */
  verdict: boolean | Limit | 'access';
}

export interface Choice {
  /** The weights that count: above zero, on a dimension that has scores. */
  counted: Weight[];
  likeness: Likeness;
  rescaled: boolean;
  overlaps: [whole: Dimension, part: Dimension][];
  /** Of the total. */
  metric: Metric;
  /** A single dimension keeps its own rule for ties. */
  tieWithin: number;
  /** The counted dimensions that publish each figure, over which it is averaged. */
  sources: Record<'cost' | 'latency', Weight[]>;
  /** Within the limits, best first; of equals, the cheaper first. */
  candidates: Candidate[];
  /** With a total, and not within the limits. */
  excluded: Candidate[];
  /** Models with a score on only some of the dimensions. */
  incomplete: string[];
}

/** Whether any model that takes a rank has a score there. */
export function isMeasured(release: Release, dimension: Dimension): boolean {
  return rankingOf(release, dimension).standings.some(({ rank }) => rank !== null);
}

function verdictOf(figures: Record<Limit, number | undefined>, { access }: Model, limits: Limits) {
  let unknown: Limit | 'access' | undefined;
  for (const limit of LIMITS) {
    const [value, most] = [figures[limit], limits[limit]];
    if (most === undefined) continue;
    if (value === undefined) unknown ??= limit;
    else if (significant(value) > most) return false;
  }
  if (limits.access && access && access !== limits.access) return false;
  return unknown ?? (limits.access && !access ? 'access' : true);
}

function metricOf(counted: Weight[], rescaled: boolean): Metric {
  const metrics = counted.map(({ dimension }) => dimension.metric);
  const [first = DEFAULT_METRIC] = metrics;
  if (rescaled) return { ...DEFAULT_METRIC, decimals: 2 };
  // A mean tells apart more finely than its parts.
  const decimals = Math.max(0, ...metrics.map((metric) => metric.decimals)) + (metrics.length > 1 ? 1 : 0);
  return { ...first, decimals };
}

interface Term extends Weight {
  ranking: Ranking;
  scale: (score: number) => number;
}

function meanDetail(terms: readonly Term[], model: string, key: 'cost' | 'latency'): number | undefined {
  const parts = terms.map(({ weight, ranking }) => ({
    weight,
    score: ranking.byModel.get(model)?.[key],
  }));
  return aggregate(parts, 'incomplete')?.score;
}

function scaledInterval({ interval }: Standing, scale: Term['scale']): Interval | undefined {
  if (!interval) return undefined;
  const [one, other] = [scale(interval.low), scale(interval.high)];
  return { ...interval, low: Math.min(one, other), high: Math.max(one, other) };
}

/** One model's weighted mean; undefined where it lacks a part. */
function totalOf(terms: readonly Term[], model: string, metric: Metric, independent: boolean) {
  const present = terms.flatMap(({ weight, ranking, scale }) => {
    const standing = ranking.byModel.get(model);
    return standing
      ? { weight, standing, score: scale(standing.score), interval: scaledInterval(standing, scale) }
      : [];
  });
  const total = present.length === terms.length ? aggregate(present, 'incomplete') : undefined;
  if (!total) return undefined;
  const combinable = independent && present.every(({ interval }) => interval);
  const shared = combinable && present.map((part, index) => ({ ...part, share: total.shares[index] ?? 0 }));
  return {
    score: total.score,
    parts: present.map(({ score }) => score),
    standings: present.map(({ standing }) => standing),
    interval: shared ? fromParts(total.score, shared, metric) : undefined,
  };
}

/** Ranks the models by the reader's own weighted mean, within the reader's limits. */
export function choose(release: Release, { weights, limits, rescale }: Preferences): Choice {
  const counted = weights.filter(({ dimension, weight }) => weight > 0 && isMeasured(release, dimension));
  const dimensions = counted.map(({ dimension }) => dimension);
  const [likeness, overlaps] = [likenessOf(release, dimensions), overlapsOf(release, dimensions)];
  const rescaled = likeness === 'unlike' || (likeness === 'unstated' && rescale === true);
  const metric = metricOf(counted, rescaled);
  const terms = counted.map((each): Term => {
    const scale = rescaled ? rescaler(release, each.dimension) : (score: number) => score;
    return { ...each, ranking: rankingOf(release, each.dimension), scale };
  });
  const publishing = (key: 'cost' | 'latency') =>
    terms.filter(({ ranking }) =>
      ranking.standings.some((standing) => standing.rank !== null && standing[key] !== undefined),
    );
  const sources = { cost: publishing('cost'), latency: publishing('latency') };

  const [all, incomplete]: [Candidate[], string[]] = [[], []];
  for (const [model, facts] of release.models) {
    const total = totalOf(terms, model, metric, overlaps.length === 0);
    if (!total) {
      if (terms.some(({ ranking }) => ranking.byModel.has(model))) incomplete.push(model);
      continue;
    }
    const figures = {
      cost: meanDetail(sources.cost, model, 'cost'),
      latency: meanDetail(sources.latency, model, 'latency'),
      price: facts.price,
      parameters: facts.parameters,
    };
    all.push({ model, facts, rank: null, ...total, ...figures, verdict: verdictOf(figures, facts, limits) });
  }
  const tieWithin = dimensions.length === 1 ? (dimensions[0]?.tieWithin ?? 0) : 0;
  const candidates = rank(
    all.filter(({ verdict }) => verdict === true),
    { metric, tieWithin },
    (model) => release.models.get(model)?.ranked !== false,
  );
  const excluded = all.filter(({ verdict }) => verdict !== true);
  cheaperFirst(candidates, metric, spendingOf({ sources }));
  return {
    counted,
    likeness,
    rescaled,
    overlaps,
    metric,
    tieWithin,
    sources,
    candidates,
    excluded,
    incomplete,
  };
}

/** What "cheap" is judged by: the measured cost where there is one, else the list price. */
export function spendingOf({ sources }: Pick<Choice, 'sources'>): 'cost' | 'price' {
  return sources.cost.length > 0 ? 'cost' : 'price';
}

function cheaperFirst(candidates: Candidate[], { decimals, better }: Metric, by: 'cost' | 'price'): void {
  const merit = ({ score }: Candidate) => (better === 'higher' ? 1 : -1) * toUnits(score, decimals);
  const spent = (candidate: Candidate) => candidate[by] ?? Number.MAX_VALUE;
  candidates.sort((a, b) => merit(b) - merit(a) || spent(a) - spent(b));
}

/** A fiftieth of the scale; nothing where the scale has no range. */
export function defaultMargin({ min, max }: Metric): number {
  return min === null || max === null ? 0 : significant((max - min) / 50);
}

export interface NearBest {
  cheapest: Candidate | undefined;
  /** Within the margin, at an unknown cost. */
  unknown: number;
}

/** The cheapest candidate whose displayed total is within `margin` of the best. */
export function cheapestNearBest(choice: Choice, margin: number): NearBest {
  const [by, { decimals }] = [spendingOf(choice), choice.metric];
  const ranked = choice.candidates.filter((candidate) => candidate.rank !== null);
  const [best, reach] = [toUnits(ranked[0]?.score ?? 0, decimals), significant(margin * 10 ** decimals)];
  const near = ranked.filter(({ score }) => Math.abs(toUnits(score, decimals) - best) <= reach);
  const priced = near.filter((candidate) => candidate[by] !== undefined);
  // Of equally cheap ones, the better stays first.
  priced.sort((a, b) => significant(a[by] ?? 0) - significant(b[by] ?? 0));
  return { cheapest: priced[0], unknown: near.length - priced.length };
}
