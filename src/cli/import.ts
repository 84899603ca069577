import type { Command } from 'commander';
import type { ImportOptions } from '../store/import.ts';
import { overviewLines } from './overview.ts';
import { count, limited, printDiagnostics } from './report.ts';
import { example, NO_CONFIG } from './source.ts';

/** Among many tables, a line is not said again of the next one. */
function condensed(notes: readonly string[]): string[] {
  if (notes.filter((note) => !note.startsWith(' ')).length < 10) return [...notes];
  const blocks = notes
    .join('\n')
    .split(/\n(?! )/)
    .map((block) => block.split('\n'));
  return blocks.flatMap((lines, at) => {
    const own = lines.filter((line) => !blocks[at - 1]?.includes(line));
    return own.length < lines.length ? [...own, '  otherwise as above'] : lines;
  });
}

async function runImport(paths: string[], options: ImportOptions): Promise<void> {
  const { importFiles } = await import('../store/import.ts');
  const isTerminal = process.stdin.isTTY && process.stdout.isTTY && !process.env.CI;
  const ask = isTerminal && !options.dryRun ? (await import('./questions.ts')).askOnTerminal : undefined;
  const { notes, changed, warnings, overview } = await importFiles(paths, { ...options, ask });
  const lines = condensed(notes.map((line) => line.replace(/\p{Cc}/gu, ' ')));
  for (const line of limited(
    lines,
    100,
    (more) => `… and ${count(more, 'more line')}; --verbose lists them.`,
  ))
    console.log(line);
  printDiagnostics(warnings, 50);
  const files = changed.length > 6 ? count(changed.length, 'file') : changed.join(', ');
  if (changed.length === 0) console.log(`${options.into} has all of this already; nothing was written.`);
  else if (options.dryRun)
    console.log(`Dry run: nothing was written. In ${options.into} it would write ${files}.`);
  else console.log(`Imported into ${options.release} of ${options.into}: wrote ${files}.`);
  if (overview) console.log(overviewLines(overview).join('\n'));
}

export function addImport(program: Command): void {
  program
    .command('import')
    .description('read score files into a release, and start a board where there is none')
    .argument('<path...>', 'score files, or folders of them')
    .requiredOption('--into <dir>', 'the data folder')
    .requiredOption('--release <id>', 'the release to start or to merge into')
    .option('--date <date>', 'its date (default: the one it has, the one in the files or the id, or today)')
    .option('--extends <id>', 'an earlier release whose other scores it inherits')
    .option('--corrects <id>', 'an earlier release whose figures were wrong')
    .option('--map <file>', 'a map file that says how to read the files')
    .option('--table <n|heading>', 'which table or sheet of a file to read')
    .option('--recompute', 'restate the given totals that this makes stale, by the tree’s rule')
    .option(...NO_CONFIG)
    .option('--dry-run', 'show how the files are read, and write nothing')
    .addHelpText(
      'after',
      example(
        'bangdan import results.csv --into data --release v1 --dry-run',
        'bangdan import runs/ --into data --release v2 --extends v1 --map map.json',
      ),
    )
    .action(runImport);
}
