import { openBoard } from '../board/board.ts';
import { quote, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { Problems } from '../diagnostics/problems.ts';
import { Draft } from '../import/merge/draft.ts';
import type { RosterEdit } from '../import/merge/roster.ts';
import { dateInName } from '../tables/date.ts';
import { refuseTwin, releaseDate, releaseId, today } from './release-options.ts';
import { updateFolder } from './update.ts';

export interface RosterOptions {
  in: string;
  release: string;
  date?: string;
  /** Of a new release. Default: the latest. */
  extends?: string;
  dryRun?: boolean;
}

/** Drops or renames a model in an unsealed release or a new one, all or nothing. */
export async function editRoster(
  edit: RosterEdit,
  options: RosterOptions,
): Promise<{ notes: string[]; changed: string[]; warnings: Diagnostic[] }> {
  const [id, date] = [releaseId(options.release), releaseDate(options.date)];
  const problems = new Problems();
  const [notes, changed]: [string[], string[]] = [[], []];
  await updateFolder(
    options.in,
    async (folder) => {
      refuseTwin(folder, id);
      const before = openBoard(folder, problems);
      problems.stopOnErrors();
      if (before.seals.has(id))
        throw new UsageError(`The release ${quote(id)} is sealed. Name a new one with --release.`);
      const draft = new Draft(folder);
      const isNew = !before.releases.some((info) => info.id === id);
      const base = isNew ? before.info(options.extends).id : options.extends;
      const day = date ?? (isNew ? (dateInName(id) ?? today()) : undefined);
      draft.amend(`releases/${id}/release.json`, { date: day, extends: base });
      if (isNew) notes.push(`The new release ${id} of ${day} extends ${base}.`);
      const board = openBoard(draft.folder, problems);
      problems.stopOnErrors();
      notes.push(...(await edit(draft, board, await board.load(board.info(id)), problems)));
      changed.push(...draft.changes.keys());
      return draft.changes;
    },
    { dryRun: options.dryRun, problems },
  );
  const warnings = problems.list.filter(({ place }) => place?.file.includes(`/releases/${id}/`));
  return { notes, changed: changed.sort(), warnings };
}
