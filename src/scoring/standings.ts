import type { Score } from '../../schemas/scores.ts';
import { aggregate } from './aggregate.ts';
import { countInterval, pointsOfCount, pointsOfItems, sumOfPoints } from './counts.ts';
import { byCodeUnit, halfUnit, significant, within } from './figure.ts';
import { fromParts, fromStderr, fromUnits, type Interval } from './interval.ts';
import { onScale, trackOf, type Dimension } from './outline.ts';
import { rank } from './rank.ts';
import type { Release, Tally } from './release.ts';
import { partsOf, ruleOf, type Rule } from './rule.ts';
import { spendingOf, type Spending } from './spending.ts';

/** One model's place in one dimension. */
export interface Standing extends Spending {
  model: string;
  /** Unrounded. */
  score: number;
  /** null for a baseline. */
  rank: number | null;
  /** The record that the maintainer gave; absent where the score comes from parts or items. */
  given: Score | undefined;
  /** The questions behind the score. */
  n: number | undefined;
  /** `n` times the score, where counts or items give it exactly. */
  points?: number;
  interval: Interval | undefined;
  selfReported: boolean;
  /** How many of a total's parts the model has; set where it was computed from fewer than all. */
  have: number | undefined;
}

export interface Ranking {
  dimension: Dimension;
  rule: Rule;
  /** The children that count. */
  parts: Dimension[];
  /** Best first. */
  standings: Standing[];
  byModel: ReadonlyMap<string, Standing>;
  /** Models with a figure somewhere below and no total here, most parts first. */
  incomplete: { model: string; have: number }[];
}

/** The arithmetic behind one model's total. */
export interface Working {
  score: number;
  /** Of a pooled total whose parts all have theirs. */
  points?: number;
  terms: { part: Dimension; share: number; standing: Standing | undefined }[];
}

const rankings = new WeakMap<Release, Map<string, Ranking>>();

/** A dimension's ranking. It is worked out once per release, when first asked for. */
export function rankingOf(release: Release, dimension: Dimension): Ranking {
  let known = rankings.get(release);
  if (!known) rankings.set(release, (known = new Map<string, Ranking>()));
  let ranking = known.get(dimension.id);
  if (!ranking) known.set(dimension.id, (ranking = computeRanking(release, dimension)));
  return ranking;
}

/** The models scored anywhere in the dimension or below it. */
export function modelsIn(release: Release, dimension: Dimension): string[] {
  const { standings, incomplete } = rankingOf(release, dimension);
  return [...standings, ...incomplete].map((row) => row.model);
}

/** The models scored in the headline tree, or in the track that a dimension belongs to, best first. */
export function rosterOf(release: Release, dimension = release.outline.headline): string[] {
  return modelsIn(release, trackOf(release.outline, dimension));
}

/** In a fixed order, so that reordering a tree cannot move a total's last digit. */
function partRankings(release: Release, dimension: Dimension): Ranking[] {
  const parts = partsOf(release, dimension).sort((a, b) => byCodeUnit(a.id, b.id));
  return parts.map((part) => rankingOf(release, part));
}

/** A part's weight in its parent's total for one model; NaN where a pooled part has no question count. */
export function weightOf(parent: Dimension, part: Dimension, standing: Standing | undefined): number {
  return parent.aggregate === 'pooled' ? (standing?.n ?? part.questions ?? NaN) : part.weight;
}

function computeWorking(dimension: Dimension, parts: Ranking[], model: string): Working | undefined {
  const terms = parts.map(({ dimension: part, byModel }) => ({
    part,
    share: 0,
    standing: byModel.get(model),
  }));
  const total = aggregate(
    terms.map(({ part, standing }) => ({
      weight: weightOf(dimension, part, standing),
      score: standing?.score,
    })),
    dimension.missing,
  );
  if (!total) return undefined;
  terms.forEach((term, index) => (term.share = total.shares[index] ?? 0));
  const counted = terms.filter(({ share }) => share > 0);
  const known = counted.flatMap(({ standing }) => (standing ? (standing.points ?? []) : 0));
  const n = questionsOf({ terms });
  if (dimension.aggregate !== 'pooled' || known.length < counted.length || !n)
    return { score: total.score, terms };
  const points = sumOfPoints(known);
  return { score: points / n, points, terms };
}

/** Works out totals by the dimension's rule, whether or not the release gives them too. */
export function workingsOf(release: Release, dimension: Dimension): (model: string) => Working | undefined {
  const rule = ruleOf(release, dimension);
  const parts = rule === 'mean' || rule === 'pooled' ? partRankings(release, dimension) : [];
  return (model) => (parts.length === 0 ? undefined : computeWorking(dimension, parts, model));
}

/** Whether a given total is its parts' total, allowing for the rounding of both. */
export function follows(score: number, dimension: Dimension, working: Working): boolean {
  const parts = working.terms.reduce(
    (sum, { part, share }) => sum + share * halfUnit(part.metric.decimals),
    0,
  );
  return within(score, working.score, halfUnit(dimension.metric.decimals) + parts);
}

