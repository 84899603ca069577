import type { Place } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';

const MEBIBYTE = 1 << 20;

/** Each is far above real use: the largest public export that we know of has 3 MB and 41 columns. */
export const LIMITS = {
  fileBytes: 128 * MEBIBYTE,
  workbookBytes: 256 * MEBIBYTE,
  yamlBytes: 16 * MEBIBYTE,
  latexBytes: 4 * MEBIBYTE,
  latexNodes: 3_000_000,
  cellCharacters: 100_000,
  nameCharacters: 1_000,
  nesting: 100,
  htmlNesting: 1_000,
  columns: 20_000,
  cells: 20_000_000,
  htmlCells: 2_000_000,
};

const WORDING: Record<keyof typeof LIMITS, [what: string, remedy: string]> = {
  fileBytes: [`the file is larger than ${LIMITS.fileBytes / MEBIBYTE} MiB`, 'Split it into several files.'],
  workbookBytes: [
    `the workbook unpacks to more than ${LIMITS.workbookBytes / MEBIBYTE} MiB`,
    'Save the sheet of scores as CSV.',
  ],
  yamlBytes: [`the YAML file is larger than ${LIMITS.yamlBytes / MEBIBYTE} MiB`, 'Save it as JSON or CSV.'],
  latexBytes: [
    `the LaTeX file is larger than ${LIMITS.latexBytes / MEBIBYTE} MiB`,
    'Copy the table to a file of its own.',
  ],
  latexNodes: [
    `the file’s commands expand to more than ${LIMITS.latexNodes} pieces or ${LIMITS.nesting} levels`,
    'Look for one that uses itself, or copy the table to a file of its own.',
  ],
  cellCharacters: [
    `a cell is longer than ${LIMITS.cellCharacters} characters`,
    'Shorten it, or look for a quotation mark that is not closed.',
  ],
  nameCharacters: [`a name is longer than ${LIMITS.nameCharacters} characters`, 'Shorten it.'],
  nesting: [`the file is nested more than ${LIMITS.nesting} levels deep`, 'Flatten it.'],
  htmlNesting: [`the HTML is nested more than ${LIMITS.htmlNesting} levels deep`, 'Close its tags.'],
  columns: [`the table has more than ${LIMITS.columns} columns`, 'Write it with one score a row.'],
  htmlCells: [`the HTML table spans more than ${LIMITS.htmlCells} cells`, 'Save it as CSV.'],
  cells: [`the table has more than ${LIMITS.cells} cells`, 'Split it into several files.'],
};

export function refuseOver(limit: keyof typeof LIMITS, place: Place, problems: Problems): undefined {
  const [what, remedy] = WORDING[limit];
  problems.error('limit', place, `${what}, which is the limit`, remedy);
  return undefined;
}
