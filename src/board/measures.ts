import type { Score } from '../../schemas/scores.ts';
import { quote, type Place } from '../diagnostics/diagnostic.ts';
import { didYouMean } from '../diagnostics/nearest.ts';
import { Problems } from '../diagnostics/problems.ts';
import { hasMeasure, otherMeasures, SHARED, withShared } from '../scoring/measures.ts';
import { outlineOf, type Dimension, type Outline } from '../scoring/outline.ts';
import type { Grid } from '../scoring/release.ts';

/** What to say of a measure that is not among those listed. */
export function measureRemedy(name: string, ids: readonly string[]): string {
  return ids.length === 0
    ? 'There are none: list them under "measures" in dimensions.json.'
    : `${didYouMean(name, ids)}The measures are ${ids.join(', ')}.`;
}

/** Gives a dimension as it is in the measure that a row names. Undefined if it has no such measure. */
export function measureFinder(outline: Outline, problems: Problems) {
  const outlines = new Map(otherMeasures(outline).map((id) => [id, outlineOf(outline.nodes, id)]));
  const reported = new Set<string>();
  return (dimension: Dimension, measure: string | undefined, place: Place): Dimension | undefined => {
    if (measure === undefined || measure === dimension.measure?.id) return dimension;
    if (hasMeasure(dimension, measure)) return outlines.get(measure)?.byId.get(dimension.id);
    const message = `${quote(dimension.id)} has no measure ${quote(measure)}`;
    const ids = dimension.measures.map(({ id }) => id);
    if (!reported.has(message))
      problems.error('unknown-measure', place, message, measureRemedy(measure, ids));
    reported.add(message);
    return undefined;
  };
}

/** Puts a run's details on its default measure's record, from which the others take them, unless they disagree. */
export function shareDetails<T extends Score>(
  scores: Map<string, Map<string, T>>,
  measures: ReadonlyMap<string, Grid<T>>,
): void {
  for (const [id, cells] of measures.size > 0 ? scores : []) {
    for (const [model, record] of cells) {
      const others = [...measures.values()].flatMap((sheet) => sheet.get(id)?.get(model) ?? []);
      const shared = others.reduce(withShared, record);
      for (const key of SHARED) {
        const given = new Set(others.flatMap((other) => other[key] ?? []));
        if (record[key] === undefined && given.size > 1) shared[key] = undefined;
      }
      cells.set(model, shared);
    }
  }
}

export const inTheMeasure = (message: string, id: string) => `${message}, in the measure ${quote(id)}`;

/** Runs a check for each measure beside the default, and names the measure in what is new. */
export function checkMeasures(
  outline: Outline,
  problems: Problems,
  check: (id: string, problems: Problems) => void,
): void {
  for (const id of otherMeasures(outline)) {
    const found = new Problems();
    check(id, found);
    problems.addAll(found.list.map((each) => ({ ...each, message: inTheMeasure(each.message, id) })));
  }
}
