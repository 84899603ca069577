// Runs a Node program, and says what it cost and what it wrote.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../..');
export const CLI = path.join(ROOT, 'dist/cli.js');

const PROBE = `data:text/javascript,import{isMainThread}from"node:worker_threads";if(isMainThread)process.on("exit",()=>console.error("\\nusage",JSON.stringify(process.resourceUsage())))`;

/** CPU time and memory are those of the Node process with its threads; Pagefind's own process is not in them. */
export function run(args, cwd = ROOT) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', PROBE, ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  const wall = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${args.join(' ')} failed:\n${stderr}`);
  const usage = JSON.parse(/^usage (.*)$/m.exec(stderr)[1]);
  return { wall, cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6, memory: usage.maxRSS * 1024 };
}

export function build(data, site, ...flags) {
  return run([CLI, 'build', data, '--out', site, ...flags]);
}

export function remove(folder) {
  fs.rmSync(folder, { recursive: true, force: true });
}

/** Takes turns between the measurements, so that a slow spell hits all alike, and gives each one's median run. */
export function medians(turns, ...measurements) {
  const runs = Array.from({ length: turns }, () => measurements.map((measure) => measure()));
  return measurements.map(
    (_, index) => runs.map((turn) => turn[index]).sort((a, b) => a.wall - b.wall)[Math.floor(turns / 2)],
  );
}

export function filesIn(folder) {
  return fs
    .readdirSync(folder, { recursive: true })
    .sort()
    .map((name) => ({ name, stats: fs.statSync(path.join(folder, name)) }))
    .flatMap(({ name, stats }) => (stats.isFile() ? { name, size: stats.size } : []));
}

export function fingerprint(folder, files = filesIn(folder)) {
  const hash = createHash('sha1');
  for (const { name } of files) hash.update(name).update(fs.readFileSync(path.join(folder, name)));
  return hash.digest('hex');
}

export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
export const megabytes = (bytes) => `${Math.round(bytes / 1e6).toLocaleString('en')} MB`;

export function cost({ wall, cpu, memory }) {
  return `${wall.toFixed(wall < 1 ? 2 : 1)} s (CPU ${cpu.toFixed(cpu < 1 ? 2 : 1)} s), ${megabytes(memory)}`;
}

export const bytesOf = (files) => files.reduce((sum, { size }) => sum + size, 0);

export function sizeOf(files) {
  return `${files.length.toLocaleString('en')} files, ${megabytes(bytesOf(files))}`;
}
