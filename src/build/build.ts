import fs from 'node:fs';
import path from 'node:path';
import { openBoard } from '../board/board.ts';
import { checkPages } from '../board/check-pages.ts';
import { bySeverity, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { Problems } from '../diagnostics/problems.ts';
import { configFile, loadProject } from '../store/config.ts';
import { readFolder } from '../store/disk.ts';
import type { SourceOptions } from '../store/source-options.ts';
import { openSource } from '../store/source.ts';
import { overviewOf, type Overview } from '../views/overview.ts';
import { MARKER } from './added-files.ts';
import { addressOf, type AddressOptions } from './address.ts';
import { staticOutputs } from './board-outputs.ts';
import { Cache } from './cache.ts';
import { FolderSink } from './folder-sink.ts';
import { loadGenerator, stockManifest } from './generator.ts';
import { jsonOutput, type Output } from './output.ts';
import { checkPageNames } from './own-errors.ts';
import { ownRenderer, type Reads } from './own-renderer.ts';
import { replaceSite } from './replace.ts';
import { searchOutputs } from './search-index.ts';
import { searchRecords } from './search-records.ts';
import { SecondThread, wantsSecondThread } from './second-thread.ts';
import { siteOf, type Site } from './site.ts';
import { sitemapOutputs } from './sitemap.ts';
import { publishBoard, publishReleases, type Progress } from './write-site.ts';

export interface BuildOptions extends SourceOptions, AddressOptions {
  /** The folder to replace with the site. */
  out: string;
  /** A folder in which to keep each release's pages for later builds. */
  cache?: string;
  progress?: Progress;
}

export interface BuildResult {
  base: string;
  /** Empty where no `site` is set: citations then lack a host. */
  origin: string;
  pages: number;
  files: number;
  /** Files taken from the cache. */
  reused: number;
  bytes: number;
  largest: { path: string; bytes: number };
  warnings: Diagnostic[];
  notes: Diagnostic[];
  /** Where the source is score files. */
  overview?: Overview;
}

export async function openSite(
  source: string,
  options: SourceOptions & AddressOptions,
  problems: Problems,
  reads: Reads = () => undefined,
): Promise<Site> {
  addressOf(options);
  // Before the source is opened, since a fault in the config can stop that.
  reads([configFile(source), configFile(undefined)]);
  const board = openBoard(await openSource(source, options, problems), problems);
  await checkPages(board, problems);
  const address = addressOf({ base: options.base, site: options.site ?? board.settings.site });
  const project = await loadProject(board.folder.imported ? undefined : source, options);
  if (project) checkPageNames(project, board);
  const stock = { base: address.base, fingerprint: stockManifest().fingerprint };
  return siteOf(board, address, await loadGenerator(project && (await ownRenderer(project, stock, reads))));
}

function measure({ sizes, reused }: FolderSink) {
  const all = [...sizes].map(([name, bytes]) => ({ path: name, bytes }));
  return {
    pages: all.filter((file) => file.path.endsWith('.html')).length,
    files: all.length,
    reused,
    bytes: all.reduce((sum, file) => sum + file.bytes, 0),
    largest: all.reduce((most, file) => (file.bytes > most.bytes ? file : most)),
  };
}

async function fill(
  folder: string,
  source: string,
  options: BuildOptions,
  thread: SecondThread | undefined,
  problems: Problems,
): Promise<Omit<BuildResult, 'warnings' | 'notes'>> {
  const { progress = () => undefined } = options;
  const site = await openSite(source, options, problems);
  const cache =
    options.cache === undefined
      ? undefined
      : new Cache(options.cache, `${path.resolve(source)} ${site.base}`);
  const sink = new FolderSink(folder, cache);
  await sink.write([jsonOutput(MARKER, () => ({ base: site.base }))]);
  let searching = Promise.resolve<Output[]>([]);
  try {
    const { history, key } = await publishReleases(site, sink, problems, progress, (published) => {
      thread?.instruct(site, published.key, published.summaries);
      // Pagefind is a process of its own, so it indexes meanwhile.
      searching = searchOutputs(searchRecords(site, published.history));
      searching.catch(() => undefined);
    });
    await publishBoard(site, history, key, sink, progress, thread && ((pages) => thread.write(pages, sink)));
  } finally {
    await Promise.allSettled([searching]);
  }
  progress('search');
  await sink.write(await searching);
  await sink.write(sitemapOutputs(site, sink.sizes.keys()));
  await sink.write(staticOutputs(site));
  cache?.prune();
  const { board } = site;
  const { imported } = board.folder;
  const overview = imported && overviewOf(await board.load(board.info()), imported.leftOut);
  return { base: site.base, origin: site.origin, ...measure(sink), overview };
}

/** Builds the whole site. If anything fails, `out` is left as it was. */
export async function build(source: string, options: BuildOptions): Promise<BuildResult> {
  const problems = new Problems();
  const write = async (folder: string) => {
    const isFolder = fs.statSync(source, { throwIfNoEntry: false })?.isDirectory();
    const thread =
      isFolder && wantsSecondThread(readFolder(source)) ? new SecondThread(source, folder) : undefined;
    return fill(folder, source, options, thread, problems).finally(() => thread?.stop());
  };
  const built = await replaceSite(options.out, { source, cache: options.cache }, write, problems);
  const { warnings, notes } = bySeverity(problems.list);
  return { ...built, warnings, notes };
}
