import { group } from 'd3-array';
import type { Method } from '../../../../schemas/dimensions.ts';
import type { MapFile } from '../../../../schemas/map.ts';
import type { ScoreRow, ModelRow } from '../../../board/files/records.ts';
import { quote } from '../../../diagnostics/diagnostic.ts';
import type { Problems } from '../../../diagnostics/problems.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import type { Format, Reading } from '../../reading.ts';
import { metricScaleOf, scaled, type MetricScale } from '../metrics.ts';
import { foldersOf, sniff, someOf } from '../paths.ts';
import { refuseSharedNames, Settings, treesOf, type Task } from '../task-trees.ts';
import { attachSamples } from './attach.ts';
import { nameModels } from './model-names.ts';
import { readRun, type Figure, type Run } from './run.ts';
import { chooseTaskScores, parentsOf, type TaskScore } from './task-scores.ts';

const isSamples = (head: string) => /^\s*(\[\s*)?\{\s*"doc_id"\s*:/.test(head);

function isResults(head: string): boolean {
  const keys = /(_stderr(,[^"\n]{0,80})?|,none|"model_args|"group_subtasks|"n-shot|"config_general)"\s*:/;
  return /^\s*\{/.test(head) && /"results"\s*:\s*\{/.test(head) && keys.test(head) && !isSamples(head);
}

function methodOf(entries: readonly TaskScore[]): Method | undefined {
  const [shots, ...others] = new Set(entries.map(({ task }) => task.shots));
  const partial = entries.filter(({ task }) => task.partial);
  const which = partial.length < entries.length ? partial.map(({ model }) => model).join(', ') : '';
  const note = {
    en: `Run on only part of the test${which && ` for ${which}`}.`,
    'zh-CN': `${which && `${which} `}只测了部分题目。`,
  };
  const method = {
    ...(shots !== undefined && others.length === 0 && { shots }),
    ...(partial.length > 0 && { note }),
  };
  return Object.keys(method).length > 0 ? method : undefined;
}

function measureFor(entries: readonly TaskScore[], { figure, dimension }: TaskScore): MetricScale {
  const figures = entries.map((entry) => entry.figure);
  // SQuAD's official script reports percentages, which a weak model keeps below 1.
  const scale = /^squad_?v?2$/.test(dimension) ? 'percent' : undefined;
  const { factor, metric } = metricScaleOf(figure.metric, figures, {
    better: figures.find(({ better }) => better)?.better,
    scale,
  });
  return {
    factor,
    metric: figure.filter === 'none' ? metric : { ...metric, name: `${figure.metric} (${figure.filter})` },
  };
}

function rowOf({ model, dimension, figure, place }: TaskScore, { factor }: MetricScale): ScoreRow {
  const stderr = figure.stderr && figure.stderr > 0 ? scaled(figure.stderr, factor) : undefined;
  return { model, dimension, score: scaled(figure.value, factor), n: figure.n, stderr, place };
}

/** Repeated runs that agree still differ in their errors, which are bootstrapped or summed in another order. */
function firstAlike({ model, figure }: TaskScore, entries: readonly TaskScore[]): Figure {
  const alike = (other: TaskScore) =>
    other.model === model &&
    other.figure.n === figure.n &&
    Math.abs(other.figure.value - figure.value) < 1e-12;
  return entries.find(alike)?.figure ?? figure;
}

function flagPartialRuns(entries: readonly TaskScore[], problems: Problems): void {
  const partial = entries.filter(({ task }) => task.partial && task.members.length === 0);
  for (const [run, [first, ...others]] of group(partial, (entry) => entry.run)) {
    if (!first) continue;
    const tasks = someOf(
      [first, ...others].map(({ dimension, figure }) =>
        figure.n ? `${dimension} (${figure.n} questions)` : dimension,
      ),
    );
    const remedy =
      'Its scores cannot be compared with full runs. Run it again without --limit before you publish.';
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
  parents: ReadonlyMap<string, string>,
  notes: Set<string>,
  problems: Problems,
) {
  const [scores, tasks, unscaled]: [ScoreRow[], Task[], string[]] = [[], [], []];
  const settings = new Settings();
  for (const [id, entries] of byTask) {
    const measure = entries[0] && measureFor(entries, entries[0]);
    const method = methodOf(entries);
    tasks.push({
      id,
      parent: parents.get(id),
      ...(measure && { metric: measure.metric }),
      ...(method && { method }),
    });
    if (!measure) continue;
    if (measure.factor === 1) unscaled.push(`${id} (${entries[0]?.figure.metric})`);
    for (const entry of entries) {
      const row = rowOf({ ...entry, figure: firstAlike(entry, entries) }, measure);
      settings.note('the number of shots', entry.task.shots, row);
      settings.note('the task’s version', entry.task.version, row);
      settings.note('the number of questions', row.n, row);
      scores.push(row);
    }
  }
  settings.report(problems);
  if (unscaled.length < new Set(scores.map(({ dimension }) => dimension)).size)
    notes.add('Shares from 0 to 1 are shown on 0 to 100.');
  if (unscaled.length > 0) notes.add(`Kept on their own scale: ${someOf(unscaled)}.`);
  return { scores, trees: treesOf(tasks, scores, 1e-6) };
}

async function read(files: readonly SourceFile[], map: MapFile, problems: Problems): Promise<Reading> {
  const samples = await sniff(files, /./, isSamples);
  const runs = files
    .filter((file) => !samples.includes(file))
    .flatMap((file) => readRun(file, problems) ?? []);
  const notes = new Set<string>();
  const names = nameModels(runs, map, notes, problems);
  const entries = chooseTaskScores(names, map, notes, problems);
  for (const { file, tasks } of runs) {
    if ([...tasks.values()].every(({ figures }) => figures.length === 0))
      notes.add(`Left out ${file.path}: it has no score.`);
  }
  if (map.skipItems && samples.length > 0) notes.add('Left out the samples, as the map says.');
  const items = map.skipItems ? [] : await attachSamples(samples, entries, notes, problems);
  const { scores, trees } = scoresOf(entries, parentsOf(names.keys()), notes, problems);
  flagPartialRuns([...entries.values()].flat(), problems);
  if (!map.modelFrom) refuseSharedNames(scores, (path) => foldersOf(path).join('/'), problems);
  return { scores, models: modelsOf(names), trees, items, notes: [...notes] };
}

export const lmEval: Format = {
  name: 'lm-evaluation-harness',
  claim: async (files) => [
    ...(await sniff(files, /\.json$/i, isResults)),
    ...(await sniff(files, /\.jsonl?(\.gz)?$/i, isSamples)),
  ],
  read,
};
