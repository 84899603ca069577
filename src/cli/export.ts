import { Option, type Command } from 'commander';
import type { Board } from '../board/board.ts';
import { rankingsNamed } from '../board/names.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { allRecords, standingRecords, standingsCsv } from '../export/records.ts';
import { rankingsMarkdown } from '../export/table-files.ts';
import { tableHtml } from '../export/table-html.ts';
import { languageRoot, pagePath } from '../routes/urls.ts';
import { CHART_KINDS, type ChartKind } from '../scoring/chart-kinds.ts';
import type { Dimension } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';
import { loadBoard } from '../store/load.ts';
import type { SourceOptions } from '../store/source-options.ts';
import { tableOf } from '../views/table.ts';
import { writeEee } from './export-eee.ts';
import { printDiagnostics } from './report.ts';
import { example, translatorOf, withSource } from './source.ts';

interface Options extends SourceOptions {
  format: 'json' | 'csv' | 'md' | 'html' | 'svg' | 'eee';
  chart?: ChartKind;
  release?: string;
  dimension?: string;
  measure?: string;
  language?: string;
  out?: string;
}

/** The headline as a table or a chart, or the first of `dimensions` where they leave it out. */
async function oneRanking(
  board: Board,
  release: Release,
  dimensions: readonly Dimension[],
  options: Options,
): Promise<string> {
  const { settings } = board;
  const t = translatorOf(board, options.language);
  const { headline } = release.outline;
  const dimension = dimensions.includes(headline) ? headline : (dimensions[0] ?? headline);
  const table = tableOf(release, dimension, settings);
  const root = settings.languages.includes(t.language) ? languageRoot(t.language, settings.languages) : '';
  const from = {
    board: t.text(settings.title),
    release: release.id,
    sealed: board.seals.has(release.id),
    url: settings.site && `${settings.site.replace(/\/$/, '')}/${root}${pagePath.pinned(release, dimension)}`,
  };
  if (options.format === 'svg')
    return (await import('./export-chart.ts')).chartFile(board, table, from, t, options.chart);
  if (table.rows.length === 0)
    throw new UsageError(
      `${quote(dimension.id)} has no scores in release ${quote(release.id)}. Change --dimension or --release.`,
    );
  return tableHtml(table, from, settings, t);
}

async function exportStandings(source: string, options: Options): Promise<void> {
  const { format, out } = options;
  if ((format === 'eee') !== (out !== undefined))
    throw new UsageError('--format eee writes a folder, which --out names. Give both, or neither to print.');
  const { board, warnings, notes } = await loadBoard(source, options);
  const { release, dimensions } = rankingsNamed(await board.load(board.info(options.release)), options);
  printDiagnostics([...warnings, ...notes.filter(({ code }) => code === 'left-out')], 10);
  if (options.chart && format !== 'svg') throw new UsageError('--chart is for pictures. Add --format svg.');
  if (format === 'svg' || format === 'html') {
    process.stdout.write(await oneRanking(board, release, dimensions, options));
    return;
  }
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
  const records = standingRecords(release, dimensions);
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
    .addOption(
      new Option('--format <format>').choices(['json', 'csv', 'md', 'html', 'svg', 'eee']).default('json'),
    )
    .addOption(new Option('--chart <kind>', 'what the svg shows (default: bars)').choices(CHART_KINDS))
    .option('--out <folder>', 'where --format eee writes its Every Eval Ever records')
    .option('--release <id>', 'the release (default: the latest)')
    .option('--dimension <id>', 'only this dimension (default: all; for html and svg, the headline)')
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
