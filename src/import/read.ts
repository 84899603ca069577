import { group } from 'd3-array';
import { ToolOptions } from '../../schemas/map-tools.ts';
import type { FileOptions, MapFile } from '../../schemas/map.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import { didYouMean } from '../diagnostics/nearest.ts';
import { Problems } from '../diagnostics/problems.ts';
import type { SourceFile } from '../tables/source-file.ts';
import { adjust } from './adjust.ts';
import { sourcesOf } from './apply/derive.ts';
import { checkOneMoney } from './costs.ts';
import { resolveDuplicates } from './duplicates.ts';
import { mapEntry, fillName, matchesPath, optionsFinder, overlay } from './options.ts';
import type { Background } from './read-table.ts';
import type { Format, Reading } from './reading.ts';
import { checkScales } from './scales.ts';
import { sharedNames } from './suggest/outline.ts';
import { readTableFile } from './table-file.ts';
import { hasTableExtension } from './tables.ts';
import { TOOLS } from './tools/index.ts';
import { liveBench } from './tools/livebench.ts';
import { someOf } from './tools/paths.ts';
import { askDirections } from './tools/questions.ts';
import { releCheckout } from './tools/rele.ts';
import { joinReadings } from './trees.ts';

/** Each takes its files from those that are left; the rest are read as plain tables. */
export const FORMATS: readonly Format[] = [...TOOLS, liveBench, releCheckout];

type OptionsFor = (file: string) => FileOptions;

/** A tool's files are read together, except where the map steers some of them differently. */
async function readFormat(
  format: Format,
  files: SourceFile[],
  optionsFor: OptionsFor,
  background: Background,
  problems: Problems,
): Promise<Reading[]> {
  const steering = ({ path }: SourceFile) => JSON.stringify(ToolOptions.strip().parse(optionsFor(path)));
  const withPrefix = (path: string) => {
    const options = optionsFor(path);
    return options.prefix === undefined ? options : { ...options, prefix: fillName(options.prefix, path) };
  };
  const readings: Reading[] = [];
  for (const some of group(files, steering).values()) {
    const options = [...new Set(some.map(({ path }) => optionsFor(path)))].reduce(overlay);
    const read = await format.read(some, options, problems);
    const isTool = TOOLS.includes(format) || background.formats?.includes(format);
    const toolMaps = isTool ? await askDirections(format.name, read, options, background, problems) : [];
    const reading = adjust(read, withPrefix);
    const label = `${format.name}: ${someOf(some.map(({ path }) => path))}`;
    readings.push({ ...reading, toolMaps, notes: [label, ...reading.notes.map((note) => `  ${note}`)] });
  }
  return readings;
}

function columnsNamedIn(map: MapFile): string[] {
  const tablesOf = ({ tables }: FileOptions) =>
    Array.isArray(tables) ? tables.filter((one) => typeof one === 'object') : [];
  const entries = [map, ...(map.files ?? [])].flatMap((options) => [options, ...tablesOf(options)]);
  return entries.flatMap(({ columns = {}, derive = {} }) => [
    ...Object.entries(derive).flatMap(([header, rule]) => sourcesOf(header, rule)),
    ...Object.keys(columns),
  ]);
}

function reportUnknownColumns(map: MapFile, readings: Reading[], problems: Problems): void {
  const headers = new Set(readings.flatMap((reading) => reading.headers ?? []));
  for (const name of new Set(columnsNamedIn(map))) {
    if (headers.has(name) || /\*|^#\d+$/.test(name)) continue;
    const remedy = `${didYouMean(name, headers)}Correct or remove it under "columns" or "derive".`;
    problems.warn('map', undefined, `the map names a column ${quote(name)}, which no table has`, remedy);
  }
}

/** Some tables of a site may have no items, but not all. */
function reportAbsentItems(readings: Reading[], problems: Problems): void {
  const from = readings.flatMap(({ maps = [] }) => maps).find(({ map }) => map.items)?.map.items?.from;
  if (from === undefined || readings.some(({ items }) => items.length > 0)) return;
  problems.warn(
    'map',
    undefined,
    `no record has results under ${quote(from)}`,
    'Correct "items" in the map.',
  );
}

async function readPlain(
  files: SourceFile[],
  isOptional: boolean,
  map: MapFile,
  optionsFor: OptionsFor,
  background: Background,
  problems: Problems,
): Promise<Reading[]> {
  const readings: Reading[] = [];
  const unread: string[] = [];
  const found = new Problems();
  for (const file of files) {
    const isWorthTrying = !isOptional || hasTableExtension(file.path);
    const tables = isWorthTrying
      ? await readTableFile(file, optionsFor(file.path), isOptional, found, background)
      : [];
    if (tables.length === 0) unread.push(file.path);
    readings.push(...tables);
  }
  const shared = sharedNames(readings.flatMap(({ maps = [] }) => maps.map((table) => table.map)));
  if (shared.size > 0 && !background.shared)
    return readPlain(files, isOptional, map, optionsFor, { ...background, shared }, problems);
  problems.addAll(found.list);
  if (readings.length > 0 && found.errors === 0) {
    reportUnknownColumns(map, readings, problems);
    reportAbsentItems(readings, problems);
  }
  const notes = [`Left out, having no table of scores: ${someOf(unread)}.`];
  return unread.length > 0
    ? [...readings, { scores: [], models: [], trees: [], items: [], notes }]
    : readings;
}

/** What a set of score files says, with the map applied. A guess that is in doubt is a warning. */
export async function readFiles(
  files: readonly SourceFile[],
  map: MapFile,
  problems: Problems,
  background: Background = {},
): Promise<Reading> {
  const optionsFor = optionsFinder(map);
  const errors = problems.errors;
  for (const { match } of map.files ?? []) {
    if (files.some(({ path }) => matchesPath(match, path))) continue;
    problems.warn(
      'map',
      undefined,
      `no file matches ${quote(match)} in the map`,
      'Correct or remove it under "files".',
    );
  }
  let left = files.filter(({ path }) => !optionsFor(path).skip);
  const readings: Reading[] = [];
  for (const format of [...(background.formats ?? []), ...FORMATS]) {
    const claimed = new Set(await format.claim(left, optionsFor));
    if (claimed.size > 0)
      readings.push(
        ...(await readFormat(
          format,
          left.filter((file) => claimed.has(file)),
          optionsFor,
          background,
          problems,
        )),
      );
    left = left.filter((file) => !claimed.has(file));
  }
  readings.push(...(await readPlain(left, files.length > 1, map, optionsFor, background, problems)));
  checkOneMoney(readings, problems);
  const reading = resolveDuplicates(joinReadings(readings), optionsFor, problems);
  checkScales(reading, optionsFor, problems);
  if (
    reading.scores.length + reading.items.length + reading.models.length === 0 &&
    problems.errors === errors
  ) {
    const remedy = `Give a table of scores or a tool’s results, and check ${mapEntry('skip', true)} and the drops in the map.`;
    problems.error(
      'no-scores',
      files[0] && { file: files[0].path },
      `no scores are left to read${files.length > 1 ? ` in these ${files.length} files` : ''}`,
      remedy,
    );
  }
  return {
    ...reading,
    maps: readings.flatMap(({ maps = [] }) => maps),
    toolMaps: readings.flatMap(({ toolMaps = [] }) => toolMaps),
  };
}
