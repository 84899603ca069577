import type { Row } from '../../tables/table.ts';
import type { Frame } from './frame.ts';
import { plainName } from './names.ts';

/** Gives the title of the section that a row stands in, or nothing. */
export function sectionReader({ remarks, line }: Frame): (row: Row) => string {
  const sections = remarks.filter((row) => row.line > line).slice(0, 200);
  return (row) => plainName(sections.findLast((one) => one.line < row.line)?.cells.find(Boolean) ?? '');
}

/** Whether the rows of each set stand in as many different sections. */
export function areInOwnSections(frame: Frame, sets: Row[][]): boolean {
  const sectionOf = sectionReader(frame);
  return sets.every((rows) => new Set(rows.map(sectionOf)).size === rows.length);
}