function totalInterval(score: number, n: number | undefined, dimension: Dimension, { terms }: Working) {
  const counted = terms.filter(({ share }) => share > 0);
  const binomial = counted.every(({ standing }) => standing?.interval?.basis === 'wilson');
  if (dimension.aggregate === 'pooled' && binomial && n)
    return countInterval(score, n, undefined, dimension.metric);
  const present = [];
  for (const { share, standing } of counted) {
    if (standing && !standing.interval) return undefined;
    if (standing) present.push({ share, score: standing.score, interval: standing.interval });
  }
  return fromParts(score, present, dimension.metric);
}

function ownInterval(
  score: number,
  n: number | undefined,
  dimension: Dimension,
  given?: Score,
  tally?: Tally,
) {
  const { metric } = dimension;
  if (given?.low !== undefined && given.high !== undefined) {
    return { low: given.low, high: given.high, basis: 'given' } as const;
  }
  if (tally?.stderr !== undefined)
    return fromUnits(
      score,
      onScale(tally.stderr, metric) - onScale(0, metric),
      tally.units ?? tally.questions,
      metric,
    );
  const correct = given?.correct ?? (tally?.binary ? tally.total : undefined);
  // A mean of shares is not itself a share of right answers.
  const binomial =
    correct !== undefined ||
    (metric.binary && !(dimension.aggregate === 'mean' && dimension.children.length > 0));
  const counted = binomial && n ? countInterval(score, n, correct, metric) : undefined;
  // An error of 0 comes from a sample whose answers all agree, and does not mean certainty.
  return counted ?? (given?.stderr ? fromStderr(score, given.stderr, metric) : undefined);
}

function questionsOf({ terms }: Pick<Working, 'terms'>): number | undefined {
  const sum = terms.reduce(
    (total, { part, share, standing }) => total + (share > 0 ? (standing?.n ?? part.questions ?? NaN) : 0),
    0,
  );
  return Number.isNaN(sum) ? undefined : sum;
}

/** A figure of the dimension's own: given, or from a whole run of items. */
function ownFigure({ metric, questions }: Dimension, given?: Score, tally?: Tally) {
  if (!given) {
    if (!tally) return undefined;
    const points = pointsOfItems(tally, metric);
    return { score: points / tally.questions, n: tally.questions, points };
  }
  const { score, correct, n = tally?.questions ?? questions } = given;
  const points = correct === undefined || !n ? undefined : pointsOfCount(score, correct, n, metric);
  const exact = points === undefined || !n ? score : points / n;
  // A record with counts and no score holds their share to 12 digits, and seals cover that.
  return { score: exact !== score && significant(exact) === score ? exact : score, n, points };
}

function standingOf(
  model: string,
  dimension: Dimension,
  given?: Score,
  tally?: Tally,
  working?: Working,
  parts: Ranking[] = [],
): Standing | undefined {
  const own = ownFigure(dimension, given, tally);
  const score = (own ?? working)?.score;
  if (score === undefined) return undefined;
  const derived = working && (own === undefined || follows(score, dimension, working)) ? working : undefined;
  const stated = own?.n;
  const n = stated ?? (derived && questionsOf(derived));
  const interval =
    ownInterval(score, stated, dimension, given, tally) ??
    (derived && totalInterval(score, n, dimension, derived));
  const partial = own === undefined && working?.terms.some((term) => !term.standing);
  const selfReported =
    given?.selfReported ?? derived?.terms.some((term) => term.standing?.selfReported) ?? false;
  const spent = parts
    .map(({ byModel }) => byModel.get(model))
    .map((part) => ({ n: part?.n, spending: part }));
  const { latency, tokens, cost, addedUp } = spendingOf(given, spent);
  return {
    latency,
    tokens,
    cost,
    addedUp,
    model,
    score,
    rank: null,
    given,
    n,
    points: (own ?? working)?.points,
    interval,
    selfReported,
    have: partial ? working?.terms.filter((term) => term.standing).length : undefined,
  };
}

function computeRanking(release: Release, dimension: Dimension): Ranking {
  const scores = release.scores.get(dimension.id);
  const tallies = new Map(
    [...(release.tallies.get(dimension.id) ?? [])].filter(([, tally]) => tally.complete),
  );
  const models = new Set([...(scores?.keys() ?? []), ...tallies.keys()]);
  for (const child of dimension.children) {
    const { standings, incomplete } = rankingOf(release, child);
    for (const { model } of standings) models.add(model);
    for (const { model } of incomplete) models.add(model);
  }

  const parts = partsOf(release, dimension);
  const workingOf = workingsOf(release, dimension);
  const below = partRankings(release, dimension);
  const byModel = new Map<string, Standing>();
  const incomplete: Ranking['incomplete'] = [];
  for (const model of models) {
    const standing = standingOf(
      model,
      dimension,
      scores?.get(model),
      tallies.get(model),
      workingOf(model),
      below,
    );
    if (standing) byModel.set(model, standing);
    else
      incomplete.push({
        model,
        have: parts.filter((part) => rankingOf(release, part).byModel.has(model)).length,
      });
  }
  return {
    dimension,
    rule: ruleOf(release, dimension),
    parts,
    standings: rank([...byModel.values()], dimension, (model) => release.models.get(model)?.ranked !== false),
    byModel,
    incomplete: incomplete.sort((a, b) => b.have - a.have || byCodeUnit(a.model, b.model)),
  };
}
