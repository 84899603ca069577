import { quote } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { audit } from './audits/index.ts';
import { openBoard, type Board } from './board.ts';
import { checkPages } from './check-pages.ts';
import { checkConsistency } from './consistency.ts';
import { digestOf } from './digest.ts';
import type { Folder } from './folder.ts';
import type { LoadedRelease } from './loaded-release.ts';
import type { ReleaseInfo } from './releases.ts';
import { checkSeal, termsIn } from './seals.ts';
import { checkSlugs } from './slugs.ts';

export interface CheckedRelease {
  release: LoadedRelease;
  /** The release before it in the board's order. */
  previous: LoadedRelease | undefined;
  /** Worked out on first use. */
  digest(): Promise<string>;
}

/** Loads one release and reports every problem in it. */
export async function checkRelease(
  board: Board,
  info: ReleaseInfo,
  problems: Problems,
): Promise<CheckedRelease> {
  const before = board.releases[board.releases.indexOf(info) - 1];
  const previous = before && (await board.load(before));
  const faults = problems.errors;
  const release = await board.load(info, problems);
  if (release.models.size === 0 && problems.errors === faults) {
    const remedy = 'Add a scores.csv, or inherit another release\'s scores with "extends".';
    problems.error('no-scores', { file: info.path }, `the release ${quote(info.id)} has no scores`, remedy);
  }
  checkConsistency(release, previous, problems);
  let digest: Promise<string> | undefined;
  const checked = {
    release,
    previous,
    digest: () => (digest ??= digestOf(release, termsIn(board, release))),
  };
  if (board.seals.has(info.id)) checkSeal(board, release, await checked.digest(), problems);
  audit(release, previous, problems);
  return checked;
}

/** Reports every problem in a data folder: shapes, references, seals and audits. */
export async function checkBoard(
  folder: Folder,
  problems: Problems,
  visit?: (checked: CheckedRelease) => void,
): Promise<Board> {
  const board = openBoard(folder, problems);
  await checkPages(board, problems);
  const models = new Set<string>();
  for (const info of board.releases) {
    const checked = await checkRelease(board, info, problems);
    for (const name of checked.release.models.keys()) models.add(name);
    visit?.(checked);
  }
  checkSlugs('models', models, problems);
  return board;
}
