import type { Board } from '../board/board.ts';
import { checkRelease, type CheckedRelease } from '../board/check.ts';
import type { ReleaseInfo } from '../board/releases.ts';
import { checkSlugs } from '../board/slugs.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { Problems } from '../diagnostics/problems.ts';
import { registerOf } from '../scoring/history.ts';
import type { ReleaseView } from '../views/ranking.ts';
import { boardOutputs } from './board-outputs.ts';
import { libraryKey, releaseKeys } from './cache-keys.ts';
import { choiceOutputs } from './choice-outputs.ts';
import { dataOutputs } from './data-outputs.ts';
import { failureOutputs } from './failure-outputs.ts';
import { historyOf, type History } from './history.ts';
import type { Output, Sink, Write } from './output.ts';
import { releaseViewOf, releaseOutputs } from './release-outputs.ts';
import { sharingOutputs } from './sharing-outputs.ts';
import type { Site } from './site.ts';
import { summaryOf, type Summary } from './summary.ts';

/** Told of each step: its stage, and how far through that it is. */
export type Progress = (
  stage: 'releases' | 'pages' | 'failures' | 'search',
  done?: number,
  total?: number,
) => void;

/** A cached warning must name the data folder as this run does. */
function moved(warnings: Diagnostic[], from: string, to: string): Diagnostic[] {
  const escaped = (text: string) => JSON.stringify(`${text}/`).slice(1, -1);
  return JSON.parse(JSON.stringify(warnings).replaceAll(escaped(from), () => escaped(to)));
}

const FOLDER = '\0folder';

export async function loadLatest(board: Board): Promise<Omit<CheckedRelease, 'digest'>> {
  const before = board.releases.at(-2);
  return { previous: before && (await board.load(before)), release: await board.load(board.info()) };
}

/** `summaries` are those of every release; `releaseView` is the latest one's, where it is at hand. */
export async function historyFrom(
  site: Site,
  summaries: Summary[],
  releaseView?: ReleaseView,
): Promise<History> {
  const facts = summaries.at(-1)?.facts;
  if (!facts) throw new Error('A sound board has no release');
  const registers = summaries.map(({ register }) => register);
  return historyOf(
    site,
    summaries,
    releaseView ?? (await releaseViewOf(site, await site.board.load(site.board.info()), registers)),
    facts,
  );
}

/** A board whose releases are all sound. `key` is the latest one's. */
interface Published {
  history: History;
  key: string;
  summaries: Summary[];
}

/**
 * Checks and writes each release, oldest first. After an error the rest are only checked. `announce` is given
 * the result as soon as it is known, which may be before the latest release is written.
 */
export async function publishReleases(
  site: Site,
  sink: Sink,
  problems: Problems,
  progress: Progress,
  announce?: (published: Published) => void,
): Promise<Published> {
  const { board } = site;
  const keys = await releaseKeys(site);
  const summaries: Summary[] = [];
  const checkedNow = new Set<ReleaseInfo>();
  let published: Published | undefined;

  async function conclude(all: Summary[], releaseView?: ReleaseView): Promise<Published> {
    const key = keys.get(board.info()) ?? '';
    const made = { history: await historyFrom(site, all, releaseView), key, summaries: all };
    announce?.(made);
    return made;
  }

  async function publish(info: ReleaseInfo, write: Write): Promise<Summary | undefined> {
    const found = new Problems();
    const checked = await checkRelease(board, info, found);
    checkedNow.add(info);
    problems.addAll(found.list);
    const before = summaries.flatMap(({ register }) => [...register.roster, ...register.others]);
    checkSlugs('models', new Set([...before, ...checked.release.models.keys()]), problems);
    if (problems.errors > 0) return undefined;
    const register = registerOf(checked.release, checked.release.removals);
    const facts = {
      id: info.id,
      date: info.date,
      digest: await checked.digest(),
      sealed: board.seals.has(info.id),
    };
    const releaseView = await releaseViewOf(site, checked.release, [
      ...summaries.map((each) => each.register),
      register,
    ]);
    const warnings = moved(found.list, board.folder.path, FOLDER);
    const summary = summaryOf(site, checked, { facts, register, warnings }, releaseView.report);
    if (info === board.info()) published = await conclude([...summaries, summary], releaseView);
    await write(releaseOutputs(site, releaseView, facts));
    return summary;
  }

  for (const [info, key] of keys) {
    progress('releases', summaries.length, keys.size);
    const summary = await sink.reuse(key, (write) => publish(info, write));
    if (summary) summaries.push(summary);
    if (summary && !checkedNow.has(info)) problems.addAll(moved(summary.warnings, FOLDER, board.folder.path));
  }
  problems.stopOnErrors();
  return published ?? conclude(summaries);
}

/**
 * Everything else that the generator makes, but for the search index. `key` is the latest release's.
 * `writePages` may go through the board's pages more than once.
 */
export async function publishBoard(
  site: Site,
  history: History,
  key: string,
  sink: Sink,
  progress: Progress,
  writePages = (pages: () => Iterable<Output>) => sink.write(pages()),
): Promise<void> {
  progress('pages');
  for (const outputs of [choiceOutputs, dataOutputs, sharingOutputs])
    await sink.write(outputs(site, history));
  await writePages(() => boardOutputs(site, history));
  if (!site.hasFailures) return;
  progress('failures');
  await sink.reuse(await libraryKey(site, key), (write) =>
    write(failureOutputs(site, history)).then(() => true),
  );
}
