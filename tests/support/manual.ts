import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { CLI } from './cli.ts';
import { ROOT, scratch } from './files.ts';
import { shell, userEnv } from './project.ts';

/** A page's code blocks. One that follows a file's name and a colon is that file's content. */
function blocksOf(page) {
  const text = fs.readFileSync(path.join(ROOT, 'docs', page), 'utf8');
  const blocks = text.matchAll(/(?:`([\w./-]+\.\w+)`:\n\n)?^```(\w+)\n(.*?)^```/gms);
  return [...blocks].map(([, file, language, body]) => ({ file, language, body }));
}

/** Every file of a data folder that a page of the manual shows. */
export function filesShownIn(page) {
  const shown = blocksOf(page).filter(({ file }) => file?.startsWith('data/'));
  return Object.fromEntries(shown.map(({ file, body }) => [file, body]));
}

/** A copy, because Getting started compiles, and other tests are running this checkout's dist/. */
export function checkout() {
  const folder = path.join(scratch(), 'bangdan');
  const left = /^(\.|(node_modules|dist|data|examples|tests|site|site-demo)$)/;
  for (const name of fs.readdirSync(ROOT).filter((each) => !left.test(each)))
    fs.cpSync(path.join(ROOT, name), path.join(folder, name), { recursive: true });
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(folder, 'node_modules'));
  return folder;
}

/** Starts a server, and gives its front page. */
async function visit(command, cwd) {
  const child = spawn('bash', ['-c', `${command} -- --port 0`], { cwd, env: userEnv(), detached: true });
  let output = '';
  try {
    const url = await new Promise((resolve, reject) => {
      child.stdout.on('data', (chunk) => {
        const found = /http:\/\/127\.0\.0\.1:\d+\S*/.exec((output += chunk));
        if (found) resolve(found[0]);
      });
      child.on('exit', () => reject(new Error(`${command} stopped:\n${output}`)));
    });
    return await (await fetch(url)).text();
  } finally {
    if (child.exitCode === null) process.kill(-child.pid);
  }
}

function run(command, cwd) {
  const bangdan = `bangdan() { NODE_EXTRA_CA_CERTS= "${process.execPath}" "${CLI}" "$@"; }`;
  const { status, stdout, stderr } = shell(`${bangdan}\n${command}`, cwd);
  expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
  return stdout + stderr;
}

/**
 * Does what a guide says: writes its files and runs its `sh` blocks. Each line of a `text` block must be in
 * what the last `sh` block printed. Gives the front page of each server, and the number of lines compared.
 */
export async function follow(page, folder) {
  let [cwd, printed, compared] = [folder, '', 0];
  const served = [];
  for (const { file, language, body } of blocksOf(page)) {
    const lines = body.trim().split('\n');
    if (file) {
      fs.mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
      fs.writeFileSync(path.join(cwd, file), body);
    } else if (language === 'text') {
      for (const line of lines) expect(printed).toContain(line);
      compared += lines.length;
    } else if (language === 'sh') {
      printed = '';
      for (const command of lines) {
        if (command.startsWith('cd ')) cwd = path.resolve(cwd, command.slice(3));
        else if (/^npm run (dev|preview)$/.test(command)) served.push(await visit(command, cwd));
        else printed += run(command, cwd);
      }
    }
  }
  return { served, compared };
}
