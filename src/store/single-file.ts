import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { DETAILS } from '../../schemas/scores.ts';
import { isScoreFile } from '../board/files/scores-and-models.ts';
import type { Folder } from '../board/folder.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { planImport } from '../import/merge/plan.ts';
import type { Reading } from '../import/reading.ts';
import { dateInName } from '../tables/date.ts';
import { fileInMemory, type SourceFile } from '../tables/source-file.ts';
import { stemOf } from '../tables/table.ts';
import { shown } from './disk.ts';
import { readSources } from './import-sources.ts';
import type { SourceOptions } from './source-options.ts';

/** Other scores or items are another release, so that a pinned URL never shows changed figures. */
async function releaseIdOf({ scores, items }: Reading): Promise<string> {
  const lines = scores.map((row) => {
    const details = DETAILS.flatMap((key) => (row[key] === undefined ? [] : `${key} ${row[key]}`));
    return [row.model, row.dimension.toLowerCase(), row.score, ...details].join('\t');
  });
  for (const batch of items) {
    const hash = createHash('sha256');
    for await (const item of batch.items()) hash.update(JSON.stringify(item));
    lines.push([batch.model, batch.dimension.toLowerCase(), batch.complete, hash.digest('hex')].join('\t'));
  }
  return `r-${createHash('sha256').update(lines.sort().join('\n')).digest('hex').slice(0, 8)}`;
}

/** A score file as a board of one release. */
export async function folderFromFile(
  path: string,
  options: SourceOptions,
  problems: Problems,
): Promise<Folder> {
  const name = shown(path);
  const { reading, map } = await readSources([path], options, [], problems);
  problems.addAll(reading.guesses ?? []);
  const request = {
    release: await releaseIdOf(reading),
    fallbackDate: dateInName(stemOf(name)) ?? fs.statSync(path).mtime.toISOString().slice(0, 10),
    title: stemOf(name),
    assumeRanges: false,
    map: { ...map, newModels: undefined },
  };
  const { draft } = await planImport({ path: name, files: new Map() }, reading, request, problems);
  const files = new Map<string, SourceFile>();
  for (const [inside, file] of draft.folder.files) {
    files.set(inside, isScoreFile(file) ? file : fileInMemory(file.path, await buffer(file.chunks())));
  }
  return { path: name, files };
}
