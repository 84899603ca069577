import { advise } from '../board/advice.ts';
import type { Board } from '../board/board.ts';
import { checkBoard } from '../board/check.ts';
import { bySeverity, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { DataError } from '../diagnostics/errors.ts';
import { Problems } from '../diagnostics/problems.ts';
import type { SourceOptions } from './source-options.ts';
import { openSource } from './source.ts';

/** Opens and checks a source. Throws a DataError with every problem, if any is an error. */
export async function loadBoard(
  source: string,
  options: SourceOptions = {},
): Promise<{ board: Board; warnings: Diagnostic[]; notes: Diagnostic[] }> {
  const problems = new Problems();
  const board = await checkBoard(await openSource(source, options, problems), problems);
  problems.stopOnErrors();
  await advise(board, problems);
  const { warnings, notes } = bySeverity(problems.list);
  return { board, warnings, notes };
}

/** Every error, warning and note in a source. */
export async function checkSource(
  source: string,
  options: SourceOptions = {},
): Promise<readonly Diagnostic[]> {
  try {
    const { warnings, notes } = await loadBoard(source, options);
    return [...warnings, ...notes];
  } catch (error) {
    if (error instanceof DataError) return error.diagnostics;
    throw error;
  }
}
