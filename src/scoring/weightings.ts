import { max, min } from 'd3-array';
import type { Preferences } from './choosing.ts';
import { countAhead } from './dominance.ts';
import { significant } from './figure.ts';
import { bestAttempts, isFirst, leadOver, wholeWeights, type Merits } from './first-place.ts';
import type { Dimension } from './outline.ts';
import { direction } from './rank.ts';
import type { Release } from './release.ts';
import { likenessOf, rescaler } from './scales.ts';
import { rankingOf } from './standings.ts';

/** Where a model can stand when a reader weights the domains in Choose. */
export interface Reach {
  /** No weighting takes it outside these. Only a first place is known to be reached. */
  ranks: [best: number, worst: number];
  /** A request that puts it first, alone or tied. */
  first: Preferences | undefined;
}

export interface Weightings {
  /** In the order of the models. */
  reaches: Reach[];
  /** False where the board is too large to settle first place for every model. */
  exact: boolean;
  rescaled: boolean;
}

/** Too small to move a displayed total, yet it keeps a model that lacks the domain out of Choose's ranking. */
const TOKEN_WEIGHT = 1e-6;

/**
 * `models` have every domain, and `partial` ones only some: Choose ranks those too where the rest have no weight.
 * In a `level` domain all of `models` score the same.
 */
export function weightingsOf(
  release: Release,
  { domains, level }: Record<'domains' | 'level', Dimension[]>,
  { models, partial }: Record<'models' | 'partial', string[]>,
): Weightings {
  const rescaled = likenessOf(release, domains) !== 'alike';
  const columns = [...domains, ...level].map((dimension) => {
    const { metric, tieWithin } = dimension;
    const scale = rescaled ? rescaler(release, dimension) : (score: number) => direction(metric) * score;
    const slope = Math.abs(scale(1) - scale(0));
    const unit = slope / 10 ** metric.decimals;
    const { byModel } = rankingOf(release, dimension);
    return { dimension, byModel, scale, slope, unit, tie: unit + slope * tieWithin };
  });
  const varying = columns.slice(0, domains.length);
  const meritsIn = (some: typeof columns) => (model: string) =>
    some.map(({ byModel, scale }) => scale(significant(byModel.get(model)?.score ?? NaN)));
  const field = models.map(meritsIn(varying));
  const [everyone, outsiders] = [
    [...models, ...partial].map(meritsIn(columns)),
    partial.map(meritsIn(varying)),
  ];
  // Choose shows a mean with one more decimal, or two if rescaled, and equal figures share a rank.
  const blur = Math.max(rescaled ? 0.01 : 0, (max(varying, ({ unit }) => unit) ?? 0) / 10);
  const above = countAhead(field, 'every', blur);
  const ever = countAhead(everyone, 'some', 0);
  const contenders = field.filter((_, row) => above[row] === 0);
  const enough = 2 * Math.max(blur, max(varying, ({ tie }) => tie) ?? 0);
  const attempts = bestAttempts(contenders, { enough, hopeless: blur });
  const attemptOf = new Map(contenders.map((own, at) => [own, attempts[at]]));

  function request(own: Merits, whole: number[]): Preferences {
    const isPassed = outsiders.some((other) => leadOver(own, other, whole) <= 0);
    const used = columns
      .map((column, at) => ({ ...column, weight: whole[at] || (isPassed ? TOKEN_WEIGHT : 0) }))
      .filter(({ weight }) => weight > 0);
    const likeness = likenessOf(
      release,
      used.map(({ dimension }) => dimension),
    );
    // Choose does not rescale domains that are alike among themselves, so there the weights have to.
    const factor = (slope: number) => (likeness === 'alike' ? slope / (used[0]?.slope ?? 1) : 1);
    return {
      weights: used.map(({ dimension, weight, slope }) => ({
        dimension,
        weight: significant(weight * factor(slope)),
      })),
      limits: {},
      rescale: rescaled && likeness === 'unstated',
    };
  }

  const reaches = models.map((model, row): Reach => {
    const own = field[row] ?? [];
    const attempt = attemptOf.get(own);
    const best = 1 + Math.max(above[row] ?? 0, attempt && attempt.lead < -blur ? 1 : 0);
    // A domain by itself ties by its own, wider rule.
    const alone = min(varying, ({ byModel }) => byModel.get(model)?.rank) ?? best;
    const worst = 1 + (ever[row] ?? 0);
    const first =
      attempt && isFirst(attempt) ? request(own, wholeWeights(own, contenders, attempt)) : undefined;
    return { ranks: [level.length > 0 ? 1 : Math.min(best, alone), worst], first };
  });
  return { reaches, exact: !attempts.includes(undefined), rescaled };
}
