import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';
import { quote } from '../diagnostics/diagnostic.ts';
import type { Board } from './board.ts';
import type { LoadedRelease } from './loaded-release.ts';
import { correctionsOf } from './order.ts';
import { logosOf } from './organizations.ts';

/** What pinned pages show besides their figures: for each subject, such as a model, its fields. */
type Facts = Map<string, object>;

/** `from` and `to` are JSON, and absent where nothing is stated. */
export interface Edit {
  what: string;
  from?: string;
  to?: string;
}

/** What every page shows. A file stands as a hash of its bytes. */
export function boardFacts({ settings, prose, folder }: Board): Facts {
  const { $schema, hero, ...shown } = settings;
  const assets = [settings.logo, settings.css, ...logosOf(settings).map(([, file]) => file)].flatMap(
    (name) => (name ? `static/${name}` : []),
  );
  const files = [...folder.files]
    .filter(([name]) => name.startsWith('translations/') || assets.includes(name))
    .map(([name, file]) => [name, bytesToHex(sha256(file.bytes())).slice(0, 8)]);
  return new Map<string, object>([
    ['board.json', shown],
    ['the menu', Object.fromEntries(prose.map(({ name, title }) => [name, title]))],
    ['the board’s files', Object.fromEntries(files)],
  ]);
}

export function releaseFacts(board: Board, release: LoadedRelease): Facts {
  const { info, outline, models, removals, acknowledgements } = release;
  const own = {
    notes: info.notes,
    source: info.source,
    corrects: info.corrects,
    corrections: correctionsOf(board.releases, info.id),
    previous: board.earlier(info).at(-1)?.id,
    remove: removals,
    acknowledge: acknowledgements,
    trees: outline.roots.map(({ id }) => id),
    tracks: outline.tracks.slice(1).map(({ id }) => id),
  };
  const values = [...release.scores].flatMap(([id, cells]) =>
    [...cells].flatMap(([model, cell]): [string, object][] =>
      release.columns?.length ? [[`${quote(model)} on ${quote(id)}`, cell.values ?? {}]] : [],
    ),
  );
  return new Map<string, object>([
    ['the release', own],
    ...values,
    ...outline.all.map(({ parent, children, ...fields }): [string, object] => [
      `the dimension ${quote(fields.id)}`,
      { ...fields, children: children.map(({ id }) => id) },
    ]),
    ...[...models.values()].map((model): [string, object] => [
      `the model ${quote(model.name)}`,
      { ...model, place: undefined },
    ]),
  ]);
}

/** An object's values as JSON, by dotted path. A list is one value. */
function leavesOf(value: unknown, path: string[] = []): [string, string][] {
  if (value === undefined || (Array.isArray(value) && value.length === 0)) return [];
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    return [[path.join('.'), canonicalize(value) ?? '']];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

/** The fields that differ, for the subjects that both have. */
export function editsBetween(before: Facts, after: Facts): Edit[] {
  return [...after].flatMap(([subject, fields]) => {
    const [then, now] = [new Map(leavesOf(before.get(subject) ?? fields)), new Map(leavesOf(fields))];
    return [...new Set([...then.keys(), ...now.keys()])]
      .filter((key) => then.get(key) !== now.get(key))
      .map((key) => ({ what: `${key} of ${subject}`, from: then.get(key), to: now.get(key) }));
  });
}
