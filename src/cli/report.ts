import { CommanderError } from 'commander';
import { bySeverity, describe, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { DataError, UserError } from '../diagnostics/errors.ts';

const SYSTEM_REMEDIES = new Map([
  ['ENOSPC', 'The disk is full. Free some space and run the command again; nothing was replaced.'],
  ['EDQUOT', 'The disk quota is used up. Free some space and run the command again; nothing was replaced.'],
  ['EFBIG', 'A file is larger than this disk allows. Nothing was replaced.'],
  ['EACCES', 'Permission denied. Choose another place, or change its permissions.'],
  ['EPERM', 'Permission denied. Choose another place, or change its permissions.'],
  ['EROFS', 'The disk is read-only. Choose another place.'],
  ['ENOENT', 'There is no such file or folder. Check the path.'],
  ['EISDIR', 'This is a folder, and a file is needed.'],
  ['ENOTDIR', 'Part of this path is a file, and a folder is needed.'],
  ['EEXIST', 'Something else is already at this path. Choose another.'],
  ['EBUSY', 'Another program is using this. Close it and run the command again.'],
  ['ENAMETOOLONG', 'This path is longer than the disk allows. Choose a shorter one.'],
  ['EADDRNOTAVAIL', 'This machine has no such address. Choose another with --host.'],
  ['EADDRINUSE', 'The port is in use. Choose another with --port.'],
]);

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

/** Prints to standard error, the gravest last so that they stay on the screen. `most` never limits errors. */
export function printDiagnostics(diagnostics: readonly Diagnostic[], most = Infinity): void {
  const { errors, warnings, notes } = bySeverity(diagnostics);
  const first = (list: Diagnostic[], noun: string) => [
    ...list.slice(0, most).map(describe),
    ...(list.length > most
      ? [`… and ${count(list.length - most, `more ${noun}`)}: \`bangdan check\` lists them.`]
      : []),
  ];
  const lines = [...first(notes, 'note'), ...first(warnings, 'warning'), ...errors.map(describe)];
  if (lines.length > 0) process.stderr.write(`${lines.join('\n')}\n`);
}

/** Explains a failure on standard error, and gives the exit status for it. */
export function exitStatus(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof DataError) printDiagnostics(error.diagnostics, 10);
  else if (error instanceof UserError) console.error(error.message);
  else if (error instanceof Error && 'syscall' in error && 'code' in error) {
    const where = 'path' in error ? `${String(error.path)}: ` : '';
    console.error(where + (SYSTEM_REMEDIES.get(String(error.code)) ?? error.message));
  } else {
    const detail = process.env.BANGDAN_DEBUG && error instanceof Error ? error.stack : String(error);
    console.error(`bangdan has a bug: ${detail}. Please report it, with the output under BANGDAN_DEBUG=1.`);
  }
  return error instanceof UserError ? error.status : 1;
}
