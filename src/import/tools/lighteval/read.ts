import { group } from 'd3-array';
import type { MapFile } from '../../../../schemas/map.ts';
import type { Problems } from '../../../diagnostics/problems.ts';
import type { Located } from '../../../diagnostics/schema.ts';
import { readJson } from '../../../tables/json.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import type { Reading } from '../../reading.ts';
import type { Better } from '../../suggest/direction-words.ts';
import { foldersOf } from '../paths.ts';
import { entriesOf, listOf, numberOf, pick, stringOf, textOf } from '../python-json.ts';
import { readRuns } from '../runs/index.ts';
import type { Run, TaskRun } from '../runs/run.ts';

/** `[suite|]task[:subset]|shots` */
const KEY = /^(?<suite>[^|]+\|)?(?<task>[^|:]+)(?::(?<subset>[^|]+))?\|(?<shots>\d+)$/;

/** A metric is listed alone, or as one of a group with a direction for each. */
function directionOf(config: unknown, metric: string): Better | undefined {
  const listed = listOf(pick(config, 'metrics') ?? pick(config, 'metric')).find((entry) =>
    [pick(entry, 'metric_name')].flat().includes(metric),
  );
  const higher = pick(listed, 'higher_is_better', metric) ?? pick(listed, 'higher_is_better');
  return typeof higher === 'boolean' ? (higher ? 'higher' : 'lower') : undefined;
}

function taskOf({ value: document, placeOf }: Located, key: string, configKey = key): TaskRun {
  const configs = pick(document, 'config_tasks');
  const config = pick(configs, configKey) ?? pick(configs, configKey.replace(/\|\d+$/, ''));
  // A count that lighteval does not know is -1.
  const [whole, n] = ['original_num_docs', 'effective_num_docs'].map((name) => {
    const count = numberOf(pick(config, name)) ?? 0;
    return count > 0 ? count : undefined;
  });
  const limit = numberOf(pick(document, 'config_general', 'max_samples'));
  const { task = key, subset, shots } = KEY.exec(key)?.groups ?? {};
  const result = pick(document, 'results', key);
  const isMean = key !== configKey;
  const figures = entriesOf(result).flatMap(([metric, given]) => {
    const value = numberOf(given);
    if (value === undefined || metric.endsWith('_stderr')) return [];
    // The error beside a mean is the mean of its parts' errors, which is no standard error.
    const own = isMean ? {} : { n, stderr: numberOf(pick(result, `${metric}_stderr`)) || undefined };
    const place = () => ({ ...placeOf(['results', key, metric]), column: metric });
    return { metric, filter: 'none', value, ...own, better: directionOf(config, metric), place };
  });
  return {
    title: `${subset && !isMean ? `${task}:${subset}` : task}${Number(shots) > 0 ? ` (${shots}-shot)` : ''}`,
    figures,
    members: [],
    partial: Boolean(limit) && (limit ?? 0) < (whole ?? Infinity),
    shots: shots === undefined ? undefined : Number(shots),
    version: textOf(pick(config, 'version')),
  };
}

/** `all` mixes whichever tasks have a metric, and is left out. `<task>:_average` is the total of its subsets. */
function readRun(file: SourceFile, problems: Problems): Run | undefined {
  const located = readJson(file, problems);
  if (!located) return undefined;
  const all = entriesOf(pick(located.value, 'results')).map(([key]) => key);
  const keys = all.filter((key) => (key !== 'all' || all.length === 1) && !/:_average(\||$)/.test(key));
  const tasks = new Map(keys.map((key) => [key, taskOf(located, key)]));
  for (const [mean, members] of group(keys, (key) => key.replace(KEY, '$<suite>$<task>:_average|$<shots>'))) {
    if (!all.includes(mean) || members.includes(mean)) continue;
    const id = mean.replace(':_average', '');
    tasks.set(tasks.has(id) ? mean : id, { ...taskOf(located, mean, members[0]), members });
  }
  const name = stringOf(pick(located.value, 'config_general', 'model_name'))?.trim();
  return { file, name, time: /results_(\d{4}-[^/]+)\.json$/.exec(file.path)?.[1], mayBePath: true, tasks };
}

/** A mean over some of the subsets would be ranked against means over all of them. */
function dropShortMeans(runs: readonly Run[], notes: Set<string>): void {
  for (const { file, tasks } of runs) {
    for (const [id, task] of tasks) {
      if (task.members.length === 0) continue;
      const everyone = new Set(runs.flatMap((run) => run.tasks.get(id)?.members ?? []));
      if (task.members.length === everyone.size) continue;
      task.figures = [];
      notes.add(`Left out the mean of ${task.title} in ${file.path}: other runs have more subsets.`);
    }
  }
}

export function read(files: readonly SourceFile[], map: MapFile, problems: Problems): Promise<Reading> {
  const runs = files.flatMap((file) => readRun(file, problems) ?? []);
  const notes = new Set<string>();
  dropShortMeans(runs, notes);
  const folderOf = (path: string) => foldersOf(path).join('/');
  return readRuns(runs, { wholeRun: 'without --max-samples', folderOf }, map, problems, notes);
}
