import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Compiles the command that the tests run, and gives them one scratch folder that is removed at the end. */
export default function setup() {
  execFileSync(process.execPath, ['scripts/compile.mjs'], {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'bangdan-test-')));
  process.env.BANGDAN_SCRATCH = scratch;
  // Vitest is still timing the last workers' exit, which a blocking removal would hold up.
  return () => fs.promises.rm(scratch, { recursive: true, force: true });
}
