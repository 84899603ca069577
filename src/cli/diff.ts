import type { Command } from 'commander';
import { changesBetween } from '../board/changes.ts';
import { changesMarkdown } from '../export/changes-markdown.ts';
import { loadBoard } from '../store/load.ts';
import { example, translatorOf } from './source.ts';

interface Options {
  data: string;
  json?: boolean;
  language?: string;
}

async function run(from: string | undefined, to: string | undefined, options: Options): Promise<void> {
  const { board } = await loadBoard(options.data);
  const before = from ?? (board.earlier(board.info()).at(-1) ?? board.info()).id;
  const report = await changesBetween(board, before, board.info(to).id);
  process.stdout.write(
    options.json
      ? `${JSON.stringify(report, null, 2)}\n`
      : changesMarkdown(report, translatorOf(board, options.language ?? 'en')),
  );
}

export function addDiff(program: Command): void {
  program
    .command('diff')
    .description('print what changed between two releases, and why ranks moved')
    .argument('[from]', 'the earlier release (default: the one before the latest)')
    .argument('[to]', 'the later release (default: the latest)')
    .option('--data <dir>', 'the data folder', 'data')
    .option('--json', 'print JSON instead of Markdown')
    .option('--language <tag>', 'the language of the Markdown (default: en)')
    .addHelpText('after', example('bangdan diff v5.10.9 v5.10.10 > changes.md'))
    .action(run);
}
