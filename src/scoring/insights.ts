import { bisectRight, maxIndex, mean, minIndex } from 'd3-array';
import type { Text } from '../../schemas/text.ts';
import { isMeasured } from './choosing.ts';
import { correlation, meanCorrelation, spearman, standardized } from './correlation.ts';
import { byCodeUnit, significant, toUnits } from './figure.ts';
import { lineage, sameName, type Dimension } from './outline.ts';
import { direction } from './rank.ts';
import type { Release } from './release.ts';
import { endsOf, likenessOf, rescaler } from './scales.ts';
import { seededRandom } from './seeded.ts';
import { rankingOf, rosterOf } from './standings.ts';

export const WEIGHTINGS = 200;
/** Fewer models than this give no figure worth showing. */
export const FEWEST = 5;
/** With more domains than this only the mean correlation is given. */
const MATRIX = 16;

export interface Shape {
  model: string;
  /** On the headline ranking. */
  rank: number | null;
  /** The standard deviation of its standardized domain scores. */
  unevenness: number;
  strongest: Dimension;
  weakest: Dimension;
  ranks: [best: number, worst: number];
}

export interface Spread {
  domains: Dimension[];
  matrix: number[][] | undefined;
  meanCorrelation: number;
  /** In the ranking's order. */
  shapes: Shape[];
  /** Ranked models that lack a domain. */
  leftOut: number;
  rescaled: boolean;
}

export interface Saturation {
  dimension: Dimension;
  best: number;
  /** The leaders, and the gap between the first and the last of them. */
  leaders: number;
  gap: number;
  tied: number;
  models: number;
}

export interface Agreement {
  dimension: Dimension;
  models: number;
  rho: number;
}

export interface Insights {
  spread: Spread | undefined;
  /** The finest dimensions with enough models to judge. */
  judged: number;
  saturated: Saturation[];
  agreements: Agreement[];
}

/** Each model's best and worst rank under equal weights and random ones, uniform over all weightings. */
function rankRanges(columns: readonly number[][], count: number): [number, number][] {
  const random = seededRandom();
  const ranges = Array.from({ length: count }, (): [number, number] => [count, 1]);
  for (let round = 0; round <= WEIGHTINGS; round += 1) {
    const totals = new Float64Array(count);
    for (const column of columns) {
      const weight = round === 0 ? 1 : -Math.log(random());
      for (let row = 0; row < count; row += 1) totals[row] = (totals[row] ?? 0) + weight * (column[row] ?? 0);
    }
    const sorted = totals.toSorted();
    ranges.forEach((range, row) => {
      const total = totals[row] ?? 0;
      const place = 1 + count - bisectRight(sorted, total + 1e-11 * Math.abs(total));
      [range[0], range[1]] = [Math.min(range[0], place), Math.max(range[1], place)];
    });
  }
  return ranges;
}

function spreadOf(release: Release): Spread | undefined {
  const { outline, models: facts } = release;
  const measured = outline.domains
    .filter((domain) => isMeasured(release, domain))
    .map((domain) => rankingOf(release, domain));
  const ranked = rosterOf(release).filter((model) => facts.get(model)?.ranked !== false);
  const models = ranked.filter((model) => measured.every(({ byModel }) => byModel.has(model)));
  if (models.length < FEWEST) return undefined;
  const columns = measured.flatMap(({ dimension, byModel }) => {
    const scores = models.map((model) => significant(byModel.get(model)?.score ?? 0));
    const z = standardized(scores.map((score) => direction(dimension.metric) * score));
    return z ? { dimension, scores, z } : [];
  });
  if (columns.length < 2) return undefined;
  const domains = columns.map(({ dimension }) => dimension);
  const rescaled = likenessOf(release, domains) !== 'alike';
  const merits = columns
    .toSorted((a, b) => byCodeUnit(a.dimension.id, b.dimension.id))
    .map(({ dimension, scores }) =>
      scores.map(rescaled ? rescaler(release, dimension) : (score) => direction(dimension.metric) * score),
    );
  const ranges = rankRanges(merits, models.length);
  const shapes = models.map((model, row): Shape => {
    const own = columns.map(({ z }) => z[row] ?? 0);
    const centre = mean(own) ?? 0;
    return {
      model,
      rank: rankingOf(release, outline.headline).byModel.get(model)?.rank ?? null,
      unevenness: Math.sqrt(mean(own, (z) => (z - centre) ** 2) ?? 0),
      strongest: domains[maxIndex(own)] ?? outline.headline,
      weakest: domains[minIndex(own)] ?? outline.headline,
      ranks: ranges[row] ?? [1, 1],
    };
  });
  return {
    domains,
    matrix:
      columns.length > MATRIX ? undefined : columns.map((a) => columns.map((b) => correlation(a.z, b.z))),
    meanCorrelation: meanCorrelation(columns.map(({ z }) => z)),
    shapes,
    leftOut: ranked.length - models.length,
    rescaled,
  };
}

/** The leaders are the first tenth of the field, and at least three. */
function leadOf(release: Release, dimension: Dimension): Saturation | undefined {
  const ranked = rankingOf(release, dimension).standings.filter(({ rank }) => rank !== null);
  const leaders = Math.max(3, Math.ceil(ranked.length / 10));
  const [first, last] = [ranked[0], ranked[leaders - 1]];
  if (!first || !last || ranked.length < FEWEST) return undefined;
  const { decimals } = dimension.metric;
  const gap = Math.abs(toUnits(first.score, decimals) - toUnits(last.score, decimals)) / 10 ** decimals;
  const tied = ranked.filter(({ rank }) => rank === 1).length;
  return { dimension, best: first.score, leaders, gap, tied, models: ranked.length };
}

function agreementOf(release: Release, dimension: Dimension): Agreement | undefined {
  const [ours, theirs] = [rankingOf(release, release.outline.headline), rankingOf(release, dimension)];
  const pairs = ours.standings.flatMap(({ model, rank }) => {
    const other = theirs.byModel.get(model)?.rank ?? null;
    return rank === null || other === null ? [] : { rank, other };
  });
  if (pairs.length < FEWEST) return undefined;
  const rho = spearman(
    pairs.map(({ rank }) => rank),
    pairs.map(({ other }) => other),
  );
  return rho === undefined ? undefined : { dimension, models: pairs.length, rho };
}

/** `publisher` tells outside boards from the publisher’s own side rankings, which may name a source too. */
export function insightsOf(release: Release, publisher?: Text): Insights {
  const { all, headline } = release.outline;
  const isOwn = (dimension: Dimension) => lineage(dimension)[0] === headline;
  const leads = all
    .filter(
      (dimension) => isOwn(dimension) && !dimension.children.some((child) => isMeasured(release, child)),
    )
    .flatMap((dimension) => leadOf(release, dimension) ?? []);
  const saturated = leads.filter(({ dimension, gap }) => {
    const [worst, best] = endsOf(release, dimension);
    return gap <= significant(Math.abs(best - worst) / 100);
  });
  return {
    spread: spreadOf(release),
    judged: leads.length,
    saturated: saturated.sort((a, b) => b.tied / b.models - a.tied / a.models || a.gap - b.gap),
    agreements: all
      .filter((dimension) => !isOwn(dimension) && dimension.source)
      .filter(({ source }) => !(publisher && source?.name && sameName(source.name, publisher)))
      .flatMap((dimension) => agreementOf(release, dimension) ?? []),
  };
}
