import { group } from 'd3-array';
import type { MeasureNode, Method } from '../../../../schemas/dimensions.ts';
import type { MapFile } from '../../../../schemas/map.ts';
import type { ScoreRow, ModelRow } from '../../../board/files/records.ts';
import { quote } from '../../../diagnostics/diagnostic.ts';
import type { Problems } from '../../../diagnostics/problems.ts';
import type { ItemBatch, Reading } from '../../reading.ts';
import { metricScaleOf, scaled, statedScale, type MetricScale } from '../metrics.ts';
import { someOf } from '../paths.ts';
import { refuseSharedNames, Settings, treesOf, type Task } from '../task-trees.ts';
import { nameModels } from './model-names.ts';
import { withoutReruns } from './reruns.ts';
import type { Figure, Run } from './run.ts';
import { chooseTaskScores, parentsOf, type TaskScore } from './task-scores.ts';

/** Where the tools that write a file for each run differ. */
export interface Tool {
  /** How to run the whole test, such as `without --limit`. */
  wholeRun?: string;
  /** The folder that tells apart models of one name, in a tool that names them loosely. */
  folderOf?(path: string): string | undefined;
  /** Ties per-question records to the chosen scores, which are given by task. */
  attach?(entries: ReadonlyMap<string, TaskScore[]>, notes: Set<string>): Promise<ItemBatch[]>;
}

function methodOf(entries: readonly TaskScore[]): Method | undefined {
  const [shots, ...others] = new Set(entries.map(({ task }) => task.shots));
  const [judge, ...rivals] = new Set(entries.map(({ task }) => task.judge));
  const partial = entries.filter(({ task }) => task.partial);
  const which = partial.length < entries.length ? partial.map(({ model }) => model).join(', ') : '';
  const note = {
    en: `Run on only part of the test${which && ` for ${which}`}.`,
    'zh-CN': `${which && `${which} `}只测了部分题目。`,
  };
  const method = {
    ...(shots !== undefined && others.length === 0 && { shots }),
    ...(judge !== undefined && rivals.length === 0 && { judge }),
    ...(partial.length > 0 && { note }),
  };
  return Object.keys(method).length > 0 ? method : undefined;
}

function scaleFor(entries: readonly TaskScore[], { figure }: TaskScore): MetricScale {
  const figures = entries.map((entry) => entry.figure);
  if (figure.stated) return statedScale(figure.metric, figure.stated, figures, figure.better);
  const { factor, metric } = metricScaleOf(figure.metric, figures, {
    better: figures.find(({ better }) => better)?.better,
    scale: figure.scale,
  });
  return {
    factor,
    metric: figure.filter === 'none' ? metric : { ...metric, name: `${figure.metric} (${figure.filter})` },
  };
}

function rowOf({ model, dimension, figure, place }: TaskScore, { factor }: MetricScale): ScoreRow {
  const stderr = figure.stderr && figure.stderr > 0 ? scaled(figure.stderr, factor) : undefined;
  return {
    model,
    dimension,
    score: scaled(figure.value, factor),
    n: figure.n,
    stderr,
    ...figure.details,
    place,
  };
}

/** Repeated runs that agree still differ in their errors, which are bootstrapped or summed in another order. */
function firstAlike({ model, figure }: TaskScore, entries: readonly TaskScore[]): Figure {
  const alike = (other: TaskScore) =>
    other.model === model &&
    other.figure.n === figure.n &&
    Math.abs(other.figure.value - figure.value) < 1e-12;
  return entries.find(alike)?.figure ?? figure;
}

/** The measures beside the chosen figure, if that is one itself. */
function furtherMeasures(entries: readonly TaskScore[]): { node: MeasureNode; rows: ScoreRow[] }[] {
  const others = entries.flatMap((entry) =>
    entry.task.figures
      .filter(({ measure }) => measure && entry.figure.measure && measure !== entry.figure.measure)
      .map((figure) => ({ ...entry, figure, place: figure.place() })),
  );
  return [...group(others, ({ figure }) => figure.measure ?? '')].flatMap(([id, all]) => {
    const [first] = all;
    if (!first) return [];
    const alike = all.filter(({ figure }) => figure.metric === first.figure.metric);
    const scale = scaleFor(alike, first);
    return {
      node: { id, metric: scale.metric },
      rows: alike.map((entry) => ({ ...rowOf(entry, scale), measure: id })),
    };
  });
}

