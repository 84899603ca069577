import { Option, type Command } from 'commander';
import { rankingsNamed } from '../board/names.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { allRecords, standingRecords, standingsCsv, withSeal } from '../export/records.ts';
import { rankingsMarkdown } from '../export/table-files.ts';
import { loadBoard } from '../store/load.ts';
import type { SourceOptions } from '../store/source-options.ts';
import { CHART_KINDS } from '../scoring/chart-kinds.ts';
import type { ChartFlags } from './export-chart.ts';
import { writeEee } from './export-eee.ts';
import { printDiagnostics } from './report.ts';
import { example, translatorOf, withSource } from './source.ts';

interface Options extends SourceOptions, ChartFlags {
  format: 'json' | 'csv' | 'md' | 'svg' | 'eee';
  release?: string;
  dimension?: string;
  measure?: string;
  language?: string;
  out?: string;
}

async function exportStandings(source: string, options: Options): Promise<void> {
  const { format, out } = options;
  if ((format === 'eee') !== (out !== undefined))
    throw new UsageError('--format eee writes a folder, which --out names. Give both, or neither to print.');
  const { board, warnings, notes } = await loadBoard(source, options);
  const { release, dimensions } = rankingsNamed(await board.load(board.info(options.release)), options);
  printDiagnostics([...warnings, ...notes.filter(({ code }) => code === 'left-out')], 10);
  if (options.format === 'svg') {
    const { chartFile } = await import('./export-chart.ts');
    process.stdout.write(await chartFile(board, release, dimensions, options));
    return;
  }
  if (options.chart) throw new UsageError('--chart is for pictures. Add --format svg.');
  if (options.format === 'md') {
    process.stdout.write(
      rankingsMarkdown(
        release,
        dimensions,
        board.settings,
        translatorOf(board, options.language),
        !board.seals.has(release.id),
      ),
    );
    return;
  }
  const records = withSeal(standingRecords(release, dimensions), board.seals.has(release.id));
  if (out !== undefined) {
    const isWhole = options.dimension === undefined && options.measure === undefined;
    const { settings, seals } = board;
    const { language } = translatorOf(board, options.language);
    const context = { settings, language, isSealed: seals.has(release.id), now: new Date() };
    writeEee(out, release, isWhole ? allRecords(release) : records, context);
    return;
  }
  if (options.format === 'csv') process.stdout.write(standingsCsv(records, options.language));
  else process.stdout.write(`[${records.map((record) => `\n${JSON.stringify(record)}`).join(',')}\n]\n`);
}

export function addExport(program: Command): void {
  withSource(program.command('export'))
    .description('print the standings')
    .addOption(new Option('--format <format>').choices(['json', 'csv', 'md', 'svg', 'eee']).default('json'))
    .addOption(new Option('--chart <kind>', 'what the svg shows (default: bars)').choices(CHART_KINDS))
    .option('--out <folder>', 'where --format eee writes its Every Eval Ever records')
    .option('--release <id>', 'the release (default: the latest)')
    .option('--dimension <id>', 'only this dimension (default: all)')
    .option(
      '--measure <id>',
      'only the dimensions with this measure, ranked by it (default: each one’s first)',
    )
    .option('--language <tag>', 'the language of tables and charts (default: the board’s first)')
    .addHelpText(
      'after',
      example(
        'bangdan export data --dimension dental --format md',
        'bangdan export data --format svg --chart cost > cost.svg',
      ),
    )
    .action(exportStandings);
}
