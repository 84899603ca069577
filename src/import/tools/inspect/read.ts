import * as z from 'zod';
import type { MapFile } from '../../../../schemas/map.ts';
import { quote } from '../../../diagnostics/diagnostic.ts';
import { DataError } from '../../../diagnostics/errors.ts';
import type { Problems } from '../../../diagnostics/problems.ts';
import { conform } from '../../../diagnostics/schema.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import type { Reading } from '../../reading.ts';
import { batchesOf } from '../batches.ts';
import { pick, stringOf } from '../python-json.ts';
import { readRuns, type Tool } from '../runs/index.ts';
import type { Figure, Run } from '../runs/run.ts';
import { openLog, type Log } from './log.ts';
import { batchOf, type Scorer } from './samples.ts';

const Count = z.int().min(0).nullish();
const Metric = z.object({ value: z.number().nullish(), params: z.unknown().optional() });
const Score = z.object({
  name: z.string(),
  scorer: z.string().nullish(),
  reducer: z.string().nullish(),
  scored_samples: Count,
  metrics: z.record(z.string(), Metric).default({}),
});
const Header = z.object({
  status: z.string().default('started'),
  invalidated: z.boolean().nullish(),
  eval: z.object({
    created: z.coerce.date().optional().catch(undefined),
    task: z.string().trim().min(1, 'must not be empty'),
    task_version: z.union([z.number(), z.string()]).nullish(),
    task_args: z.unknown().optional(),
    model: z.string().trim().min(1, 'must not be empty'),
    model_args: z.unknown().optional(),
    dataset: z.object({ samples: Count }).default({}),
    config: z.object({ epochs: Count }).default({}),
  }),
  results: z
    .object({ total_samples: Count, completed_samples: Count, scores: z.array(Score).default([]) })
    .nullish(),
});
type Header = z.infer<typeof Header>;

/** They describe the spread of the scores, and rank nothing. */
const SPREAD = /(^|_)(stderr|std|var)\d*$|^ci(_|$)|^(lower|upper)$/;

const AVERAGE = /(^|\/)(accuracy|mean)$/;

interface LogRun extends Run {
  log: Log;
  task: string;
  status: string;
  scorers: Map<Figure, Scorer>;
}

/** A figure is named after its metric and its scorer, as in `accuracy (match)`. */
function figuresOf({ results, eval: { config } }: Header, file: string): Map<Figure, Scorer> {
  const epochs = config.epochs || 1;
  const [total, completed] = [results?.total_samples ?? 0, results?.completed_samples ?? 0];
  const pairs = (results?.scores ?? []).flatMap(({ name, scorer, reducer, scored_samples, metrics }) => {
    // Older logs do not say how many questions are left once some epochs have failed.
    const known = completed === total || epochs === 1 ? completed / epochs : 0;
    const n = Math.min(scored_samples ?? known, total / epochs);
    const spread = metrics.stderr ?? metrics.bootstrap_stderr ?? metrics.bootstrap_std;
    const isMean = !reducer || reducer === 'mean';
    const measure = isMean ? name : `${name}, ${reducer}`;
    const ranking = Object.entries(metrics).filter(([key]) => !SPREAD.test(key));
    // A metric by groups lists each group, and then `all`.
    const lead = ranking.find(([key]) => AVERAGE.test(key) || key === 'all') ?? ranking[0];
    return ranking.flatMap(([key, { value }]): [Figure, Scorer][] => {
      if (typeof value !== 'number') return [];
      const averages = AVERAGE.test(key);
      const metric = `${key} (${measure})`;
      const figure: Figure = {
        metric,
        filter: 'none',
        measure: key === lead?.[0] ? measure : undefined,
        value,
        // The error is that of the scores' mean, and the count that of all of them: neither fits another metric.
        ...(averages && {
          stderr: spread?.value || undefined,
          n: Number.isInteger(n) && n > 0 ? n : undefined,
        }),
        place: () => ({ file, column: metric }),
      };
      const cluster = stringOf(pick(spread?.params, 'cluster'));
      return [[figure, { name, scorer: scorer ?? name, epochs, cluster, averages: averages && isMean }]];
    });
  });
  return new Map(pairs);
}

function runOf(log: Log, problems: Problems): LogRun | undefined {
  const { file } = log;
  const header = conform(Header, { value: log.header, placeOf: () => ({ file: file.path }) }, problems);
  if (!header) return undefined;
  const { status, results, eval: spec } = header;
  const [task, scorers] = [spec.task.replace(/^inspect_evals\//, ''), figuresOf(header, file.path)];
  const planned = results?.total_samples ?? 0;
  const whole = (spec.dataset.samples ?? 0) * (spec.config.epochs || 1);
  const figures = [...scorers.keys()];
  if (header.invalidated) {
    const message = `the score of ${quote(spec.model)} on ${task} counts samples that were marked as invalid`;
    problems.warn('partial-run', { file: file.path }, message, 'Run them again with `inspect eval-retry`.');
  }
  const path = spec.model.endsWith('/local') ? stringOf(pick(spec.model_args, 'model_path')) : undefined;
  const taskRun = {
    figures,
    primary: figures.find(({ measure }) => measure)?.metric,
    members: [],
    partial: status !== 'success' || (results?.completed_samples ?? planned) < Math.max(planned, whole),
    version: spec.task_version?.toString(),
    options: JSON.stringify(spec.task_args ?? {}),
  };
  const tasks = new Map([[task, taskRun]]);
  return {
    file,
    name: path ?? spec.model,
    time: spec.created?.toISOString(),
    mayBePath: path !== undefined,
    tasks,
    log,
    task,
    status,
    scorers,
  };
}

/** A retry writes a new log and leaves the failed one beside it. */
function withoutRetried(runs: readonly LogRun[], notes: Set<string>, problems: Problems): LogRun[] {
  const finished = runs.filter(({ status, scorers }) => status === 'success' && scorers.size > 0);
  return runs.filter(({ file, name = '', task, status, scorers }) => {
    if (status === 'success') return true;
    const ending =
      status === 'cancelled' ? 'was cancelled' : status === 'error' ? 'failed' : 'has not finished';
    const run = `the run of ${quote(name)} on ${task} ${ending}`;
    if (finished.some((other) => other.name === name && other.task === task)) {
      notes.add(`Left out ${file.path}: ${run}, and another finished.`);
      return false;
    }
    const outcome = scorers.size > 0 ? 'its score covers only what was answered' : 'it has no score';
    problems.warn(
      'partial-run',
      { file: file.path },
      `${run}, so ${outcome}`,
      'Finish it with `inspect eval-retry`.',
    );
    return true;
  });
}

export async function read(files: readonly SourceFile[], map: MapFile, problems: Problems): Promise<Reading> {
  const [all, notes]: [LogRun[], Set<string>] = [[], new Set()];
  for (const file of files) {
    try {
      all.push(...[runOf(await openLog(file), problems) ?? []].flat());
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      problems.addAll(error.diagnostics);
    }
  }
  const runs = withoutRetried(all, notes, problems);
  const attach: Tool['attach'] = (entries) =>
    batchesOf(
      [...entries.values()].flat(),
      async (entry) => {
        const run = runs.find((one) => one === entry.run);
        const scorer = run?.scorers.get(entry.figure);
        return scorer && run && batchOf(entry, run.log, scorer, notes, problems);
      },
      notes,
      problems,
    );
  return readRuns(runs, { attach }, map, problems, notes);
}
