import { quote } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { pairModels } from '../scoring/diff.ts';
import type { Board } from './board.ts';
import type { LoadedRelease } from './loaded-release.ts';

function noteRemovals(release: LoadedRelease, previous: LoadedRelease, problems: Problems): void {
  const kept = new Set(pairModels(previous, release).values());
  const explained = new Set(
    release.removals.flatMap(({ model, dimension, reason }) =>
      reason && dimension === undefined ? model : [],
    ),
  );
  const [first, ...others] = [...previous.models.keys()].filter(
    (name) => !kept.has(name) && !explained.has(release.directory.nameOf(name)),
  );
  if (first === undefined) return;
  const who = others.length === 0 ? `${quote(first)} is` : `${quote(first)} and ${others.length} more are`;
  problems.note(
    'no-reason',
    release.info.placeOf(['remove']),
    `${who} removed with no reason`,
    'Give readers one under "remove" in release.json.',
  );
}

/** Notes what readers of the latest release will miss. Once it is sealed, it is too late. */
export async function advise(board: Board, problems: Problems): Promise<void> {
  const info = board.info();
  if (board.seals.has(info.id)) return;
  const [release, before] = [await board.load(info), board.earlier(info).at(-1)];
  if (before) noteRemovals(release, await board.load(before), problems);
  if (release.outline.all.some(({ method }) => method) || board.prose.some(({ name }) => name === 'method'))
    return;
  problems.note(
    'no-method',
    { file: info.tree.file.path },
    'nothing says how the scores were measured',
    'Give a dimension a "method", or write pages/method.md.',
  );
}