function flagPartialRuns(
  entries: readonly TaskScore[],
  { wholeRun = 'in full' }: Tool,
  problems: Problems,
): void {
  const partial = entries.filter(({ task }) => task.partial && task.members.length === 0);
  for (const [run, [first, ...others]] of group(partial, (entry) => entry.run)) {
    if (!first) continue;
    const tasks = someOf(
      [first, ...others].map(({ dimension, figure }) =>
        figure.n ? `${dimension} (${figure.n} ${figure.n === 1 ? 'question' : 'questions'})` : dimension,
      ),
    );
    const remedy = `Its scores cannot be compared with full runs. Run it again ${wholeRun} before you publish.`;
    problems.warn(
      'partial-run',
      { file: run.file.path },
      `${quote(first.model)} was run on only part of ${tasks}`,
      remedy,
    );
  }
}

function modelsOf(names: ReadonlyMap<Run, string>): ModelRow[] {
  return [...group(names, ([, name]) => name)].flatMap(([name, runs]) => {
    const [parameters, ...others] = new Set(runs.flatMap(([run]) => run.parameters ?? []));
    return parameters && others.length === 0
      ? { name, parameters, place: { file: runs[0]?.[0].file.path ?? '' } }
      : [];
  });
}

function scoresOf(
  byTask: ReadonlyMap<string, TaskScore[]>,
  names: ReadonlyMap<Run, string>,
  notes: Set<string>,
  problems: Problems,
) {
  const [scores, beside, tasks, unscaled]: [ScoreRow[], ScoreRow[], Task[], string[]] = [[], [], [], []];
  const [settings, parents] = [new Settings(), parentsOf(names.keys())];
  const titles = new Map(
    [...names.keys()].flatMap((run) => [...run.tasks].map(([id, { title }]) => [id, title])),
  );
  for (const [id, entries] of byTask) {
    const scale = entries[0] && scaleFor(entries, entries[0]);
    const further = furtherMeasures(entries);
    const measure = further.length > 0 ? entries[0]?.figure.measure : undefined;
    const [method, title] = [methodOf(entries), titles.get(id)];
    tasks.push({
      id,
      ...(title && title !== id && { title }),
      parent: parents.get(id),
      ...(scale && { metric: scale.metric }),
      ...(measure && {
        measures: [{ id: measure, metric: scale?.metric }, ...further.map(({ node }) => node)],
      }),
      ...(method && { method }),
    });
    if (!scale) continue;
    if (scale.factor === 100) notes.add('Shares from 0 to 1 are shown on 0 to 100.');
    if (scale.factor === 1 && scale.metric.max === null && !entries[0]?.figure.stated)
      unscaled.push(`${id} (${entries[0]?.figure.metric})`);
    for (const entry of entries) {
      const row = {
        ...rowOf({ ...entry, figure: firstAlike(entry, entries) }, scale),
        ...(measure && { measure }),
      };
      settings.note('the number of shots', entry.task.shots, row);
      settings.note('the task’s version', entry.task.version, row);
      settings.note('the task’s options', entry.task.options, row);
      settings.note('the judge', entry.task.judge, row);
      if (!scale.metric.rating) settings.note('the number of questions', row.n, row);
      scores.push(row);
    }
    beside.push(...further.flatMap(({ rows }) => rows));
  }
  settings.report(problems);
  // A part would otherwise inherit its total's measures.
  const measured = new Set(tasks.filter(({ measures }) => measures).map(({ id }) => id));
  for (const task of tasks) if (measured.has(task.parent ?? '')) task.measures ??= [];
  if (beside.length > 0)
    notes.add(`Kept these too, as further measures: ${someOf(beside.flatMap((row) => row.measure ?? []))}.`);
  if (unscaled.length > 0) notes.add(`Kept on their own scale: ${someOf(unscaled)}.`);
  return { scores: [...scores, ...beside], trees: treesOf(tasks, scores, 1e-6) };
}

/** What runs say together: one metric for each task, the same for every model. */
export async function readRuns(
  runs: readonly Run[],
  tool: Tool,
  map: MapFile,
  problems: Problems,
  notes = new Set<string>(),
): Promise<Reading> {
  const names = nameModels(runs, map, notes, problems);
  const entries = withoutReruns(chooseTaskScores(names, map, notes, problems), tool.folderOf, map, problems);
  for (const { file, tasks } of runs) {
    if ([...tasks.values()].every(({ figures }) => figures.length === 0))
      notes.add(`Left out ${file.path}: it has no score.`);
  }
  if (map.skipItems && tool.attach) notes.add('Left out the samples, as the map says.');
  const items = map.skipItems ? [] : ((await tool.attach?.(entries, notes)) ?? []);
  const { scores, trees } = scoresOf(entries, names, notes, problems);
  flagPartialRuns([...entries.values()].flat(), tool, problems);
  if (!map.modelFrom && tool.folderOf) refuseSharedNames(scores, tool.folderOf, problems);
  return { scores, models: modelsOf(names), trees, items, notes: [...notes] };
}
