import type { Score } from '../../schemas/scores.ts';
import { outlineOf, type Dimension, type Outline } from './outline.ts';
import type { Grid, Release } from './release.ts';

/** What describes a run rather than one figure of it, and so holds for all its measures. */
export const SHARED = ['n', 'latency', 'tokens', 'cost', 'selfReported'] as const satisfies (keyof Score)[];

/** `record`, with the shared details that it lacks taken from another measure's. */
export function withShared<T extends Score>(record: T, other: Score | undefined): T {
  if (!other) return record;
  const lacking = SHARED.filter((key) => record[key] === undefined && other[key] !== undefined);
  const values = (other.values ?? record.values) && { values: { ...other.values, ...record.values } };
  return { ...record, ...Object.fromEntries(lacking.map((key) => [key, other[key]])), ...values };
}

export function hasMeasure({ measures }: Dimension, id: string): boolean {
  return measures.some((measure) => measure.id === id);
}

/** Whether the dimension has the measure, and not as its default. */
export function isOtherMeasure(dimension: Dimension, id: string): boolean {
  return hasMeasure(dimension, id) && dimension.measures[0]?.id !== id;
}

/** The measure that the dimension is in, unless that is its default. */
export function switchedMeasure({ measure, measures }: Dimension): string | undefined {
  return measure === measures[0] ? undefined : measure?.id;
}

const outlines = new WeakMap<Outline, Outline[]>();

/** The trees in each of `otherMeasures`. Their dimensions stand in the same order. */
export function otherOutlines(outline: Outline): Outline[] {
  const made = outlines.get(outline) ?? otherMeasures(outline).map((id) => outlineOf(outline.nodes, id));
  outlines.set(outline, made);
  return made;
}

/** The measures that are some dimension's, and not its default. */
export function otherMeasures({ all }: Outline): string[] {
  return [...new Set(all.flatMap(({ measures }) => measures.slice(1).map(({ id }) => id)))];
}

/** The scores of the dimensions for which this is not the default measure, with their shared details. */
export function scoresInMeasure<T extends Score>(
  release: { outline: Outline; scores: Grid<T>; measures?: ReadonlyMap<string, Grid<T>> },
  id: string,
  dimensions = release.outline.all.filter((dimension) => isOtherMeasure(dimension, id)),
): Map<string, Map<string, T>> {
  return new Map(
    dimensions.map((dimension) => {
      const usual = release.scores.get(dimension.id);
      const cells = [...(release.measures?.get(id)?.get(dimension.id) ?? [])];
      return [
        dimension.id,
        new Map(cells.map(([model, own]) => [model, withShared(own, usual?.get(model))])),
      ];
    }),
  );
}

function derive(release: Release, id: string): Release {
  const outline = outlineOf(release.outline.nodes, id);
  const own = scoresInMeasure(release, id);
  const kept = <T>(grid: Grid<T>) =>
    [...grid].filter(
      ([dimension]) => !own.has(dimension) && outline.byId.get(dimension)?.aggregate !== 'none',
    );
  // Items are verdicts in the default measure, so they go with its scores.
  const tallies = new Map(kept(release.tallies));
  return {
    ...release,
    outline,
    scores: new Map([...kept(release.scores), ...own]),
    tallies,
    measures: undefined,
  };
}

const derived = new WeakMap<Release, Map<string, Release>>();

/**
 * The release with one measure's metrics and scores in place of the default's. Look dimensions up again in
 * its outline: `measure` on each tells which it shows, as those that lack this one keep their own.
 */
export function inMeasure(release: Release, id: string | undefined): Release {
  if (id === undefined || id === release.outline.measure) return release;
  let known = derived.get(release);
  if (!known) derived.set(release, (known = new Map<string, Release>()));
  let result = known.get(id);
  if (!result)
    known.set(id, (result = otherMeasures(release.outline).includes(id) ? derive(release, id) : release));
  return result;
}
