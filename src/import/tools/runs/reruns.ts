import { group } from 'd3-array';
import type { MapFile } from '../../../../schemas/map.ts';
import { describePlace, quote } from '../../../diagnostics/diagnostic.ts';
import type { Problems } from '../../../diagnostics/problems.ts';
import { dimensionEntry, entryFor, mapEntry } from '../../options.ts';
import type { Run } from './run.ts';
import type { TaskScore } from './task-scores.ts';

const figuresOf = ({ task }: TaskScore) => String(task.figures.map(({ value, n }) => [value, n]));
const standingOf = ({ task, run }: TaskScore) => `${task.partial ? 0 : 1} ${run.time}`;

/** The map chooses among the runs, or may tell them apart by renaming. */
function isSteered({ model, dimension }: TaskScore, map: MapFile): boolean {
  const renames = map.prefix ?? entryFor(map.models, model) ?? dimensionEntry(dimension, map).name;
  return (map.duplicates ?? map.wins ?? renames) !== undefined;
}

/**
 * Of a model's runs that disagree, keeps a whole one before a partial one and then the latest, and asks.
 * Runs without a time, or made in other ways, are left to be refused as a figure that is given twice.
 */
export function withoutReruns(
  byTask: ReadonlyMap<string, TaskScore[]>,
  folderOf: ((path: string) => unknown) | undefined,
  map: MapFile,
  problems: Problems,
): Map<string, TaskScore[]> {
  const asked = new Set<Run>();
  const kindOf = ({ model, run, task }: TaskScore) =>
    JSON.stringify([model, task.options, task.judge, folderOf?.(run.file.path)]);
  const choose = (rivals: TaskScore[]) => {
    const [kept, ...others] = rivals.toSorted((a, b) => (standingOf(a) < standingOf(b) ? 1 : -1));
    if (kept?.run.time === undefined || isSteered(kept, map)) return rivals;
    const lost = others.filter(
      (one) => figuresOf(one) !== figuresOf(kept) && standingOf(one) < standingOf(kept),
    );
    for (const { run, task, figure, place } of lost) {
      if (asked.has(run)) continue;
      asked.add(run);
      const which = task.partial === kept.task.partial ? 'later' : 'whole';
      const message = `${quote(kept.model)} was run more than once on ${quote(kept.dimension)}: the ${which} run is taken, with ${kept.figure.value} here, and not ${figure.value} at ${describePlace(place)}`;
      const remedy = `Remove the run that does not count, or say which does with ${mapEntry('duplicates', 'last')} (or "first") in the map.`;
      problems.warn('unconfirmed', kept.place, message, remedy);
    }
    return rivals.filter((one) => !lost.includes(one));
  };
  return new Map(
    [...byTask].map(([id, entries]) => [id, [...group(entries, kindOf).values()].flatMap(choose)]),
  );
}
