import type { MapFile } from '../../../../schemas/map.ts';
import type { Problems } from '../../../diagnostics/problems.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import { stemOf } from '../../../tables/table.ts';
import type { Reading } from '../../reading.ts';
import { batchesOf } from '../batches.ts';
import { above } from '../paths.ts';
import { readRuns, type Tool } from '../runs/index.ts';
import type { Run } from '../runs/run.ts';
import type { TaskScore } from '../runs/task-scores.ts';
import { modelOf, namesOf, SCORE_FILE, timeOf } from './names.ts';
import { readScores } from './scores.ts';
import { batchOf, type PictureFinder } from './verdicts.ts';

function runOf(file: SourceFile, problems: Problems): Run | undefined {
  const name = modelOf(file.path);
  if (name === undefined) {
    const message = 'this seems to be a score file of VLMEvalKit, but only its folder could name the model';
    const remedy =
      'Import the folder that holds <model>/, with each file as <model>/…/<model>_<data set>_acc.csv.';
    problems.error('no-model', { file: file.path }, message, remedy);
    return undefined;
  }
  const tasks = readScores(file, namesOf(file.path, name), problems);
  return tasks && { file, name, time: timeOf(file.path), tasks };
}

function pictureFinder(files: readonly SourceFile[]): PictureFinder {
  const byPath = new Map(files.map((file) => [/(?:^|.*\/)images\/(.+)/s.exec(file.path)?.[1], file]));
  // MMMU's splits share one folder.
  return (dataset, name) =>
    byPath.get(`${dataset}/${name}`) ?? byPath.get(`${dataset.split('_')[0]}/${name}`);
}

export function read(files: readonly SourceFile[], map: MapFile, problems: Problems): Promise<Reading> {
  const runs = files.flatMap((file) => (SCORE_FILE.test(file.path) && runOf(file, problems)) || []);
  const sheets = files.filter(({ path }) => /\.(xlsx|tsv)$/.test(path));
  const findPicture = pictureFinder(files);

  /** The judged sheet lies beside the score file. The sheet of bare predictions has the data set's name alone. */
  const judgedBatch = async (entry: TaskScore) => {
    const { file, name = '' } = entry.run;
    const { dataset, judge } = namesOf(file.path, name);
    if (entry.dimension.includes('/')) return undefined;
    for (const sheet of sheets) {
      if (above(sheet.path, 1) !== above(file.path, 1) || stemOf(sheet.path) === `${name}_${dataset}`)
        continue;
      const own = namesOf(sheet.path, name);
      if (own.dataset !== dataset || (judge && own.judge !== judge)) continue;
      const batch = await batchOf(entry, sheet, dataset, findPicture, problems);
      if (batch) return batch;
    }
    return undefined;
  };
  const attach: Tool['attach'] = (entries, notes) =>
    batchesOf([...entries.values()].flat(), judgedBatch, notes, problems);
  return readRuns(runs, { attach }, map, problems, new Set(['Shares from 0 to 1 are shown on 0 to 100.']));
}
