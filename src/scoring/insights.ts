import { difference, maxIndex, mean, minIndex } from 'd3-array';
import type { Text } from '../../schemas/text.ts';
import { figureAt, figureOf, mergeCaveats, type Caveats } from './caveats.ts';
import { isMeasured } from './choosing.ts';
import { correlation, meanCorrelation, spearman, standardized } from './correlation.ts';
import { byCodeUnit, significant, toUnits } from './figure.ts';
import type { Interval } from './interval.ts';
import { lineage, sameName, type Dimension } from './outline.ts';
import { direction } from './rank.ts';
import type { Release } from './release.ts';
import { endsOf } from './scales.ts';
import { rankingOf, rosterOf } from './standings.ts';
import { weightingsOf, type Reach } from './weightings.ts';

/** Fewer models than this give no figure worth showing. */
export const FEWEST = 5;
/** With more domains than this only the mean correlation is given. */
const MATRIX = 16;

export interface Shape extends Reach {
  model: string;
  /** Those of its domain scores. */
  caveats: Caveats | undefined;
  /** On the headline ranking. */
  rank: number | null;
  /** The standard deviation of its standardized domain scores. */
  unevenness: number;
  strongest: Dimension;
  weakest: Dimension;
}

export interface Spread {
  release: string;
  domains: Dimension[];
  matrix: number[][] | undefined;
  meanCorrelation: number;
  /** In the ranking's order. */
  shapes: Shape[];
  /** Ranked models that lack a domain. */
  leftOut: number;
  rescaled: boolean;
  /** Whether every model that can come first is known. */
  exact: boolean;
}

export interface Saturation {
  dimension: Dimension;
  best: number;
  /** Those of the best score. */
  caveats: Caveats | undefined;
  /** The leaders, and the gap between the first and the last of them. */
  leaders: number;
  gap: number;
  /** Whether the intervals of those two overlap. Undefined unless both have one. */
  overlap: boolean | undefined;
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
  /** The rest, by whether the leaders' intervals overlap, are apart, or are not known. */
  wider: Record<'overlapping' | 'apart' | 'unknown', number>;
  agreements: Agreement[];
}

function spreadOf(release: Release): Spread | undefined {
  const { outline, models: facts } = release;
  const measured = outline.domains
    .filter((domain) => isMeasured(release, domain))
    .map((domain) => rankingOf(release, domain));
  const roster = new Set(measured.flatMap(({ dimension }) => rosterOf(release, dimension)));
  const ranked = [...roster].filter((model) => facts.get(model)?.ranked !== false);
  const models = ranked.filter((model) => measured.every(({ byModel }) => byModel.has(model)));
  if (models.length < FEWEST) return undefined;
  const columns = measured.flatMap(({ dimension, byModel }) => {
    const scores = models.map((model) => significant(byModel.get(model)?.score ?? 0));
    const z = standardized(scores.map((score) => direction(dimension.metric) * score));
    return z ? { dimension, scores, z } : [];
  });
  if (columns.length < 2) return undefined;
  const domains = columns.map(({ dimension }) => dimension);
  const level = measured.map(({ dimension }) => dimension).filter((domain) => !domains.includes(domain));
  const { reaches, exact, rescaled } = weightingsOf(
    release,
    // By id, so that the order of the tree changes no weighting.
    { domains: domains.toSorted((a, b) => byCodeUnit(a.id, b.id)), level },
    { models, partial: [...difference(ranked, models)] },
  );
  const shapes = models.map((model, row): Shape => {
    const own = columns.map(({ z }) => z[row] ?? 0);
    const centre = mean(own) ?? 0;
    return {
      model,
      caveats: mergeCaveats(domains.map(({ id }) => figureAt(release, id, model)?.caveats)),
      rank: rankingOf(release, outline.headline).byModel.get(model)?.rank ?? null,
      unevenness: Math.sqrt(mean(own, (z) => (z - centre) ** 2) ?? 0),
      strongest: domains[maxIndex(own)] ?? outline.headline,
      weakest: domains[minIndex(own)] ?? outline.headline,
      ...(reaches[row] ?? { ranks: [1, 1], first: undefined }),
    };
  });
  return {
    release: release.id,
    domains,
    matrix:
      columns.length > MATRIX ? undefined : columns.map((a) => columns.map((b) => correlation(a.z, b.z))),
    meanCorrelation: meanCorrelation(columns.map(({ z }) => z)),
    shapes,
    leftOut: ranked.length - models.length,
    rescaled,
    exact,
  };
}

const overlaps = (a: Interval, b: Interval) => a.low <= b.high && b.low <= a.high;

/** The leaders are the first tenth of the field, and at least three. */
function leadOf(release: Release, dimension: Dimension): Saturation | undefined {
  const ranked = rankingOf(release, dimension).standings.filter(({ rank }) => rank !== null);
  const leaders = Math.max(3, Math.ceil(ranked.length / 10));
  const [first, last] = [ranked[0], ranked[leaders - 1]];
  if (!first || !last || ranked.length < FEWEST) return undefined;
  const { decimals } = dimension.metric;
  const gap = Math.abs(toUnits(first.score, decimals) - toUnits(last.score, decimals)) / 10 ** decimals;
  const tied = ranked.filter(({ rank }) => rank === 1).length;
  const overlap = first.interval && last.interval && overlaps(first.interval, last.interval);
  const { caveats } = figureOf(release, dimension, first);
  return { dimension, best: first.score, caveats, leaders, gap, overlap, tied, models: ranked.length };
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
  const { all, tracks } = release.outline;
  const isOwn = (dimension: Dimension) => tracks.some((track) => track === lineage(dimension)[0]);
  const leads = all
    .filter(
      (dimension) => isOwn(dimension) && !dimension.children.some((child) => isMeasured(release, child)),
    )
    .flatMap((dimension) => leadOf(release, dimension) ?? []);
  const saturated = leads.filter(({ dimension, gap }) => {
    const [worst, best] = endsOf(release, dimension);
    return gap <= significant(Math.abs(best - worst) / 100);
  });
  const count = (overlap?: boolean) =>
    leads.filter((lead) => lead.overlap === overlap && !saturated.includes(lead)).length;
  return {
    spread: spreadOf(release),
    judged: leads.length,
    saturated: saturated.sort((a, b) => b.tied / b.models - a.tied / a.models || a.gap - b.gap),
    wider: { overlapping: count(true), apart: count(false), unknown: count(undefined) },
    agreements: all
      .filter((dimension) => !isOwn(dimension) && dimension.source)
      .filter(({ source }) => !(publisher && source?.name && sameName(source.name, publisher)))
      .flatMap((dimension) => agreementOf(release, dimension) ?? []),
  };
}
