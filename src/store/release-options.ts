import type { Folder } from '../board/folder.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { readDate } from '../tables/date.ts';

/** The id is a folder's name on every system. */
export function releaseId(given: string): string {
  const unfit = /^[.\s]|^~\$|[.\s~]$|[\p{Cc}/\\:*?"<>|]|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/iu;
  if (given !== '' && given.length <= 80 && !unfit.test(given)) return given.normalize('NFC');
  throw new UsageError(`--release ${quote(given)} cannot name a folder. Use an id such as v1.2 or 2026-06.`);
}

export function releaseDate(given: string | undefined): string | undefined {
  const read = given === undefined ? undefined : readDate(given);
  if (!read || 'date' in read) return read?.date;
  throw new UsageError(
    `--date ${quote(given ?? '')} ${read.fault}. Write it as year-month-day, such as 2026-06-16.`,
  );
}

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Two folders that differ only in case are one on some systems. */
export function refuseTwin({ files }: Folder, release: string): void {
  const twin = [...files.keys()]
    .map((name) => /^releases\/([^/]+)\//.exec(name)?.[1])
    .find((id) => id !== release && id?.toLowerCase() === release.toLowerCase());
  if (twin)
    throw new UsageError(`--release ${quote(release)} differs only in case from the release ${quote(twin)}.`);
}
