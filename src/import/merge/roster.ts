import type { Text } from '../../../schemas/text.ts';
import type { Board } from '../../board/board.ts';
import { namesIn } from '../../board/load.ts';
import type { LoadedRelease } from '../../board/loaded-release.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import { UsageError } from '../../diagnostics/errors.ts';
import { didYouMean } from '../../diagnostics/nearest.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { tidyName } from '../../tables/spelling.ts';
import type { Draft } from './draft.ts';
import { mergeModels, mergeScores } from './scores.ts';

/** A change to an unsealed release's models. It tells what it does, a line each. */
export type RosterEdit = (
  draft: Draft,
  board: Board,
  release: LoadedRelease,
  problems: Problems,
) => string[] | Promise<string[]>;

function modelNamed({ id, models, directory }: LoadedRelease, given: string): string {
  const name = directory.nameOf(tidyName(given));
  if (models.has(name)) return name;
  throw new UsageError(
    `${quote(id)} has no model ${quote(given)}. ${didYouMean(given, models.keys())}`.trim(),
  );
}

export function dropModel(given: string, reason: Text): RosterEdit {
  return async (draft, board, release, problems) => {
    const { info, tallies, directory } = release;
    const model = modelNamed(release, given);
    const items = [...tallies.values()]
      .map((cells) => cells.get(model))
      .find((each) => each?.origin.release === info.id);
    if (items) {
      const message = `${quote(model)} has items in ${quote(info.id)} itself`;
      problems.error('removed-and-scored', items.place, message, 'Delete them, or drop it in a new release.');
    }
    let rows = 0;
    const merged = mergeScores(info, [], namesIn(release, problems), problems, (_, name) => {
      if (name === model) rows += 1;
      return name === model;
    });
    for (const [name, file] of merged.files) draft.changes.set(`releases/${info.id}/${name}`, file);

    const before =
      info.extends === undefined
        ? board.releases[board.releases.indexOf(info) - 1]
        : board.info(info.extends);
    const earlier = before ? [...(await board.load(before)).models.keys()] : [];
    const wasListed = earlier.some((name) => directory.nameOf(name) === model);
    const others = info.remove.filter((removal) => directory.nameOf(removal.model) !== model);
    if (wasListed)
      draft.amend(`releases/${info.id}/release.json`, { remove: [...others, { model, reason }] });
    return [
      `${quote(model)} leaves the board in ${info.id}.`,
      ...(rows > 0 ? [`Rows of its scores taken out of that release’s own files: ${rows}.`] : []),
      ...(wasListed ? [] : ['The release before does not list it, so no changelog gives the reason.']),
    ];
  };
}

export function renameModel(given: string, wanted: string): RosterEdit {
  return (draft, _, release, problems) => {
    const { info, models, directory } = release;
    const [old, name] = [modelNamed(release, given), tidyName(wanted)];
    if (name === '' || name === old) throw new UsageError(`Give ${quote(old)} a new name.`);
    if (/[;；]/.test(old)) throw new UsageError(`${quote(old)} holds a semicolon, so it cannot be an alias.`);
    const holder = directory.nameOf(name);
    if (holder !== old && (models.has(holder) || directory.models.has(holder)))
      throw new UsageError(`${quote(name)} already names the model ${quote(holder)}. Choose another name.`);
    const aliases = [old, ...(models.get(old)?.aliases ?? [])].filter((alias) => alias !== name);
    const row = { name, aliases, place: { file: info.path } };
    const text = mergeModels(info, [row], problems, (each) => (each === old ? name : each));
    if (text !== undefined) draft.write(`releases/${info.id}/models.csv`, text);
    return [`${quote(old)} is ${quote(name)} from ${info.id} on, and its old name still leads to it.`];
  };
}
