import fs from 'node:fs';
import path from 'node:path';
import { DataError, UsageError } from '../diagnostics/errors.ts';
import { Problems } from '../diagnostics/problems.ts';
import { FOLDERS, shown } from '../store/disk.ts';
import { rename } from '../store/rename.ts';
import { withLock, withScratch } from '../store/scratch.ts';
import { keepAddedFiles, MARKER, recordFiles } from './added-files.ts';

/** Paths that a build reads or keeps, and must not replace. */
interface Guarded {
  source: string;
  cache?: string;
}

/** The real place of a path that may not exist yet. */
function resolved(file: string): string {
  const full = path.resolve(file);
  try {
    return fs.realpathSync.native(full);
  } catch {
    return full === path.dirname(full) ? full : path.join(resolved(path.dirname(full)), path.basename(full));
  }
}

function holds(folder: string, file: string): boolean {
  const route = path.relative(resolved(folder), resolved(file));
  return route.split(path.sep)[0] !== '..' && !path.isAbsolute(route);
}

function refusal(out: string, why: string, instead = 'site'): UsageError {
  return new UsageError(`--out ${shown(out)} ${why}. Choose a new folder, such as --out ${instead}.`);
}

function ensureApart(out: string, { source, cache }: Guarded): void {
  const parts = FOLDERS.map((part) => path.join(source, part));
  const isRead = (folder: string) => parts.some((part) => holds(part, folder));
  if ([source, ...parts].some((data) => holds(out, data))) throw refusal(out, 'holds the data');
  if (isRead(out)) throw refusal(out, 'is inside the board’s own files');
  if (holds(out, '.')) throw refusal(out, 'holds the current folder');
  if (cache === undefined) return;
  if (holds(out, cache)) throw refusal(out, 'holds the cache');
  if (isRead(cache))
    throw new UsageError(`--cache ${shown(cache)} is inside the board’s own files. Choose another folder.`);
}

/** The output is replaced whole, so it must be a folder that bangdan made. */
function ensureOurs(out: string, folder: string): void {
  const stats = fs.statSync(folder, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isDirectory()) throw refusal(out, 'is a file');
  const names = fs.readdirSync(folder);
  if (names.length > 0 && !names.includes(MARKER))
    throw refusal(out, 'is not empty, and bangdan did not make it');
  if (names.includes('.git')) throw refusal(out, 'holds a git repository, which a build would delete');
  if (stats.dev !== fs.statSync(path.dirname(folder)).dev)
    throw refusal(out, 'is a mounted disk, which cannot be replaced', shown(path.join(out, 'site')));
}

/**
 * Fills a new folder beside `out`, then swaps it in. The swap is two renames; a run that is killed between
 * them leaves the previous site whole beside `out`, and the next run puts it back. `fill` writes MARKER first.
 */
export async function replaceSite<T>(
  out: string,
  guarded: Guarded,
  fill: (folder: string) => Promise<T>,
  problems = new Problems(),
): Promise<T> {
  ensureApart(out, guarded);
  const target = resolved(out);
  const beside = (role: string) =>
    path.join(path.dirname(target), `.${path.basename(target)}.bangdan-${role}`);
  const previous = beside('previous');
  // The previous site is deleted under another name, so that what is put back is always whole.
  const retire = (bin: string) => {
    if (!fs.existsSync(previous)) return;
    rename(previous, fs.existsSync(target) ? bin : target);
  };
  const locked = (work?: () => void) =>
    withScratch(beside('old-'), (bin) =>
      withLock(beside('lock-'), async () => {
        retire(path.join(bin, 'left'));
        ensureOurs(out, target);
        try {
          work?.();
        } finally {
          retire(path.join(bin, 'replaced'));
        }
      }),
    );
  await locked();
  return withScratch(beside('new-'), async (folder) => {
    const result = await fill(folder);
    await locked(() => {
      if (!fs.existsSync(path.join(folder, MARKER))) {
        const message = 'the new site was deleted while it was being written';
        throw DataError.of('changed', { file: shown(out) }, message, 'Run the command again.');
      }
      recordFiles(folder);
      if (fs.existsSync(target)) {
        keepAddedFiles(target, folder, out, problems);
        rename(target, previous);
      }
      rename(folder, target);
    });
    return result;
  });
}
