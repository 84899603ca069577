import { reportOf, type ChangeReport } from '../scoring/change-report.ts';
import { diff } from '../scoring/diff.ts';
import { contextOf, registerOf } from '../scoring/history.ts';
import type { Board } from './board.ts';
import { changesBetween } from './changes.ts';
import { digestOf } from './digest.ts';
import { boardFacts, editsBetween, releaseFacts, type Edit } from './page-facts.ts';
import type { ReleaseInfo } from './releases.ts';

/** What became of one release between two copies of a board. */
export type Revision =
  | { kind: 'deleted'; id: string }
  | { kind: 'unsealed'; id: string }
  | { kind: 'resealed'; id: string }
  /** Compared with the release before it, if there is one. */
  | { kind: 'new'; id: string; report: ChangeReport | undefined }
  | { kind: 'edited'; id: string; report: ChangeReport }
  /** Its pages say something else, apart from any figure. */
  | { kind: 'reworded'; id: string; sealed: boolean; edits: Edit[] };

export async function newRelease(board: Board, info: ReleaseInfo): Promise<Revision> {
  const previous = board.earlier(info).at(-1);
  return {
    kind: 'new',
    id: info.id,
    report: previous && (await changesBetween(board, previous.id, info.id)),
  };
}

/** The releases whose figures, rules, seals or wording differ between two sound copies of a board. */
export async function* revisionsBetween(before: Board, after: Board): AsyncGenerator<Revision> {
  const [had, has] = [before, after].map(({ releases }) => new Set(releases.map(({ id }) => id)));
  for (const { id } of before.releases) if (!has?.has(id)) yield { kind: 'deleted', id };
  const everywhere = editsBetween(boardFacts(before), boardFacts(after));
  const edited = new Set<string>();
  for (const info of after.releases) {
    const { id } = info;
    if (!had?.has(id)) {
      yield await newRelease(after, info);
      continue;
    }
    const [seal, sealNow] = [before.seals.get(id), after.seals.get(id)];
    const sealed = seal !== undefined;
    if (sealed && seal !== sealNow) yield { kind: sealNow === undefined ? 'unsealed' : 'resealed', id };
    const [old, now] = [await before.load(before.info(id)), await after.load(info)];
    const edits = editsBetween(releaseFacts(before, old), releaseFacts(after, now));
    const previous = after.earlier(info).at(-1)?.id;
    if (sealed && previous !== undefined && edited.has(previous))
      edits.push({ what: `its changelog, since ${previous} is edited` });
    if (sealed) edits.push(...everywhere);
    if (edits.length > 0) yield { kind: 'reworded', id, sealed, edits };
    // A v2 seal holds across a spreadsheet's last digits, and so do the pages.
    if ((sealed && seal === sealNow) || (await digestOf(old)) === (await digestOf(now))) continue;
    edited.add(id);
    const registers = [{ ...registerOf(old, []), id: `${id}/before` }, registerOf(now, now.removals)];
    yield { kind: 'edited', id, report: reportOf(diff(old, now, contextOf(registers, `${id}/before`, id))) };
  }
}
