import { group, mean, sum } from 'd3-array';
import { DataError } from '../../diagnostics/errors.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import type { SourceFile } from '../../tables/source-file.ts';
import type { ItemBatch } from '../reading.ts';
import { someOf } from './paths.ts';

/** The batch of each log that gives one. A malformed log is reported, and the others are still read. */
export async function batchesOf<Log>(
  logs: readonly Log[],
  batchOf: (log: Log, earlier: readonly ItemBatch[]) => Promise<ItemBatch | undefined>,
  notes: Set<string>,
  problems: Problems,
): Promise<ItemBatch[]> {
  const batches: ItemBatch[] = [];
  for (const log of logs) {
    try {
      const batch = await batchOf(log, batches);
      if (batch) batches.push(batch);
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      problems.addAll(error.diagnostics);
    }
  }
  const tasks = (complete: boolean) =>
    someOf(batches.filter((batch) => batch.complete === complete).map(({ dimension }) => dimension));
  if (tasks(true)) notes.add(`Items that are the whole run: ${tasks(true)}.`);
  if (tasks(false)) notes.add(`Items that only illustrate the reported score: ${tasks(false)}.`);
  return batches;
}

export interface Counted {
  /** Verdicts, over every run. */
  count: number;
  questions: number;
  /** Of the questions' means. */
  mean: number;
}

export function countVerdicts(verdicts: Iterable<{ item: string | number; verdict: number }>): Counted {
  const runs = [...group(verdicts, ({ item }) => item).values()];
  return {
    count: sum(runs, ({ length }) => length),
    questions: runs.length,
    mean: mean(runs, (own) => mean(own, ({ verdict }) => verdict)) ?? NaN,
  };
}

export function warnStray(file: SourceFile, why: string, problems: Problems): undefined {
  const remedy = 'Import the run’s whole folder, with its files under the names that the tool gave them.';
  problems.warn('stray-samples', { file: file.path }, `${why}, so the file is left out`, remedy);
  return undefined;
}

export function warnUnlike(
  file: SourceFile,
  found: Pick<Counted, 'count' | 'mean'>,
  reported: { value: number; n?: number },
  problems: Problems,
): void {
  if (reported.n === undefined || found.count < reported.n) return;
  const message = `its ${found.count} verdicts average ${Number(found.mean.toPrecision(6))}, but the run reports ${reported.value} over ${reported.n}`;
  const remedy =
    'The reported score stands, and these items only illustrate it. See whether they are of that run.';
  problems.warn('samples-differ', { file: file.path }, message, remedy);
}
