import canonicalize from 'canonicalize';
import type { Score } from '../../schemas/scores.ts';
import type { Terms } from '../../schemas/seals.ts';
import { byCodeUnit } from '../scoring/figure.ts';
import { inMeasure, isOtherMeasure, otherMeasures } from '../scoring/measures.ts';
import type { Dimension } from '../scoring/outline.ts';
import type { Grid, Release } from '../scoring/release.ts';
import { hasFigures } from '../scoring/rule.ts';

// Published digests depend on every line of this file, and on the pinned version of canonicalize (RFC 8785).
// The file names its own fields and defaults, so that nothing added elsewhere can reach it;
// another definition must take another version.

/** The versions that this bangdan can check. */
export const isKnownDigest = (digest: string) => /^v[12]:/.test(digest);
export const isFirstDigest = (digest: string | undefined) => digest?.startsWith('v1:') === true;

export interface SealedNode {
  id: string;
  children: SealedNode[] | undefined;
}

type Figure = (value: number | undefined) => number | undefined;

function unless<T>(usual: T, value: T): T | undefined {
  return value === usual ? undefined : value;
}

function sortedIds(dimensions: Dimension[]): string[] {
  return dimensions.map(({ id }) => id).sort(byCodeUnit);
}

function sealedTrees(release: Release, dimensions: Dimension[]): SealedNode[] {
  return dimensions
    .toSorted((a, b) => byCodeUnit(a.id, b.id))
    .map((dimension) => {
      const { metric, children } = dimension;
      const meanAnyway = children.length === 0 || !hasFigures(release, dimension);
      return {
        id: dimension.id,
        todo: unless(false, dimension.todo),
        weight: unless(1, dimension.weight),
        aggregate: meanAnyway ? unless('mean', dimension.aggregate) : dimension.aggregate,
        missing: unless('incomplete', dimension.missing),
        unit: metric.unit,
        min: unless(0, metric.min),
        max: unless(100, metric.max),
        decimals: unless(1, metric.decimals),
        better: unless('higher', metric.better),
        binary: unless(false, metric.binary),
        tieWithin: unless(0, dimension.tieWithin),
        questions: dimension.questions,
        revision: dimension.revision,
        children: children.length > 0 ? sealedTrees(release, children) : undefined,
      };
    });
}

/** Sorted by dimension, then model. */
function records<T, R>(grid: Grid<T>, record: (dimension: string, model: string, cell: T) => R): R[] {
  const sorted = <V>(map: ReadonlyMap<string, V>) => [...map].sort(([a], [b]) => byCodeUnit(a, b));
  return sorted(grid).flatMap(([dimension, cells]) =>
    sorted(cells).map(([model, cell]) => record(dimension, model, cell)),
  );
}

function sealedScores(scores: Grid<Score>, figure: Figure) {
  return records(scores, (dimension, model, record) => ({
    correct: record.correct,
    cost: figure(record.cost),
    dimension,
    high: figure(record.high),
    latency: figure(record.latency),
    low: figure(record.low),
    model,
    n: record.n,
    score: figure(record.score),
    selfReported: unless(false, record.selfReported),
    stderr: figure(record.stderr),
    tokens: figure(record.tokens),
  }));
}

/** The rules and figures of each measure beside the default that has any. */
function sealedMeasures(release: Release, figure: Figure) {
  return otherMeasures(release.outline)
    .sort(byCodeUnit)
    .flatMap((id) => {
      const shown = inMeasure(release, id);
      const having = new Set(shown.outline.all.filter((dimension) => isOtherMeasure(dimension, id)));
      const tops = [...having].filter(({ parent }) => !parent || !having.has(parent));
      const grid = new Map([...having].map(({ id: each }) => [each, shown.scores.get(each) ?? new Map()]));
      const figures = sealedScores(grid, figure);
      return figures.length > 0 ? [{ id, trees: sealedTrees(shown, tops), figures }] : [];
    });
}

/** What a v1 seal covers. No board had other measures under v1; they are in it so that none can slip in.
 * `figure` is applied to every number that comes from a table. */
function firstContent(release: Release, figure: Figure = (value) => value) {
  const { headline, domains } = release.outline;
  const measures = sealedMeasures(release, figure);
  const items = records(
    release.tallies,
    (dimension, model, { complete, questions, total, binary, stderr, verdicts }) => ({
      dimension,
      model,
      verdicts,
      whole: complete ? { questions, total, binary, stderr } : undefined,
    }),
  );
  return {
    id: release.id,
    date: release.date,
    pin: unless('all', release.pin),
    headline: headline.id,
    domains:
      canonicalize(sortedIds(domains)) === canonicalize(sortedIds(headline.children))
        ? undefined
        : sortedIds(domains),
    trees: sealedTrees(release, release.outline.roots),
    models: [...release.models.values()]
      .sort((a, b) => byCodeUnit(a.name, b.name))
      .map(({ name, ranked, price }) => ({ name, ranked: unless(true, ranked), price: figure(price) })),
    scores: sealedScores(release.scores, figure),
    measures: measures.length > 0 ? measures : undefined,
    items: items.length > 0 ? items : undefined,
  };
}

/** Twelve digits, as figures are displayed. Fifteen first, so that a spreadsheet's rounding cannot tip the twelfth. */
const twelveDigits: Figure = (value) =>
  value === undefined || (Math.abs(value) < 1e8 && Math.round(value * 1e4) / 1e4 === value)
    ? value
    : Number(Number(value.toPrecision(15)).toPrecision(12));

/**
 * What a v2 seal covers: the same, and what the figures mean. A field that is added to `meaning` must be
 * undefined wherever its feature is not used; one that can be translated belongs in `terms`.
 */
export function secondContent(release: Release, terms: Terms) {
  const tracks = release.outline.tracks.slice(1).map(({ id }) => id);
  const dimensions = release.outline.all
    .toSorted((a, b) => byCodeUnit(a.id, b.id))
    .map(({ id, method, measure, metric }) => ({
      id,
      rating: metric.rating || undefined,
      measure: measure?.id,
      track: tracks.includes(id) || undefined,
      grader: method?.grader,
      shots: method?.shots,
      judge: method?.judge,
    }));
  const models = [...release.models.values()]
    .sort((a, b) => byCodeUnit(a.name, b.name))
    .map(({ name, organization, access, base }) => ({
      name,
      organization,
      access,
      base: base?.toSorted(byCodeUnit),
    }));
  const clustered = records(release.tallies, (dimension, model, { complete, units }) =>
    complete && units !== undefined ? [{ dimension, model, units }] : [],
  ).flat();
  return { ...firstContent(release, twelveDigits), meaning: { terms, dimensions, models, clustered } };
}

/** The same bytes as `canonicalize`. Score records are built with their keys in order, so the native writer serves. */
function serialize(content: object): string {
  const scores = JSON.stringify(Reflect.get(content, 'scores'));
  const [before, after] = (canonicalize({ ...content, scores: 0 }) ?? '').split(',"scores":0,"trees":');
  return `${before},"scores":${scores},"trees":${after}`;
}

/** The v2 digest; without `terms`, the v1 digest. */
export async function digestOf(release: Release, terms?: Terms): Promise<string> {
  const hash = await crypto.subtle.digest(
    'SHA-256',
    new TextEncoder().encode(serialize(terms ? secondContent(release, terms) : firstContent(release))),
  );
  const hex = Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, '0')).join('');
  return `${terms ? 'v2' : 'v1'}:sha256:${hex}`;
}
