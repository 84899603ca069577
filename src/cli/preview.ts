import { InvalidArgumentError, type Command } from 'commander';
import type { ListenOptions } from '../dev/serve.ts';
import { example } from './source.ts';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError('It must be a number from 0 to 65535.');
}

/** Adds the options of a command that serves. */
export function withAddress(command: Command): Command {
  return command
    .option('--port <n>', 'the port (default: the first free one from 4321)', parsePort)
    .option('--host <address>', 'the address to listen on', '127.0.0.1');
}

async function run(folder: string, options: ListenOptions): Promise<void> {
  const { preview } = await import('../dev/preview.ts');
  console.log(`Serving ${folder} at ${await preview(folder, options)} (Ctrl-C stops it)`);
}

export function addPreview(program: Command): void {
  withAddress(program.command('preview'))
    .description('serve a built site')
    .argument('[dir]', 'the site', 'site')
    .addHelpText('after', example('bangdan preview site --port 8080'))
    .action(run);
}
