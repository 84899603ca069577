import path from 'node:path';
import type { Acknowledgement } from '../../schemas/release.ts';
import { isScoreFile } from '../board/files/scores-and-models.ts';
import { quote, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { DataError } from '../diagnostics/errors.ts';
import { Problems } from '../diagnostics/problems.ts';
import { planImport, type Plan } from '../import/merge/plan.ts';
import type { Background } from '../import/read-table.ts';
import { dateInName } from '../tables/date.ts';
import { stemOf } from '../tables/table.ts';
import { overviewOf, type Overview } from '../views/overview.ts';
import { readFolder, shown } from './disk.ts';
import { backgroundOf, recordMaps } from './import-maps.ts';
import { readSources } from './import-sources.ts';
import { refuseTwin, releaseDate, releaseId, today } from './release-options.ts';
import type { SourceOptions } from './source-options.ts';
import { updateFolder } from './update.ts';

export interface ImportOptions extends SourceOptions {
  into: string;
  release: string;
  date?: string;
  extends?: string;
  corrects?: string;
  /** Restates the given totals that the import makes stale. */
  recompute?: boolean;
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
    recompute: options.recompute,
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
        refuseTwin(folder, release);
        const recorded = recordMaps(folder, reading);
        plan = await planImport(recorded.folder, reading, request, problems);
        for (const [name, file] of recorded.changes)
          if (!plan.draft.changes.has(name)) plan.draft.changes.set(name, file);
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
