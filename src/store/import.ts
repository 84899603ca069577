import path from 'node:path';
import type { Acknowledgement } from '../../schemas/release.ts';
import { isScoreFile } from '../board/files/scores-and-models.ts';
import { quote, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { DataError, UsageError } from '../diagnostics/errors.ts';
import { Problems } from '../diagnostics/problems.ts';
import { planImport, type Plan } from '../import/merge/plan.ts';
import type { Background } from '../import/read-table.ts';
import { dateInName, readDate } from '../tables/date.ts';
import { stemOf } from '../tables/table.ts';
import { overviewOf, type Overview } from '../views/overview.ts';
import { readFolder, shown } from './disk.ts';
import { backgroundOf, recordMaps } from './import-maps.ts';
import { readSources } from './import-sources.ts';
import type { SourceOptions } from './source-options.ts';
import { updateFolder } from './update.ts';

export interface ImportOptions extends SourceOptions {
  into: string;
  release: string;
  date?: string;
  extends?: string;
  corrects?: string;
  dryRun?: boolean;
  /** Puts a question to the maintainer. Without it, each is a warning. */
  ask?: Background['ask'];
}

export interface ImportResult {
  /** How the files were read, and what the release gains. */
  notes: string[];
  /** The files that were, or would be, written or deleted. */
  changed: string[];
  warnings: Diagnostic[];
  /** Of the release as it now stands. */
  overview?: Overview;
}

/** The id is a folder's name on every system. */
function releaseId(given: string): string {
  const unfit = /^[.\s]|^~\$|[.\s~]$|[\p{Cc}/\\:*?"<>|]|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/iu;
  if (given !== '' && given.length <= 80 && !unfit.test(given)) return given.normalize('NFC');
  throw new UsageError(`--release ${quote(given)} cannot name a folder. Use an id such as v1.2 or 2026-06.`);
}

function releaseDate(given: string | undefined): string | undefined {
  const read = given === undefined ? undefined : readDate(given);
  if (!read || 'date' in read) return read?.date;
  throw new UsageError(
    `--date ${quote(given ?? '')} ${read.fault}. Write it as year-month-day, such as 2026-06-16.`,
  );
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function isAcknowledged({ code, message }: Diagnostic, known: readonly Acknowledgement[]): boolean {
  const covers = ({ finding, model }: Acknowledgement) =>
    finding === code && message.startsWith(model === undefined ? '' : quote(model));
  return code === 'printed-rank' && known.some(covers);
}

/** Findings about imported scores name the user's file and line. Warnings about other releases are `check`'s. */
function forTheUser(found: readonly Diagnostic[], plan: Plan | undefined): Diagnostic[] {
  if (!plan) return [...found];
  const { draft, info } = plan;
  const written = new Map(
    [...draft.changes.values()].flatMap((file) =>
      file && isScoreFile(file) ? [[file.path, file.rows]] : [],
    ),
  );
  const isElsewhere = (file = '') =>
    file.startsWith(`${draft.folder.path}/releases/`) && !file.startsWith(`${info.path}/`);
  return found
    .filter(
      (one) =>
        one.severity === 'error' || !(isElsewhere(one.place?.file) || isAcknowledged(one, info.acknowledge)),
    )
    .map((one) => ({
      ...one,
      place: written.get(one.place?.file ?? '')?.[(one.place?.line ?? 0) - 2]?.place ?? one.place,
    }));
}

/** Reads files and folders into a release, all or nothing. Throws a DataError with every problem found. */
export async function importFiles(paths: readonly string[], options: ImportOptions): Promise<ImportResult> {
  const [release, date] = [releaseId(options.release), releaseDate(options.date)];
  const problems = new Problems();
  const background = { ...backgroundOf(readFolder(options.into), release, problems), ask: options.ask };
  const { reading, map } = await readSources(paths, options, [options.into], problems, background);
  const title = stemOf(shown(path.resolve(paths[0] ?? '.'))) || 'Leaderboard';
  const fallbackDate = dateInName(release) ?? today();
  const request = {
    release,
    date,
    fallbackDate,
    extends: options.extends,
    corrects: options.corrects,
    title,
    assumeRanges: true,
    map,
  };
  let plan: Plan | undefined;
  let overview: Overview | undefined;
  try {
    await updateFolder(
      options.into,
      async (folder) => {
        const twin = [...folder.files.keys()]
          .map((name) => /^releases\/([^/]+)\//.exec(name)?.[1])
          .find((id) => id !== release && id?.toLowerCase() === release.toLowerCase());
        if (twin)
          throw new UsageError(
            `--release ${quote(release)} differs only in case from the release ${quote(twin)}.`,
          );
        plan = await planImport(folder, reading, request, problems);
        recordMaps(plan.draft, reading);
        return plan.draft.changes;
      },
      {
        dryRun: options.dryRun,
        problems,
        visit: (checked) => {
          if (checked.release.id === release && problems.errors === 0)
            overview = overviewOf(checked.release, reading.leftOut);
        },
      },
    );
  } catch (error) {
    throw error instanceof DataError ? new DataError(forTheUser(error.diagnostics, plan)) : error;
  }
  return {
    notes: [...reading.notes, ...(plan?.notes ?? [])],
    changed: [...(plan?.draft.changes.keys() ?? [])].sort(),
    warnings: forTheUser(problems.list, plan),
    overview,
  };
}
