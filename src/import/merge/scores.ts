import type { ScoreRow, ModelRow } from '../../board/files/records.ts';
import {
  LONG_COLUMNS,
  MODEL_COLUMNS,
  readModelFile,
  readScoreFile,
  type ScoreFile,
} from '../../board/files/scores-and-models.ts';
import type { Names } from '../../board/items.ts';
import { dimensionTest } from '../../board/names.ts';
import type { ReleaseInfo } from '../../board/releases.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { outlineOf } from '../../scoring/outline.ts';
import { fileInMemory, type SourceFile } from '../../tables/source-file.ts';
import { extensionOf } from '../../tables/table.ts';
import { toCsv } from '../../tables/write-csv.ts';
import { SCORE_FIELDS } from '../duplicates.ts';

const extrasIn = (rows: Pick<ScoreRow, 'extra'>[]) => [
  ...new Set(rows.flatMap((row) => Object.keys(row.extra ?? {}))),
];

/** One record a line from line 2, as CSV or as JSON. */
function scoreText(rows: ScoreRow[], isJson: boolean): string {
  const columns = LONG_COLUMNS.filter(
    (key) => ['model', 'dimension', 'score'].includes(key) || rows.some((row) => row[key] !== undefined),
  );
  const extras = extrasIn(rows);
  const header = [...columns, ...extras];
  const cellsOf = (row: ScoreRow) => [
    ...columns.map((key) => row[key]),
    ...extras.map((key) => row.extra?.[key]),
  ];
  if (!isJson) return toCsv([header, ...rows.map(cellsOf)]);
  return `[\n${rows.map((row) => `  ${JSON.stringify({ ...row, ...row.extra }, header)}`).join(',\n')}\n]\n`;
}

/** Its text is made only if it is asked for: a single file's board reads the rows themselves. */
function scoreFile(path: string, rows: ScoreRow[]): ScoreFile {
  let made: SourceFile | undefined;
  const file = () => (made ??= fileInMemory(path, scoreText(rows, extensionOf(path) === 'json')));
  return {
    path,
    rows,
    get size() {
      return file().size;
    },
    bytes: () => file().bytes(),
    chunks: () => file().chunks(),
  };
}

export interface MergedScores {
  /** By path inside the release's folder; null where a file has nothing left. */
  files: Map<string, ScoreFile | null>;
  replaced: { before: ScoreRow; after: ScoreRow }[];
}

const keyOf = (dimension: string, model: string, measure = '') => `${dimension}\n${model}\n${measure}`;

/**
 * New scores over a release's own, less those that `isDropped`. Only the files that change are written again.
 * Rows name no measure where it is the default.
 */
export function mergeScores(
  info: ReleaseInfo,
  given: ScoreRow[],
  names: Names,
  problems: Problems,
  isDropped?: (dimension: string, model: string, measure?: string) => boolean,
): MergedScores {
  const own = [...info.files].filter(([, file]) => info.scoreFiles.includes(file));
  const pending = new Map(
    own.length === 0 ? [] : given.map((row) => [keyOf(row.dimension, row.model, row.measure), row]),
  );
  const merged: MergedScores = { files: new Map(), replaced: [] };
  const placed = new Set<ScoreRow>();
  const contents = new Map<string, ScoreRow[]>();
  const changed = new Set<string>();
  const options = { isDimension: dimensionTest(outlineOf(info.nodes)), keepsRemarks: true };
  for (const [name, file] of own) {
    const rows = readScoreFile(file, problems, options).flatMap((before) => {
      const dimension = names.dimension(before.dimension, before.place);
      const [id, model] = [dimension?.id ?? before.dimension, names.model(before.model)];
      const measure = before.measure === dimension?.measure?.id ? undefined : before.measure;
      if (isDropped?.(id, model, measure)) return (changed.add(name), []);
      const after = pending.get(keyOf(id, model, measure));
      if (!after) return { ...before, dimension: id };
      const fields = SCORE_FIELDS.filter((key) => after[key] !== undefined && after[key] !== before[key]);
      const differs = fields.some((key) => before[key] !== undefined || key === 'score' || key === 'correct');
      const extra = (before.extra ?? after.extra) && { ...before.extra, ...after.extra };
      if (fields.length > 0 || JSON.stringify(extra) !== JSON.stringify(before.extra)) changed.add(name);
      if (differs && !placed.has(after)) merged.replaced.push({ before, after });
      placed.add(after);
      // The same score may come with more details; another score is another run, and keeps none of the old ones.
      return differs
        ? after
        : { ...before, ...Object.fromEntries(fields.map((key) => [key, after[key]])), dimension: id, extra };
    });
    contents.set(name, rows);
  }
  const fresh = given.filter((row) => !placed.has(row));
  const target = own.some(([name]) => name.startsWith('scores/'))
    ? 'scores/imported.csv'
    : (own[0]?.[0] ?? 'scores.csv');
  if (fresh.length > 0) contents.set(target, [...(contents.get(target) ?? []), ...fresh]);
  if (fresh.length > 0) changed.add(target);
  for (const name of changed) {
    let csv = name;
    if (extensionOf(name) === 'tsv') {
      do csv = `${csv.slice(0, -4)}${csv === name ? '' : '_'}.csv`;
      while (contents.has(csv));
      merged.files.set(name, null);
    }
    merged.files.set(csv, scoreFile(`${info.path}/${csv}`, contents.get(name) ?? []));
  }
  return merged;
}

/** The release's models.csv with new facts over the old, cell by cell. Undefined if nothing is new. */
export function mergeModels(
  info: ReleaseInfo,
  given: ModelRow[],
  problems: Problems,
  renamed = (name: string) => name,
): string | undefined {
  const own = info.modelFile ? readModelFile(info.modelFile, problems, { keepsRemarks: true }) : [];
  const models = new Map(own.map((model) => [renamed(model.name), { ...model, name: renamed(model.name) }]));
  const textOf = (rows: ModelRow[]) => {
    const cellOf = (row: ModelRow, key: (typeof MODEL_COLUMNS)[number]) =>
      key === 'model' ? row.name : key === 'aliases' || key === 'base' ? row[key]?.join(';') : row[key];
    const columns = MODEL_COLUMNS.filter(
      (key) => key === 'model' || rows.some((row) => cellOf(row, key) !== undefined),
    );
    const extras = extrasIn(rows);
    const lines = rows.map((row) => [
      ...columns.map((key) => cellOf(row, key)),
      ...extras.map((key) => row.extra?.[key]),
    ]);
    return toCsv([[...columns, ...extras], ...lines]);
  };
  const before = textOf(own);
  for (const row of given) {
    const old = models.get(row.name);
    const known = Object.entries(row).filter(([, value]) => value !== undefined);
    if (known.length > 2)
      models.set(row.name, {
        ...row,
        ...old,
        ...Object.fromEntries(known),
        extra: { ...old?.extra, ...row.extra },
      });
  }
  const after = textOf([...models.values()]);
  return after === before ? undefined : after;
}
