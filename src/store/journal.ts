import fs from 'node:fs';
import path from 'node:path';
import { DataError } from '../diagnostics/errors.ts';
import { rename } from './rename.ts';

// A change to several files is staged in full, and takes effect by one rename of its folder to JOURNAL.
// From then on readers see it, whether or not its files have been moved into place yet.
const JOURNAL = '.bangdan-journal';
const PLAN = 'plan.json';

/** A path inside the data folder, and whether it is written or deleted. */
export type Plan = [name: string, written: boolean][];

/** The stage is laid out like the data folder, so that a new release moves into place as one. */
export function stagedPath(stage: string, name: string): string {
  return path.join(stage, 'files', name);
}

function readPlan(folder: string): Plan {
  const file = path.join(folder, JOURNAL, PLAN);
  const plan: Plan = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : [];
  return plan.filter(([name]) => !path.isAbsolute(name) && !name.split(/[\\/]/).includes('..'));
}

/** What a committed change has still to move: the staged file's path, or null for a deletion. */
export function pendingChanges(folder: string): [name: string, staged: string | null][] {
  return readPlan(folder).flatMap(([name, written]): [string, string | null][] => {
    const staged = stagedPath(path.join(folder, JOURNAL), name);
    return !written ? [[name, null]] : fs.existsSync(staged) ? [[name, staged]] : [];
  });
}

/** The file itself, or the outermost of its folders that does not exist yet. */
function outermostNew(folder: string, name: string): string {
  const parent = path.dirname(name);
  return fs.existsSync(path.join(folder, parent)) ? name : outermostNew(folder, parent);
}

function move(from: string, to: string): void {
  try {
    rename(from, to);
  } catch (error) {
    // Part of the data folder may be a link to another disk.
    if (!(error instanceof Error && 'code' in error && error.code === 'EXDEV')) throw error;
    const copy = path.join(path.dirname(to), `.${path.basename(to)}.bangdan`);
    fs.cpSync(from, copy, { recursive: true });
    rename(copy, to);
    fs.rmSync(from, { recursive: true });
  }
}

/** Moves a committed change into place. It can be repeated after any interruption. */
export function finishChanges(folder: string): void {
  const journal = path.join(folder, JOURNAL);
  for (const [name, staged] of pendingChanges(folder)) {
    if (staged === null) fs.rmSync(path.join(folder, name), { force: true });
    if (staged === null || !fs.existsSync(staged)) continue;
    const moved = outermostNew(folder, name);
    move(stagedPath(journal, moved), path.join(folder, moved));
  }
  fs.rmSync(path.join(journal, PLAN), { force: true });
  fs.rmSync(journal, { recursive: true, force: true });
}

/** Trees come before the releases that use them, and a seal after what it covers. */
function turnOf(name: string): number {
  return name === 'seals.json' ? 2 : Number(name.startsWith('releases/'));
}

export function commitChanges(folder: string, stage: string, plan: Plan): void {
  const ordered = plan.toSorted(([a], [b]) => turnOf(a) - turnOf(b));
  fs.writeFileSync(path.join(stage, PLAN), JSON.stringify(ordered), { flush: true });
  rename(stage, path.join(folder, JOURNAL));
  try {
    finishChanges(folder);
  } catch (error) {
    const message = `the change is recorded in full, but its files could not all be moved into place (${String(error)})`;
    const remedy = 'Mend that and run the command again, which completes it.';
    throw DataError.of('unfinished', { file: path.join(folder, JOURNAL) }, message, remedy);
  }
}
