import { once } from 'node:events';
import { Option, type Command } from 'commander';
import type { Board } from '../board/board.ts';
import { isImageName } from '../board/images.ts';
import type { LoadedRelease } from '../board/loaded-release.ts';
import { dimensionNamed } from '../board/names.ts';
import type { ReleaseInfo } from '../board/releases.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { didYouMean } from '../diagnostics/nearest.ts';
import { libraryFiles, privateDimensions } from '../failures/library.ts';
import { VIEWS } from '../routes/failures-state.ts';
import { subtree } from '../scoring/outline.ts';
import { isWholeRun } from '../scoring/rule.ts';
import { Archive } from '../site/scripts/failures/archive.ts';
import { failureLines, select, type Filters } from '../site/scripts/failures/selection.ts';
import { loadBoard } from '../store/load.ts';
import type { SourceOptions } from '../store/source-options.ts';
import { LIBRARY_FOLDER } from '../views/failure-library.ts';
import { printDiagnostics } from './report.ts';
import { example, withSource } from './source.ts';

interface Options extends SourceOptions, Omit<Filters, 'model'> {
  model?: string;
  dimension?: string;
  release?: string;
  includePrivate?: boolean;
}

function modelNamed(release: LoadedRelease, name: string): string {
  const current = release.directory.nameOf(name.normalize('NFC'));
  if (release.models.has(current)) return current;
  const remedy = didYouMean(name, release.models.keys()) || '`bangdan export` lists them.';
  throw new UsageError(`There is no model ${quote(name)} in release ${quote(release.id)}. ${remedy.trim()}`);
}

/** The release and those that it extends, oldest first. */
function chainOf(board: Board, info: ReleaseInfo): ReleaseInfo[] {
  return info.extends === undefined ? [info] : [...chainOf(board, board.info(info.extends)), info];
}

/** The same files that the site would have, in memory, so that the page and the command cannot disagree. */
async function archiveOf(board: Board, info: ReleaseInfo, dimensions: readonly string[]): Promise<Archive> {
  const files = new Map<string, Uint8Array>();
  const scope = {
    releases: chainOf(board, info),
    hidden: new Set<string>(),
    dimensions: new Set(dimensions),
  };
  for await (const { path, content } of libraryFiles(board, scope))
    if (!isImageName(path)) files.set(path, content);
  return new Archive(async (file) => files.get(LIBRARY_FOLDER + file) ?? new Uint8Array());
}

/** The dimensions to print, after saying on standard error what is left out or only a sample. */
function dimensionsFor(
  board: Board,
  release: LoadedRelease,
  model: string | undefined,
  options: Options,
): string[] {
  const asked =
    options.dimension === undefined
      ? release.outline.all
      : subtree(dimensionNamed(release.outline, options.dimension));
  const modelsOf = (id: string) =>
    [...(release.tallies.get(id)?.keys() ?? [])].filter((name) => model === undefined || name === model);
  const having = asked.map(({ id }) => id).filter((id) => modelsOf(id).length > 0);
  const hidden = options.includePrivate ? new Set() : privateDimensions(board);
  const shown = having.filter((id) => !hidden.has(id));
  const say = (ids: string[], what: string) =>
    ids.length > 0 && console.error(`${ids.map(quote).join(', ')}: ${what}`);
  if (having.length === 0) {
    const which = [
      model && ` of ${quote(model)}`,
      options.dimension && ` on ${quote(options.dimension)}`,
    ].join('');
    console.error(`Release ${quote(release.id)} has no items${which}, so its failures are unknown.`);
  }
  say(
    having.filter((id) => hidden.has(id)),
    'private, and left out. --include-private prints it.',
  );
  say(
    asked
      .filter((each) => shown.includes(each.id))
      .filter((each) => modelsOf(each.id).some((name) => !isWholeRun(release, each, name)))
      .map(({ id }) => id),
    'the items are a sample, and may not be every failure.',
  );
  return shown;
}

async function printFailures(source: string, options: Options): Promise<void> {
  const { board, warnings } = await loadBoard(source, options);
  const release = await board.load(board.info(options.release));
  const name = options.model === undefined ? undefined : modelNamed(release, options.model);
  printDiagnostics(warnings, 10);
  const dimensions = dimensionsFor(board, release, name, options);
  if (dimensions.length === 0) return;
  const archive = await archiveOf(board, release.info, dimensions);
  for (const dimension of dimensions) {
    const dimensionItems = await archive.dimensionItems(release.id, dimension);
    if (!dimensionItems) continue;
    const model = dimensionItems.models.find((known) => known.name === name);
    const selection = await select({ archive, dimensionItems }, { ...options, model });
    for await (const lines of failureLines(
      { archive, dimensionItems },
      dimension,
      selection,
      model ? [model] : dimensionItems.models,
    )) {
      if (!process.stdout.write(lines)) await once(process.stdout, 'drain');
    }
  }
}

export function addFailures(program: Command): void {
  withSource(program.command('failures'))
    .description('print wrong answers as JSON Lines')
    .option('--model <name>', 'only this model’s (default: all)')
    .option('--dimension <id>', 'only this dimension and those under it (default: all)')
    .option('--release <id>', 'the release (default: the latest)')
    .option('--tag <tag>', 'only questions with this tag')
    .option('--search <words>', 'only questions whose text or answers hold every word')
    .addOption(
      new Option('--view <view>', 'all failures, what most models miss, or where all agree on another answer')
        .choices(VIEWS)
        .default('wrong'),
    )
    .option('--include-private', 'print private dimensions too')
    .addHelpText('after', example('bangdan failures data --model qwen-plus --dimension dental > wrong.jsonl'))
    .action(printFailures);
}
