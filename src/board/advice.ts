import { quote } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { detailChanges } from '../scoring/details.ts';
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

/** A score replaces the whole inherited record, which is easy to forget when one figure is corrected by hand. */
function noteLostDetails(release: LoadedRelease, base: LoadedRelease, problems: Problems): void {
  const losses = [...release.scores].flatMap(([id, cells]) =>
    [...cells].flatMap(([model, cell]) => {
      const lost = detailChanges(base.scores.get(id)?.get(model), cell).filter(({ to }) => to === null);
      return lost.length > 0 ? { id, model, place: cell.place, lost } : [];
    }),
  );
  if (!losses[0]) return;
  const { id, model, place, lost } = losses[0];
  const others = losses.length > 1 ? `, and ${losses.length - 1} more scores lose details too` : '';
  const message = `${quote(model)} on ${quote(id)} loses the ${lost.map(({ detail }) => quote(detail)).join(', ')} that it has in ${quote(base.id)}${others}`;
  problems.note('lost-details', place, message, 'If it is the same run, repeat them beside the score.');
}

/** What a free host takes, a year of weekly releases, and about what a model's row weighs in a pinned page. */
const [HOST_FILES, HOST_BYTES, RELEASES, ROW_BYTES] = [20_000, 1e9, 52, 250];

/** Tells of `pin` before the first seal, if the board is large enough to need it. */
export async function advisePin(board: Board, problems: Problems): Promise<void> {
  if (board.seals.size > 0 || board.folder.imported || board.releases.some(({ pin }) => pin)) return;
  const { info, outline, models } = await board.load(board.info());
  const pages = outline.all.length * board.settings.languages.length;
  const room = Math.floor(Math.min(HOST_FILES, HOST_BYTES / (models.size * ROW_BYTES)) / pages);
  if (room >= RELEASES) return;
  problems.note(
    'large-board',
    info.placeOf([]),
    `each release pins ${pages} pages, so a free host of 1 GB and 20,000 files has room for about ${room} releases`,
    'Add "pin": "groups" to release.json to pin fewer pages, or "pin": "all" to keep them. A sealed release keeps its choice for ever.',
  );
}

/** Notes what readers of the latest release or a correction will miss. Once one is sealed, it is too late. */
export async function advise(board: Board, problems: Problems): Promise<void> {
  const info = board.info();
  for (const each of board.releases) {
    if (each.extends === undefined || board.seals.has(each.id) || (each !== info && !each.corrects)) continue;
    noteLostDetails(await board.load(each), await board.load(board.info(each.extends)), problems);
  }
  if (board.seals.has(info.id)) return;
  const [release, before] = [await board.load(info), board.earlier(info).at(-1)];
  await advisePin(board, problems);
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
