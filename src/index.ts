import type { Settings } from '../schemas/board.ts';
import { changesBetween } from './board/changes.ts';
import { handleOf, inside, type Board } from './board/handle.ts';
import { rankingsNamed } from './board/names.ts';
import type { BuildOptions, BuildResult } from './build/build.ts';
import { bySeverity, type Diagnostic } from './diagnostics/diagnostic.ts';
import { UsageError } from './diagnostics/errors.ts';
import { standingRecords, type StandingRecord } from './export/records.ts';
import type { ChangeReport } from './scoring/change-report.ts';
import { checkSource, loadBoard } from './store/load.ts';
import type { SourceOptions } from './store/source-options.ts';

export { jsonSchemas } from '../schemas/json-schemas.ts';
export { DataError, UsageError } from './diagnostics/errors.ts';
export type { Reader } from './import/reader.ts';
export type { Config } from './store/config.ts';
export type { DrawFailureCase, FailureCase } from './views/failure-case.ts';
export type {
  Board,
  BuildOptions,
  BuildResult,
  ChangeReport,
  Diagnostic,
  Settings,
  SourceOptions,
  StandingRecord,
};

export interface CheckResult {
  /** Whether there are no errors. */
  ok: boolean;
  errors: Diagnostic[];
  warnings: Diagnostic[];
  notes: Diagnostic[];
}

export interface StandingsOptions {
  /** Default: the latest. */
  release?: string;
  /** An id, title or alias. Default: every dimension. */
  dimension?: string;
  /** Only the dimensions with this measure, ranked by it. Default: each one's first. */
  measure?: string;
}

/** Opens and checks a data folder or a score file. Throws a DataError that holds every problem. */
export async function load(source: string, options?: SourceOptions): Promise<Board> {
  const { board, warnings, notes } = await loadBoard(source, options);
  return handleOf(board, [...warnings, ...notes]);
}

/** Every problem in a data folder or a score file. Bad data does not throw. */
export async function check(source: string, options?: SourceOptions): Promise<CheckResult> {
  const found = bySeverity(await checkSource(source, options));
  return { ok: found.errors.length === 0, ...found };
}

/** The rows of `bangdan export`: each dimension's ranking, best first. */
export async function standings(board: Board, options: StandingsOptions = {}): Promise<StandingRecord[]> {
  const own = inside(board);
  const { release, dimensions } = rankingsNamed(await own.load(own.info(options.release)), options);
  return standingRecords(release, dimensions);
}

/** What changed from one release to another, as `bangdan diff --json` prints it. */
export async function diff(board: Board, from: string, to: string): Promise<ChangeReport> {
  return changesBetween(inside(board), from, to);
}

/** Writes the whole site. If anything fails, `options.out` is left as it was. */
export async function build(source: string, options: BuildOptions): Promise<BuildResult> {
  if (!options?.out) throw new UsageError('Name the folder to write: `build(source, { out: "site" })`.');
  return (await import('./build/build.ts')).build(source, options);
}
