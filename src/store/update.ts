import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { advisePin } from '../board/advice.ts';
import { checkBoard, type CheckedRelease } from '../board/check.ts';
import type { Folder } from '../board/folder.ts';
import { Problems } from '../diagnostics/problems.ts';
import type { SourceFile } from '../tables/source-file.ts';
import { diskFile, readFolder } from './disk.ts';
import { commitChanges, finishChanges, stagedPath, type Plan } from './journal.ts';
import { withLock, withScratch } from './scratch.ts';

/** New content by path inside the data folder; null deletes. */
export type Changes = ReadonlyMap<string, SourceFile | null>;

export interface UpdateOptions {
  /** Checks the result, and writes nothing. */
  dryRun?: boolean;
  /** Receives what checking the result finds. An error in it, however early, stops the update. */
  problems?: Problems;
  /** Sees each release of the result. */
  visit?: (checked: CheckedRelease) => void;
}

async function stage(
  folder: Folder,
  changes: Changes,
  scratch: string,
): Promise<{ result: Folder; plan: Plan }> {
  const files = new Map(folder.files);
  const plan: Plan = [];
  for (const [name, content] of changes) {
    plan.push([name, content !== null]);
    if (!content) {
      files.delete(name);
      continue;
    }
    const staged = stagedPath(scratch, name);
    fs.mkdirSync(path.dirname(staged), { recursive: true });
    await pipeline(content.chunks(), fs.createWriteStream(staged, { flush: true }));
    files.set(name, diskFile(staged, `${folder.path}/${name}`));
  }
  return { result: { ...folder, files }, plan };
}

/** Takes away the folders that a failed update made, as long as they are empty. */
function removeEmpty(folder: string, top: string): void {
  try {
    fs.rmdirSync(folder);
  } catch {
    return;
  }
  if (folder !== top) removeEmpty(path.dirname(folder), top);
}

/** Changes a data folder, all or nothing, and only if the board that results has no errors. */
export async function updateFolder(
  directory: string,
  makeChanges: (folder: Folder) => Changes | Promise<Changes>,
  { dryRun = false, problems = new Problems(), visit }: UpdateOptions = {},
): Promise<void> {
  const attempt = async (scratch: string) => {
    const folder = readFolder(directory);
    const changes = await makeChanges(folder);
    problems.stopOnErrors();
    const { result, plan } = await stage(folder, changes, scratch);
    const board = await checkBoard(result, problems, visit);
    problems.stopOnErrors();
    await advisePin(board, problems);
    if (!dryRun) commitChanges(directory, scratch, plan);
  };
  if (dryRun) return withScratch(path.join(os.tmpdir(), `bangdan-${os.userInfo().uid}-`), attempt);
  const made = fs.mkdirSync(path.resolve(directory), { recursive: true });
  try {
    await withLock(path.join(directory, '.bangdan-lock-'), async () => {
      finishChanges(directory);
      await withScratch(path.join(directory, '.bangdan-stage-'), attempt);
    });
  } finally {
    if (made) removeEmpty(path.resolve(directory), made);
  }
}
