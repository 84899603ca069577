import canonicalize from 'canonicalize';
import { byCodeUnit } from '../scoring/figure.ts';
import type { Dimension } from '../scoring/outline.ts';
import type { Grid, Release } from '../scoring/release.ts';
import { hasFigures } from '../scoring/rule.ts';

// Published digests depend on every line of this file, and on the pinned version of canonicalize (RFC 8785).
// The file names its own fields and defaults, so that nothing added elsewhere can reach it;
// another definition must take another version.
export const DIGEST_VERSION = 'v1';

function unless<T>(usual: T, value: T): T | undefined {
  return value === usual ? undefined : value;
}

function sortedIds(dimensions: Dimension[]): string[] {
  return dimensions.map(({ id }) => id).sort(byCodeUnit);
}

function sealedTrees(release: Release, dimensions: Dimension[]): object[] {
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
function records<T>(grid: Grid<T>, record: (dimension: string, model: string, cell: T) => object): object[] {
  const sorted = <V>(map: ReadonlyMap<string, V>) => [...map].sort(([a], [b]) => byCodeUnit(a, b));
  return sorted(grid).flatMap(([dimension, cells]) =>
    sorted(cells).map(([model, cell]) => record(dimension, model, cell)),
  );
}

/** What a seal covers. */
export function sealedContent(release: Release): object {
  const { headline, domains } = release.outline;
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
      .map(({ name, ranked, price }) => ({ name, ranked: unless(true, ranked), price })),
    scores: records(release.scores, (dimension, model, record) => ({
      correct: record.correct,
      cost: record.cost,
      dimension,
      high: record.high,
      latency: record.latency,
      low: record.low,
      model,
      n: record.n,
      score: record.score,
      selfReported: unless(false, record.selfReported),
      stderr: record.stderr,
      tokens: record.tokens,
    })),
    items: items.length > 0 ? items : undefined,
  };
}

/** The same bytes as `canonicalize`. Score records are built with their keys in order, so the native writer serves. */
function serialize(content: object): string {
  const scores = JSON.stringify(Reflect.get(content, 'scores'));
  const [before, after] = (canonicalize({ ...content, scores: 0 }) ?? '').split(',"scores":0,"trees":');
  return `${before},"scores":${scores},"trees":${after}`;
}

export async function digestOf(release: Release): Promise<string> {
  const hash = await crypto.subtle.digest(
    'SHA-256',
    new TextEncoder().encode(serialize(sealedContent(release))),
  );
  const hex = Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, '0')).join('');
  return `${DIGEST_VERSION}:sha256:${hex}`;
}
