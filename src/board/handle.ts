import type { Settings } from '../../schemas/board.ts';
import { bySeverity, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/errors.ts';
import type { Board as Opened } from './board.ts';

/** A board without errors. Its scores are read when they are asked for. */
export interface Board {
  readonly settings: Settings;
  /** Oldest first. */
  readonly releases: readonly { id: string; date: string; sealed: boolean }[];
  readonly warnings: readonly Diagnostic[];
  readonly notes: readonly Diagnostic[];
}

const opened = new WeakMap<Board, Opened>();

/** A board as the Node API hands it out, with nothing of its insides. */
export function handleOf(board: Opened, found: readonly Diagnostic[]): Board {
  const releases = board.releases.map(({ id, date }) => ({ id, date, sealed: board.seals.has(id) }));
  const { warnings, notes } = bySeverity(found);
  const handle = { settings: board.settings, releases, warnings, notes };
  opened.set(handle, board);
  return handle;
}

export function inside(handle: Board): Opened {
  const found = opened.get(handle);
  if (found) return found;
  throw new UsageError('The first argument must be a board, as given by `await load(source)`.');
}
