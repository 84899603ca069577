import fs from 'node:fs';
import path from 'node:path';
import { MISPLACED, type Folder } from '../board/folder.ts';
import { IMAGE_FOLDER } from '../board/images.ts';
import { DataError } from '../diagnostics/errors.ts';
import type { SourceFile } from '../tables/source-file.ts';
import { pendingChanges } from './journal.ts';

/** The last are listed only so that the board can say that they are out of place. */
export const FILES = ['board.json', 'dimensions.json', 'seals.json', ...MISPLACED];
export const FOLDERS = ['releases', 'static', 'pages', 'translations', 'images', 'imports'];

/** A path as messages show it. */
export function shown(file: string): string {
  return path
    .normalize(file)
    .replaceAll(path.sep, '/')
    .replace(/(.)\/$/, '$1');
}

/** A file that is read when needed, and refuses to give other content than it had when it was listed. */
export function diskFile(file: string, name = shown(file)): SourceFile {
  const listed = fs.statSync(file);
  const ensureUnchanged = () => {
    const now = fs.statSync(file, { throwIfNoEntry: false });
    if (now?.size === listed.size && now.mtimeMs === listed.mtimeMs) return;
    throw DataError.of(
      'changed',
      { file: name },
      'the file changed while it was being read',
      'Run the command again.',
    );
  };
  return {
    path: name,
    size: listed.size,
    bytes() {
      ensureUnchanged();
      const bytes = fs.readFileSync(file);
      ensureUnchanged();
      return bytes;
    },
    async *chunks() {
      ensureUnchanged();
      yield* fs.createReadStream(file, { highWaterMark: 1 << 18 });
      ensureUnchanged();
    },
    range(start, end) {
      ensureUnchanged();
      const [bytes, descriptor] = [
        Buffer.allocUnsafe(Math.min(end, listed.size) - start),
        fs.openSync(file, 'r'),
      ];
      try {
        return bytes.subarray(0, fs.readSync(descriptor, bytes, { position: start }));
      } finally {
        fs.closeSync(descriptor);
      }
    },
  };
}

/** The files under a folder, as paths with `/`. Hidden files and editors' leftovers are not among them. */
export function listFiles(folder: string, above: readonly string[] = []): string[] {
  const real = fs.realpathSync(folder);
  if (above.includes(real)) return [];
  return fs
    .readdirSync(folder)
    .sort()
    .flatMap((name) => {
      if (/^(\.|~\$)|~$/.test(name)) return [];
      const stats = fs.statSync(path.join(folder, name), { throwIfNoEntry: false });
      if (stats?.isDirectory())
        return listFiles(path.join(folder, name), [...above, real]).map((inner) => `${name}/${inner}`);
      return stats?.isFile() ? [name] : [];
    });
}

function isPublished(name: string): boolean {
  return /^(static|pages)\//.test(name);
}

/** What is published as it stands must not lead through a link out of the board, or into the likes of .git. */
function isInside(folder: string, name: string): boolean {
  const route = path.relative(fs.realpathSync(folder), fs.realpathSync(path.join(folder, name)));
  return !path.isAbsolute(route) && !route.split(path.sep).some((step) => step.startsWith('.'));
}

function ensureInside(folder: string, name: string): void {
  if (isInside(folder, name)) return;
  const place = { file: shown(path.join(folder, name)) };
  const message = 'this is a link to a hidden file or to one outside the board';
  throw DataError.of('outside-link', place, message, 'Copy the file in instead.');
}

/** The files of a data folder that belong to the board. A folder that does not exist yet is empty. */
export function readFolder(folder: string): Folder {
  const has = (name: string) => fs.existsSync(path.join(folder, name));
  const nested = FOLDERS.filter(has)
    .flatMap((top) => listFiles(path.join(folder, top)).map((name) => `${top}/${name}`))
    .filter((name) => !name.startsWith(IMAGE_FOLDER) || isInside(folder, name));
  for (const name of nested) if (isPublished(name)) ensureInside(folder, name);
  const files = new Map(
    [...FILES.filter(has), ...nested].map((name) => [name, diskFile(path.join(folder, name))]),
  );
  for (const [name, staged] of pendingChanges(folder)) {
    if (staged === null) files.delete(name);
    else if (!isPublished(name)) files.set(name, diskFile(staged, shown(path.join(folder, name))));
  }
  return { path: shown(folder), files };
}
