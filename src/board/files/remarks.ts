import { distance } from 'fastest-levenshtein';
import { quote } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { readDate } from '../../tables/date.ts';
import { isFigure } from '../../tables/number.ts';
import { isMissing } from '../../tables/spelling.ts';
import type { Sheet } from './sheet.ts';

/** "80/100" is a figure written wrongly, and "2026-06-16" is none. */
const isMeantAsFigure = (text: string) =>
  isFigure(text) || (/^[\d\s.,/%±+-]+$/.test(text) && 'fault' in readDate(text));

/** Stricter than a suggestion, for which "comment" is near enough to "correct". */
export function isMisspelling(key: string, known: readonly string[]): boolean {
  return known.some((name) => name.startsWith(key) || distance(key, name.toLowerCase()) <= name.length / 4);
}

/** Whether a column that the board does not know holds only a person's words. A note then says that it is not read. */
export function noteRemarks(sheet: Sheet, column: number, problems: Problems): boolean {
  const holds = (test: (text: string) => boolean) =>
    sheet.body.some(({ cells }) => !isMissing(cells[column] ?? '') && test(cells[column] ?? ''));
  if (holds(isMeantAsFigure)) return false;
  const header = sheet.header[column] ?? '';
  const remedy = `To show a fact about models, put it in models.csv as ${quote(`x-${header}`)}.`;
  if (holds(() => true))
    problems.note(
      'unread-column',
      sheet.place,
      `the column ${quote(header)} holds text, and is not read`,
      remedy,
    );
  return true;
}
