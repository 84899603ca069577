import type { MapFile } from '../../../../../schemas/map.ts';
import { describePlace, type Diagnostic } from '../../../../diagnostics/diagnostic.ts';
import { DataError } from '../../../../diagnostics/errors.ts';
import { Problems } from '../../../../diagnostics/problems.ts';
import { metricsWanted, mistypedCells, type Mistyped } from '../../../../import/own-columns.ts';
import { readFiles } from '../../../../import/read.ts';
import type { Reading } from '../../../../import/reading.ts';
import { holdsScores, suggestLayout } from '../../../../import/suggest/layout.ts';
import { framesIn } from '../../../../import/table-file.ts';
import { hasTableExtension, readTables } from '../../../../import/tables.ts';
import type { Release } from '../../../../scoring/release.ts';
import { fileInMemory, type SourceFile } from '../../../../tables/source-file.ts';
import type { OwnFile } from './files.ts';

const SAID = 10;

/** A file with several tables of scores, numbered as `--table` numbers them. */
export interface Tabled {
  path: string;
  tables: { number: number; title: string | undefined; line: number }[];
}

export interface Dropped {
  /** Absent where the files give no scores, contradict themselves, or wait for a table to be chosen. */
  reading?: Reading;
  /** The readers' errors, else their warnings. Their remedies are left out: those speak of a map file. */
  messages: string[];
  tabled: Tabled[];
  mistyped: Mistyped[];
}

/** The reader is asked about each scale, and only the board's directions count, so neither is in doubt here. */
async function attempt(
  sources: SourceFile[],
  map: MapFile,
): Promise<{ reading?: Reading; said: Diagnostic[] }> {
  const problems = new Problems();
  const reading = await readFiles(sources, { ...map, skipItems: true, better: 'higher' }, problems).catch(
    (error: unknown) => {
      if (!(error instanceof DataError)) throw error;
      problems.addAll(error.diagnostics);
    },
  );
  const found = problems.list.filter(({ code }) => code !== 'mixed-scales' && code !== 'printed-rank');
  const errors = found.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) return { said: errors };
  return { reading: reading && reading.scores.length > 0 ? reading : undefined, said: found };
}

async function tablesIn(source: SourceFile): Promise<Tabled> {
  const problems = new Problems();
  const frames = framesIn(await readTables(source, problems), {});
  const tables = frames.flatMap((frame, index) =>
    holdsScores(suggestLayout(frame, { options: {} }, problems))
      ? { number: index + 1, title: frame.table.title, line: frame.line }
      : [],
  );
  return { path: source.path, tables };
}

/** Reads dropped files as `import` does, by the board's metrics where they have them. `choices` gives a file's table. */
export async function readDropped(
  files: readonly OwnFile[],
  release: Release,
  choices: ReadonlyMap<string, number> = new Map(),
): Promise<Dropped> {
  const sources = await Promise.all(
    files.map(async ({ path, file }) => fileInMemory(path, new Uint8Array(await file.arrayBuffer()))),
  );
  let map: MapFile = { files: [...choices].map(([match, table]) => ({ match, table })) };
  let first = await attempt(sources, map);
  // A reader has one model, and need not name it.
  if (first.said.some(({ code }) => code === 'no-model-column' || code === 'no-model')) {
    const named = { ...map, model: '{file}' };
    const again = await attempt(sources, named);
    if (!again.said.some(({ code }) => code === 'no-scores')) [map, first] = [named, again];
  }
  const useMetric = first.reading && metricsWanted(first.reading, release);
  const second = useMetric && (await attempt(sources, { ...map, useMetric }));
  const { reading, said } = second?.reading ? second : first;
  const asksForTable = ({ code }: Diagnostic) => code === 'several-tables';
  const asking = new Set(said.filter(asksForTable).map(({ place }) => place?.file));
  const tables = await Promise.all(
    sources.filter(({ path }) => hasTableExtension(path)).map((source) => readTables(source, new Problems())),
  );
  return {
    reading,
    mistyped: mistypedCells(tables.flat(), reading, release).slice(0, SAID),
    messages: said
      .filter((diagnostic) => !asksForTable(diagnostic))
      .slice(0, SAID)
      .map(({ place, message }) => (place ? `${describePlace(place)}: ${message}` : message)),
    tabled: await Promise.all(
      sources.filter(({ path }) => choices.has(path) || asking.has(path)).map(tablesIn),
    ),
  };
}
