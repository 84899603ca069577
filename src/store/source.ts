import fs from 'node:fs';
import path from 'node:path';
import type { Folder } from '../board/folder.ts';
import { DataError, UsageError } from '../diagnostics/errors.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { readFolder, shown } from './disk.ts';
import type { SourceOptions } from './source-options.ts';

/** A board that lacks a file, or the project round one, must not be read as loose score files. */
function holdsBoard(folder: string): boolean {
  const names = fs.readdirSync(folder).filter((name) => !name.startsWith('.'));
  return (
    names.length === 0 ||
    names.some(
      (name) =>
        ['board.json', 'dimensions.json', 'releases'].includes(name) ||
        fs.existsSync(path.join(folder, name, 'board.json')),
    )
  );
}

/** A data folder, or score files as a board of one release. */
export async function openSource(
  source: string,
  options: SourceOptions,
  problems: Problems,
): Promise<Folder> {
  const stats = fs.statSync(source, { throwIfNoEntry: false });
  if (!stats) {
    const remedy = 'Name a data folder or a score file, or start a board with `bangdan init`.';
    throw DataError.of('not-found', { file: shown(source) }, 'there is no such file or folder', remedy);
  }
  if (stats.isDirectory() && holdsBoard(source)) {
    if (options.table === undefined && options.map === undefined) return readFolder(source);
    throw new UsageError(`--table and --map apply to score files, and ${shown(source)} is a data folder.`);
  }
  const { folderFromFile } = await import('./single-file.ts');
  const folder = await folderFromFile(source, options, problems);
  problems.stopOnErrors();
  return folder;
}
