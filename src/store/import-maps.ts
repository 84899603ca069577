import { isDeepStrictEqual } from 'node:util';
import { group } from 'd3-array';
import { TableMap, type FileOptions, type MapFile } from '../../schemas/map.ts';
import { openBoard } from '../board/board.ts';
import { filesUnder, type Folder } from '../board/folder.ts';
import { dimensionFinder } from '../board/names.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { UserError } from '../diagnostics/errors.ts';
import { Problems } from '../diagnostics/problems.ts';
import { conform } from '../diagnostics/schema.ts';
import { correctDirections } from '../import/merge/directions.ts';
import { Draft } from '../import/merge/draft.ts';
import { optionsFinder } from '../import/options.ts';
import type { Background } from '../import/read-table.ts';
import type { Reading } from '../import/reading.ts';
import { seriesName } from '../import/recorded.ts';
import { outlineOf } from '../scoring/outline.ts';
import { readJson } from '../tables/json.ts';
import { shown } from './disk.ts';
import { readSources } from './import-sources.ts';
import type { SourceOptions } from './source-options.ts';

/** JSON with a line for each choice. */
function spellMap(value: unknown, indent = ''): string {
  const line = JSON.stringify(value, null, 1).replace(/(,?)\n */g, (_, comma: string) => (comma ? ', ' : ''));
  if (typeof value !== 'object' || value === null || (indent !== '' && line.length <= 100)) return line;
  const inner = `${indent}  `;
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(
      ([key, member]) =>
        `${inner}${Array.isArray(value) ? '' : `${JSON.stringify(key)}: `}${spellMap(member, inner)}`,
    );
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}\n${members.join(',\n')}\n${indent}${close}`;
}

/** The complete map of a file or a folder, as JSON. Tools' results keep the entries that were given for them. */
export async function completeMap(
  path: string,
  options: SourceOptions,
): Promise<{ text: string; diagnostics: Diagnostic[] }> {
  const problems = new Problems();
  const { reading, map } = await readSources([path], options, [], problems);
  const files = [...group(reading.maps ?? [], ({ file }) => file)].map(([match, tables]) => {
    const maps = tables.map((table) => table.map);
    const own: FileOptions = maps.length === 1 ? { ...maps[0] } : { tables: maps };
    return { match, own };
  });
  const [only, second] = files;
  const { encoding } = optionsFinder(map)(only?.match ?? '');
  const complete: MapFile =
    only && !second && only.match === shown(path)
      ? { encoding, ...only.own, newDimensions: map.newDimensions, newModels: map.newModels }
      : {
          ...map,
          ...(only && {
            files: [...(map.files ?? []), ...files.map(({ match, own }) => ({ match, ...own }))],
          }),
        };
  if (!only) {
    const message =
      'these files are read by their tool’s or publisher’s own rules, and no table’s map applies';
    problems.note(
      'map',
      { file: shown(path) },
      message,
      '`bangdan import --dry-run` lists the choices that were made.',
    );
  }
  return { text: `${spellMap(complete)}\n`, diagnostics: problems.list };
}

function recordsIn(folder: Folder, problems: Problems): Map<string, TableMap> {
  const files = filesUnder(folder, 'imports/').filter(([name]) => name.endsWith('.json'));
  return new Map(
    files.flatMap(([name, file]) => {
      const document = readJson(file, problems);
      const record = document && conform(TableMap, document, problems);
      return record ? [[name, record]] : [];
    }),
  );
}

/** What a board knows that bears on reading a table into `release`. Its own faults are reported later. */
export function backgroundOf(folder: Folder, release: string, problems: Problems): Background {
  const records = [...recordsIn(folder, problems).values()];
  try {
    const { releases } = openBoard(folder, new Problems());
    const info = releases.find(({ id }) => id === release) ?? releases.at(-1);
    const find = info && dimensionFinder(outlineOf(info.nodes));
    return {
      records,
      known: (name) => find?.(name).find(({ aggregate }) => aggregate !== 'none')?.metric.better,
    };
  } catch (error) {
    if (error instanceof UserError) return { records };
    throw error;
  }
}

/** Keeps each table's complete map. Files that are read alike, such as one for each model, share one. */
export function recordMaps(folder: Folder, { maps = [], toolMaps = [] }: Reading): Draft {
  const draft = new Draft(folder);
  const [seen, taken] = [new Set<string>(), new Set<string>()];
  for (const { file, map, source } of [...maps, ...toolMaps]) {
    const { table, header, ...lasting } = map;
    const kind = JSON.stringify([source.title, source.headers, lasting]);
    if (seen.has(kind)) continue;
    seen.add(kind);
    let name = `imports/${seriesName(source)}.json`;
    for (let number = 2; taken.has(name); number += 1) name = `imports/${seriesName(source)}-${number}.json`;
    taken.add(name);
    const text = `${spellMap({ source, ...map })}\n`;
    const old = folder.files.get(name);
    const before = old && TableMap.safeParse(readJson(old, new Problems())?.value).data;
    if (before) correctDirections(draft, before, map, { file, title: source.title });
    // The same choices again are now known from the board, which says less than their first reasons did.
    const choices = (record: TableMap | undefined) => ({ ...record, basis: undefined });
    if (!isDeepStrictEqual(choices(before), choices(TableMap.safeParse(JSON.parse(text)).data)))
      draft.write(name, text);
  }
  return draft;
}
