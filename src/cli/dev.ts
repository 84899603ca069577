import os from 'node:os';
import type { Command } from 'commander';
import type { DevOptions } from '../dev/dev.ts';
import { withAddress } from './preview.ts';
import { exitStatus, printDiagnostics } from './report.ts';
import { example, withSource } from './source.ts';

async function run(source: string, options: Omit<DevOptions, 'loaded' | 'failed'>): Promise<void> {
  const { dev } = await import('../dev/dev.ts');
  // By way of `exit`, which removes the temporary files.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => process.exit(128 + os.constants.signals[signal]));
  const url = await dev(source, {
    ...options,
    loaded(warnings, milliseconds) {
      printDiagnostics(warnings, 10);
      console.log(`Read ${source} in ${(milliseconds / 1000).toFixed(2)} s.`);
    },
    failed(error) {
      exitStatus(error);
      console.error('Waiting for a correction.');
    },
  });
  console.log(`Serving ${source} at ${url} (Ctrl-C stops it)`);
}

export function addDev(program: Command): void {
  withAddress(withSource(program.command('dev')))
    .description('serve the site, and show each edit to the data')
    .option('--base <path>', 'the path under which it is served (default: that of the site URL, or /)')
    .option('--site <url>', 'its public URL, for citations (default: "site" in board.json)')
    .addHelpText('after', example('bangdan dev data --port 8080'))
    .action(run);
}
