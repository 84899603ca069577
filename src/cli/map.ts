import type { Command } from 'commander';
import type { SourceOptions } from '../store/source-options.ts';
import { printDiagnostics } from './report.ts';
import { example, NO_CONFIG } from './source.ts';

async function runMap(path: string, options: SourceOptions): Promise<void> {
  const { completeMap } = await import('../store/import-maps.ts');
  const { text, diagnostics } = await completeMap(path, options);
  printDiagnostics(diagnostics, 50);
  process.stdout.write(text);
}

export function addMap(program: Command): void {
  program
    .command('map')
    .description('print the complete map of a score file: every choice made in reading it')
    .argument('<file>', 'a score file, or a folder of them')
    .option('--table <n|heading>', 'which table or sheet to read')
    .option('--map <file>', 'a map file to complete')
    .option(...NO_CONFIG)
    .addHelpText('after', example('bangdan map results.csv > map.json'))
    .action(runMap);
}
