import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import chokidar from 'chokidar';
import type { Reads } from '../build/own-renderer.ts';
import { FILES, FOLDERS } from '../store/disk.ts';

/** An editor empties a file before it writes it, and one command writes many files. */
const QUIET_MS = 30;

/**
 * Runs `load` now and after each change, never twice at once. Gives a function for its latest result.
 * `load` may name further files to watch, which need not exist yet.
 */
export function watch<T>(sources: readonly string[], load: (reads: Reads) => Promise<T>): () => Promise<T> {
  const isRead = (file: string) =>
    sources.some((source) => {
      const [top = '', ...rest] = path.relative(source, file).split(path.sep);
      return ['', ...FILES, ...FOLDERS].includes(top) && !rest.some((name) => name.startsWith('.'));
    });
  // Polling, unlike fs.watch, survives a folder that is replaced, links and shared drives.
  const watcher = chokidar.watch([...sources], {
    backend: 'polling',
    ignored: (file) => !isRead(file),
    ignoreInitial: true,
    persistent: false,
  });
  const further = new Set<string>();
  const reads: Reads = (files) => {
    for (const file of files.filter((each) => !further.has(each))) {
      further.add(file);
      fs.watchFile(
        file,
        { persistent: false, interval: 100 },
        (now, before) => now.ctimeMs === before.ctimeMs || reload(),
      );
    }
  };
  let latest = new Promise<void>((ready) => watcher.once('ready', ready)).then(() => load(reads));
  let queued = false;
  const reload = () => {
    if (queued) return;
    queued = true;
    latest = latest.then(async () => {
      await sleep(QUIET_MS);
      queued = false;
      return load(reads);
    });
  };
  // What the watcher cannot read, `load` cannot either, and its message names the remedy.
  watcher.on('all', reload).on('error', reload);
  return () => latest;
}
