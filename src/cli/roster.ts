import type { Command } from 'commander';
import { UsageError } from '../diagnostics/errors.ts';
import { dropModel, renameModel, type RosterEdit } from '../import/merge/roster.ts';
import { editRoster, type RosterOptions } from '../store/roster.ts';
import { printDiagnostics } from './report.ts';
import { example } from './source.ts';

async function run(edit: RosterEdit, options: RosterOptions): Promise<void> {
  const { notes, changed, warnings } = await editRoster(edit, options);
  for (const note of notes) console.log(note);
  printDiagnostics(warnings, 10);
  const files = changed.join(', ');
  console.log(
    options.dryRun
      ? `Dry run: nothing was written. In ${options.in} it would write ${files}.`
      : `In ${options.in}, wrote ${files}.`,
  );
}

function withRelease(command: Command): Command {
  return command
    .requiredOption('--in <dir>', 'the data folder')
    .requiredOption('--release <id>', 'an unsealed release, or one to start')
    .option('--date <date>', 'its date (default: the one it has, the one in its id, or today)')
    .option('--extends <id>', 'the release that a new one inherits from (default: the latest)')
    .option('--dry-run', 'check the result, and write nothing');
}

export function addDrop(program: Command): void {
  withRelease(program.command('drop'))
    .description('take a model off the board, with a reason for the changelog')
    .argument('<model>')
    .requiredOption('--reason <text>', 'why it leaves')
    .addHelpText(
      'after',
      example('bangdan drop Pinwheel-1B --reason "Withdrawn by its maker." --in data --release v3'),
    )
    .action((model: string, options: RosterOptions & { reason: string }) => {
      if (options.reason.trim() === '') throw new UsageError('--reason is empty. Say why the model leaves.');
      return run(dropModel(model, options.reason.trim()), options);
    });
}

export function addRename(program: Command): void {
  withRelease(program.command('rename'))
    .description('give a model a new name, and keep its scores and history')
    .argument('<old>')
    .argument('<new>')
    .addHelpText('after', example('bangdan rename Oolong-7B Oolong-7B-Chat --in data --release v3'))
    .action((old: string, name: string, options: RosterOptions) => run(renameModel(old, name), options));
}
