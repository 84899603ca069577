// Usage: npm run bench -- [part …] [--turns N]. Prints the table of docs/performance.md.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { check, cold, flat, growth, history, warm } from './bench/builds.mjs';
import { inspect } from './bench/inspect.mjs';
import { items } from './bench/items.mjs';
import { remove, ROOT } from './bench/measure.mjs';
import { interaction, loading, weight } from './bench/pages.mjs';
import { votes } from './bench/votes.mjs';

const PARTS = {
  cold,
  warm,
  history,
  growth,
  flat,
  check,
  weight,
  loading,
  interaction,
  items,
  inspect,
  votes,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { turns: { type: 'string', default: '3' } },
});
const known = Object.keys(PARTS);
const names = positionals.length > 0 ? positionals : known;
if (names.some((name) => !known.includes(name)) || !/^[1-9]\d*$/.test(values.turns)) {
  console.error(`Usage: npm run bench -- [${known.join('|')}]… [--turns N]`);
  process.exit(2);
}

execFileSync(process.execPath, ['scripts/compile.mjs'], { cwd: ROOT, stdio: 'inherit' });
const cpus = os.cpus();
console.log(
  `${cpus.length} × ${cpus[0]?.model}, ${Math.round(os.totalmem() / 2 ** 30)} GB, ${os.type()}, Node ${process.versions.node}; load ${os.loadavg()[0].toFixed(1)} at the start.\n`,
);
console.log('| Work | Result | Target | Met |\n| --- | --- | --- | --- |');
for (const name of names) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'bangdan-bench-'));
  try {
    for await (const [work, result, target = '', met] of PARTS[name](folder, Number(values.turns)))
      console.log(`| ${work} | ${result} | ${target} | ${met === undefined ? '' : met ? 'yes' : '**no**'} |`);
  } finally {
    remove(folder);
  }
}
