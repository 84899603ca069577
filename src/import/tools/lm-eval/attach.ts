import type { Problems } from '../../../diagnostics/problems.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import type { ItemBatch } from '../../reading.ts';
import { batchesOf, warnStray, warnUnlike } from '../batches.ts';
import { itemsOf, ownersOf, summarizeSamples } from './samples.ts';
import type { TaskScore } from '../runs/task-scores.ts';

/** Ties each samples file to its score, and gives that score its count where only the samples tell it. */
export function attachSamples(
  files: readonly SourceFile[],
  entries: ReadonlyMap<string, TaskScore[]>,
  notes: Set<string>,
  problems: Problems,
): Promise<ItemBatch[]> {
  const runs = [...new Set([...entries.values()].flat().map(({ run }) => run))];
  const batchOf = async (file: SourceFile, earlier: readonly ItemBatch[]) => {
    const [owner, ...rivals] = ownersOf(file, runs);
    const entry = owner && entries.get(owner.task)?.find(({ run }) => run === owner.run);
    if (!entry) return warnStray(file, 'no results file names the model and task of these samples', problems);
    if (rivals.length > 0 || earlier.some(({ scorePlace }) => scorePlace === entry.place)) {
      return warnStray(file, 'nothing tells which run these samples are of', problems);
    }
    const { model, dimension, task, figure, place } = entry;
    const found = await summarizeSamples(file, task, figure);
    if ('unusable' in found) {
      notes.add(`Left out ${file.path}: ${found.unusable}.`);
      return undefined;
    }
    if (found.complete) figure.n = found.count;
    else warnUnlike(file, found, figure, problems);
    return {
      model,
      dimension,
      scorePlace: place,
      complete: found.complete,
      items: () => itemsOf(file, task, figure),
    };
  };
  return batchesOf(files, batchOf, notes, problems);
}
