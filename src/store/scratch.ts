import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DataError } from '../diagnostics/errors.ts';

// Temporary files carry their process's id, so that the next run can tell what a killed one left behind.

const PATIENCE_MS = 120_000;
const mine = new Set<string>();

function isAlive(file: string, pid: number): boolean {
  if (pid === process.pid) return mine.has(file);
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'EPERM';
  }
}

/** Removes what dead processes left under `prefix`, and lists what living ones hold. */
export function removeAbandoned(prefix: string): string[] {
  const [folder, stem] = [path.dirname(path.resolve(prefix)), path.basename(prefix)];
  return fs.readdirSync(folder).flatMap((name) => {
    const pid = name.startsWith(stem) ? /^(\d+)-[0-9a-f]{8}$/.exec(name.slice(stem.length))?.[1] : undefined;
    const file = path.join(folder, name);
    if (pid === undefined) return [];
    if (isAlive(file, Number(pid))) return [file];
    fs.rmSync(file, { recursive: true, force: true });
    return [];
  });
}

function empty(folder: string): void {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const file = folder + path.sep + entry.name;
    if (entry.isDirectory()) {
      empty(file);
      fs.rmdirSync(file);
    } else {
      fs.unlinkSync(file);
    }
  }
}

/** On a site of many small folders, `empty` takes little more than half as long as fs.rmSync by itself. */
function remove(folder: string): void {
  try {
    empty(folder);
  } catch {
    // fs.rmSync waits for a file that is in use, or says what is wrong.
  }
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** Runs `work` with a new folder whose path starts with `prefix`, and removes whatever is there afterwards. */
export async function withScratch<T>(prefix: string, work: (folder: string) => Promise<T>): Promise<T> {
  fs.mkdirSync(path.dirname(path.resolve(prefix)), { recursive: true });
  removeAbandoned(prefix);
  const folder = `${path.resolve(prefix)}${process.pid}-${randomBytes(4).toString('hex')}`;
  mine.add(folder);
  try {
    fs.mkdirSync(folder);
    return await work(folder);
  } finally {
    remove(folder);
    mine.delete(folder);
  }
}

/**
 * Runs `work` while no other run holds `prefix`. Each contender announces itself and then looks for others,
 * so two can never both go ahead, and a dead one's claim needs no breaking.
 */
export async function withLock<T>(prefix: string, work: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(20 + Math.random() * 100)) {
    const outcome = await withScratch(prefix, async (claim) => {
      const rival = removeAbandoned(prefix).find((other) => other !== claim);
      return rival === undefined ? { result: await work() } : { rival };
    });
    if ('result' in outcome && outcome.rival === undefined) return outcome.result;
    if (Date.now() < deadline) continue;
    const remedy = 'Wait for it to end; if none is running, delete this folder.';
    throw DataError.of('busy', { file: outcome.rival ?? prefix }, 'another bangdan is writing here', remedy);
  }
}
