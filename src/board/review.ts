import { reportOf, type ChangeReport } from '../scoring/change-report.ts';
import { diff } from '../scoring/diff.ts';
import { contextOf, registerOf } from '../scoring/history.ts';
import type { Board } from './board.ts';
import { changesBetween } from './changes.ts';
import { digestOf } from './digest.ts';
import type { ReleaseInfo } from './releases.ts';

/** What became of one release between two copies of a board. */
export type Revision =
  | { kind: 'deleted'; id: string }
  /** Compared with the release before it, if there is one. */
  | { kind: 'new'; id: string; report: ChangeReport | undefined }
  | { kind: 'edited'; id: string; report: ChangeReport };

export async function newRelease(board: Board, info: ReleaseInfo): Promise<Revision> {
  const previous = board.releases[board.releases.indexOf(info) - 1];
  return {
    kind: 'new',
    id: info.id,
    report: previous && (await changesBetween(board, previous.id, info.id)),
  };
}

/** The releases whose figures or rules differ between two sound copies of a board. */
export async function* revisionsBetween(before: Board, after: Board): AsyncGenerator<Revision> {
  const [had, has] = [before, after].map(({ releases }) => new Set(releases.map(({ id }) => id)));
  for (const { id } of before.releases) if (!has?.has(id)) yield { kind: 'deleted', id };
  for (const info of after.releases) {
    const { id } = info;
    if (!had?.has(id)) {
      yield await newRelease(after, info);
      continue;
    }
    const [old, now] = [await before.load(before.info(id)), await after.load(info)];
    if ((await digestOf(old)) === (await digestOf(now))) continue;
    const registers = [{ ...registerOf(old, []), id: `${id}/before` }, registerOf(now, now.removals)];
    yield { kind: 'edited', id, report: reportOf(diff(old, now, contextOf(registers, `${id}/before`, id))) };
  }
}
