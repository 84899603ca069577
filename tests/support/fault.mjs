// Preloaded into the command. It counts the operations that change a file, and at number FAULT_AT either kills
// the process or fills the disk from then on. Without FAULT_AT it only lists them. FAULT=thread ends the
// build's second thread at its own such operation, and leaves the first alone. FAULT=held refuses each rename
// three times, as Windows does while a scanner holds the folder.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { isMainThread } from 'node:worker_threads';

const { FAULT, FAULT_AT } = process.env;
const FREES_SPACE = ['rmSync', 'renameSync', 'unlinkSync'];
const seen = [];
let renames = 0;

for (const name of [
  ...FREES_SPACE,
  'mkdirSync',
  'linkSync',
  'copyFileSync',
  'writeFileSync',
  'writeFile',
  'createWriteStream',
]) {
  const real = fs[name];
  fs[name] = (...args) => {
    const [file] = args;
    if (FAULT === 'held' && name === 'renameSync' && ++renames % 4 > 0)
      throw Object.assign(new Error('EPERM: operation not permitted'), {
        code: 'EPERM',
        syscall: 'rename',
        path: file,
      });
    const idle = (name === 'mkdirSync' && fs.existsSync(file)) || (name === 'rmSync' && !fs.existsSync(file));
    if (idle || !(seen.push(name) >= Number(FAULT_AT))) return real(...args);
    if (FAULT === 'thread' && isMainThread) return real(...args);
    if (FAULT === 'thread') process.exit(fs.writeSync(2, 'the second thread was ended\n'));
    if (FAULT === 'kill') process.kill(process.pid, 'SIGKILL');
    if (FREES_SPACE.includes(name)) return real(...args);
    throw Object.assign(new Error('ENOSPC: no space left on device'), {
      code: 'ENOSPC',
      syscall: name,
      path: file,
    });
  };
}
syncBuiltinESMExports();
process.on('exit', () => FAULT_AT || !isMainThread || console.log(`\noperations ${seen.join(' ')}`));
