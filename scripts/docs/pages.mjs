import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { keyTables } from './keys.mjs';

const root = path.resolve(import.meta.dirname, '../..');

/** `<!-- keys: board.cost -->` or `<!-- help: import -->`, and all up to `<!-- end -->`. */
const GENERATED = /^<!-- (keys|help): (\S+) -->\n.*?^<!-- end -->$/gms;

async function helpOf(command) {
  const args = [path.join(root, 'dist/cli.js'), ...(command === 'bangdan' ? [] : [command]), '--help'];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  return `\`\`\`text\n${stdout.trim()}\n\`\`\``;
}

async function regenerated(page) {
  const parts = [...page.matchAll(GENERATED)];
  const named = (wanted) => parts.filter(([, kind]) => kind === wanted).map(([, , name]) => name);
  const made = { keys: keyTables(named('keys')), help: {} };
  for (const command of named('help')) made.help[command] = await helpOf(command);
  return page.replace(
    GENERATED,
    (_, kind, name) => `<!-- ${kind}: ${name} -->\n\n${made[kind][name]}\n\n<!-- end -->`,
  );
}

/** Each page of docs/ as it is, and as it would be with its generated parts written again. */
export function regeneratedPages() {
  const names = fs.readdirSync(path.join(root, 'docs')).filter((name) => name.endsWith('.md'));
  return Promise.all(
    names.map(async (name) => {
      const file = path.join(root, 'docs', name);
      const committed = fs.readFileSync(file, 'utf8');
      return { file, committed, current: await regenerated(committed) };
    }),
  );
}
