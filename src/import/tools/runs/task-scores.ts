import type { ToolOptions } from '../../../../schemas/map-tools.ts';
import type { Place } from '../../../diagnostics/diagnostic.ts';
import type { Problems } from '../../../diagnostics/problems.ts';
import { Chooser } from '../metrics.ts';
import type { Figure, Run, TaskRun } from './run.ts';

/** The figure that stands for a task in one run. */
export interface TaskScore {
  run: Run;
  model: string;
  dimension: string;
  task: TaskRun;
  figure: Figure;
  place: Place;
}

/** A task, and then the groups that it is in. */
function lineOf(task: string, parents: ReadonlyMap<string, string>): string[] {
  const parent = parents.get(task);
  return parent === undefined ? [task] : [task, ...lineOf(parent, parents)];
}

/** Each task's group. A task in two stands under the first. */
export function parentsOf(runs: Iterable<Run>): Map<string, string> {
  const parents = new Map<string, string>();
  for (const { tasks } of runs) {
    for (const [name, { members }] of tasks) {
      const line = lineOf(name, parents);
      for (const member of members)
        if (!parents.has(member) && !line.includes(member)) parents.set(member, name);
    }
  }
  return parents;
}

function entriesFor(
  line: string[],
  models: ReadonlyMap<Run, string>,
  choosers: Record<'metric' | 'filter', Chooser>,
): TaskScore[] {
  const [dimension = ''] = line;
  let offers = [...models].flatMap(([run, model]) => {
    const task = run.tasks.get(dimension);
    return task?.figures.length ? { run, model, task, figures: task.figures } : [];
  });
  for (const key of ['metric', 'filter'] as const) {
    const place = offers.at(-1)?.figures[0]?.place();
    const names = offers.map(({ figures }) => figures.map((figure) => figure[key]));
    const own = key === 'metric' ? offers[0]?.task.primary : undefined;
    const isChosen = place && choosers[key].choose(line, names, place, own);
    offers = offers
      .map((offer) => ({ ...offer, figures: offer.figures.filter((figure) => isChosen?.(figure[key])) }))
      .filter(({ figures }) => figures.length > 0);
  }
  return offers.flatMap(({ figures: [figure], ...offer }) =>
    figure ? { ...offer, dimension, figure, place: figure.place() } : [],
  );
}

/** By task, in the order of the files. A group without a figure has no entries. */
export function chooseTaskScores(
  models: ReadonlyMap<Run, string>,
  map: ToolOptions,
  notes: Set<string>,
  problems: Problems,
): Map<string, TaskScore[]> {
  const runs = [...models.keys()];
  const parents = parentsOf(runs);
  const choosers = {
    metric: new Chooser('useMetric', map.useMetric, problems),
    filter: new Chooser('useFilter', map.useFilter, problems),
  };
  const tasks = [...new Set(runs.flatMap((run) => [...run.tasks.keys()]))];
  const entries = new Map(tasks.map((task) => [task, entriesFor(lineOf(task, parents), models, choosers)]));
  const place = { file: runs[0]?.file.path ?? '' };
  for (const note of [...choosers.metric.finish(place), ...choosers.filter.finish(place)]) notes.add(note);
  return entries;
}
