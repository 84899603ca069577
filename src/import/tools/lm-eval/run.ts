import type { Place } from '../../../diagnostics/diagnostic.ts';
import type { Problems } from '../../../diagnostics/problems.ts';
import { readJson } from '../../../tables/json.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import { entriesOf, listOf, numberOf, pick, stringOf } from '../python-json.ts';
import type { Figure, Run, TaskRun } from '../runs/run.ts';

const NOT_METRICS = /^(alias|name|samples|sample_len|sample_count)$|_stderr(,|$)/;

function argumentsOf(given: unknown): Map<string, unknown> {
  if (typeof given !== 'string') return new Map(entriesOf(given));
  return new Map(
    given
      .split(',')
      .map((pair) => [pair.split('=')[0]?.trim() ?? '', pair.slice(pair.indexOf('=') + 1).trim()]),
  );
}

/** Early 0.4 records its groups only as the indentation of aliases. */
function membersByAlias(results: unknown): Map<string, string[]> {
  const members = new Map<string, string[]>();
  const open: { task: string; depth: number }[] = [];
  for (const [task, result] of entriesOf(results)) {
    const depth = /^ *- /.exec(stringOf(pick(result, 'alias')) ?? '')?.[0].length ?? 0;
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    members.get(open.at(-1)?.task ?? '')?.push(task);
    members.set(task, []);
    open.push({ task, depth });
  }
  return members;
}

function membersOf(document: unknown): Map<string, string[]> {
  const stated = entriesOf(pick(document, 'group_subtasks'));
  if (stated.length === 0) return membersByAlias(pick(document, 'results'));
  return new Map(
    stated.map(([task, members]) => [task, listOf(members).flatMap((name) => stringOf(name) ?? [])]),
  );
}

function directionOf(document: unknown, task: string, metric: string): Figure['better'] {
  const listed = listOf(pick(document, 'configs', task, 'metric_list')).find(
    (entry) => pick(entry, 'metric') === metric,
  );
  const higher = pick(document, 'higher_is_better', task, metric) ?? pick(listed, 'higher_is_better');
  if (typeof higher !== 'boolean') return undefined;
  return higher ? 'higher' : 'lower';
}

function figuresOf(document: unknown, task: string, placeOf: (key: string) => Place): Figure[] {
  const result = pick(document, 'results', task);
  return entriesOf(result).flatMap(([key, given]) => {
    const value = numberOf(given);
    if (value === undefined || NOT_METRICS.test(key)) return [];
    const [metric = key, ...rest] = key.split(',');
    // RULER names a metric after each context length, and gives -1 to those that were not run.
    const isLength = /^\d+$/.test(metric);
    if (isLength && value === -1) return [];
    const count =
      pick(result, 'sample_count', key) ??
      pick(document, 'n-samples', task, 'effective') ??
      pick(result, 'sample_len') ??
      pick(result, 'samples');
    return {
      metric,
      filter: rest.join(',') || 'none',
      value,
      // The harness writes 0 for a perfect score, which would claim certainty.
      stderr: numberOf(pick(result, [`${metric}_stderr`, ...rest].join(','))) || undefined,
      n: Number.isInteger(count) ? numberOf(count) || undefined : undefined,
      better: directionOf(document, task, metric) ?? (isLength ? 'higher' : undefined),
      // SQuAD's official script reports percentages, which a weak model keeps below 1.
      scale: /^squad_?v?2$/.test(task) ? 'percent' : isLength ? 'share' : undefined,
      place: () => placeOf(key),
    };
  });
}

function leavesOf(name: string, tasks: ReadonlyMap<string, TaskRun>, seen = new Set<string>()): TaskRun[] {
  const task = tasks.get(name);
  if (!task || seen.has(name)) return [];
  seen.add(name);
  return task.members.length > 0 ? task.members.flatMap((member) => leavesOf(member, tasks, seen)) : [task];
}

/** A group's figure covers the questions of those of its tasks that have the metric. */
function completeGroups(tasks: ReadonlyMap<string, TaskRun>): void {
  for (const [name, group] of tasks) {
    if (group.members.length === 0) continue;
    const leaves = leavesOf(name, tasks);
    const shots = new Set(leaves.map((leaf) => leaf.shots));
    [group.partial, group.shots] = [
      leaves.some((leaf) => leaf.partial),
      shots.size === 1 ? [...shots][0] : undefined,
    ];
    for (const figure of group.figures) {
      const parts = leaves
        .flatMap((leaf) => leaf.figures)
        .filter(({ metric, filter }) => metric === figure.metric && filter === figure.filter);
      figure.n = parts.reduce((sum, { n = NaN }) => sum + n, 0) || figure.n;
    }
  }
}

function taskOf(document: unknown, task: string): Omit<TaskRun, 'figures' | 'members'> {
  const [whole, asked] = ['original', 'effective'].map((key) =>
    numberOf(pick(document, 'n-samples', task, key)),
  );
  const shots = numberOf(pick(document, 'n-shot', task) ?? pick(document, 'config', 'num_fewshot'));
  const version = pick(document, 'versions', task);
  return {
    partial:
      whole !== undefined && asked !== undefined ? asked < whole : Boolean(pick(document, 'config', 'limit')),
    shots: shots !== undefined && Number.isInteger(shots) && shots >= 0 ? shots : undefined,
    version: Number.isFinite(Number(version ?? NaN)) ? String(Number(version)) : undefined,
    config: pick(document, 'configs', task),
  };
}

/** Where no argument names the model, the harness draws eight letters and digits at random. */
function isMadeUp(name: unknown, config: unknown): boolean {
  const given = pick(config, 'model_args');
  return (
    typeof name === 'string' &&
    /^[a-z\d]{8}$/.test(name) &&
    given !== undefined &&
    !JSON.stringify(given).includes(name)
  );
}

export function readRun(file: SourceFile, problems: Problems): Run | undefined {
  const located = readJson(file, problems);
  if (!located) return undefined;
  const document = located.value;
  const members = membersOf(document);
  const tasks = new Map<string, TaskRun>();
  for (const task of new Set([
    ...entriesOf(pick(document, 'results')).map(([name]) => name),
    ...members.keys(),
  ])) {
    const figures = figuresOf(document, task, (key) => ({
      ...located.placeOf(['results', task, key]),
      column: key,
    }));
    tasks.set(task, { ...taskOf(document, task), figures, members: members.get(task) ?? [] });
  }
  completeGroups(tasks);
  const config = pick(document, 'config');
  const given = argumentsOf(pick(config, 'model_args'));
  // The order in which the harness itself names a run: an adapter before the model that it adapts.
  const names = ['peft', 'delta', 'pretrained', 'model', 'path', 'engine', 'model_name'].map((key) =>
    given.get(key),
  );
  const revision = stringOf(given.get('revision'));
  // Quantised weights are packed, so that their count is too low.
  const packed = /int[48]|[48]bit|gptq|awq|bnb/i.test(
    JSON.stringify([[...given], pick(config, 'model_dtype')]),
  );
  const parameters = packed ? 0 : (numberOf(pick(config, 'model_num_parameters')) ?? 0);
  const stated = pick(document, 'model_name');
  const name = [isMadeUp(stated, config) ? undefined : stated, ...names, pick(config, 'model_name')]
    .map(stringOf)
    .find(Boolean);
  return {
    file,
    name: name?.trim() ?? stringOf(stated),
    madeUp: name === undefined,
    mayBePath: true,
    revision: revision === 'main' ? undefined : revision,
    parameters: parameters > 0 ? Number((parameters / 1e9).toPrecision(3)) : undefined,
    tasks,
  };
}
