import { execFile } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { CLI } from './cli.ts';
import { readFiles, ROOT } from './files.ts';

const PRELOAD = pathToFileURL(path.join(ROOT, 'tests/support/fault.mjs')).href;

/** Runs the command without blocking. `env` may hold FAULT (`kill`, `full`, `held` or `thread`) and FAULT_AT. */
export function start(args, env = {}) {
  return new Promise((resolve) =>
    execFile(
      process.execPath,
      ['--import', PRELOAD, CLI, ...args],
      { env: { ...process.env, ...env } },
      (error, stdout, stderr) =>
        resolve({ status: error ? (error.signal ?? error.code) : 0, stdout, stderr }),
    ),
  );
}

/** Runs the command, and gives the names of the operations by which it changed files. */
export async function operationsOf(args) {
  const { status, stdout, stderr } = await start(args);
  if (status !== 0) throw new Error(stderr);
  return /^operations (.*)$/m.exec(stdout)[1].split(' ');
}

/** A folder's files in a form that is quick to compare. */
export function contents(folder) {
  return Object.fromEntries(
    Object.entries(readFiles(folder)).map(([name, bytes]) => [name, bytes.toString('latin1')]),
  );
}

/** The names of the files that differ between two results of `contents`. */
export function differing(a, b) {
  return Object.keys({ ...a, ...b }).filter((name) => a[name] !== b[name]);
}

/** A board of made-up models with two releases. */
export const SMALL_BOARD = {
  'board.json': { format: 1, title: 'Made-up board', site: 'https://example.org/' },
  'dimensions.json': [{ id: 'overall', children: [{ id: 'maths' }, { id: 'poems' }] }],
  'releases/v1/release.json': { date: '2026-01-01' },
  'releases/v1/scores.csv': 'model,maths,poems\nalpha,80,60\nbeta,50,70\n',
  'releases/v2/release.json': { date: '2026-02-01', extends: 'v1' },
  'releases/v2/scores.csv': 'model,maths,poems\ngamma,90,40\n',
};
