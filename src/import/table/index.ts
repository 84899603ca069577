import type { FileOptions } from '../../../schemas/map.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import { Problems } from '../../diagnostics/problems.ts';
import type { SourceFile } from '../../tables/source-file.ts';
import { wordsOf } from '../../tables/spelling.ts';
import { adjust } from '../adjust.ts';
import { mapEntry, fillName, overlay } from '../options.ts';
import type { Reading } from '../reading.ts';
import { framesOf, type Frame } from './frame.ts';
import { holdsScores, reportLack, layoutOf, type Layout } from './layout.ts';
import { readTables } from '../tables.ts';
import { reportMisfits } from './model-rows.ts';
import { readLayout } from './read-layout.ts';
import { splitBySetting } from './settings.ts';

export interface TableReading {
  reading: Reading;
  headers: string[];
}

function list(frames: Frame[], among: Frame[]): string {
  const label = (frame: Frame) => {
    const title = frame.table.title ? ` ${quote(frame.table.title)}` : '';
    return `${frames.indexOf(frame) + 1}${title} (line ${frame.line})`;
  };
  return among.slice(0, 30).map(label).join(', ') + (among.length > 30 ? ', …' : '');
}

function refuseChoice(
  message: string,
  frames: Frame[],
  among: Frame[],
  file: string,
  problems: Problems,
): undefined {
  const numbers = among.slice(0, 2).map((frame) => frames.indexOf(frame) + 1);
  const several = among.length > 1 ? `, or read several with ${mapEntry('tables', numbers)} in the map` : '';
  const remedy = `Choose one with --table and its number or heading${several}.`;
  problems.error(
    'several-tables',
    { file, line: among[0]?.line },
    `${message}: ${list(frames, among)}`,
    remedy,
  );
  return undefined;
}

/** By number, counting every table of the file, else by the whole of a heading, else by part of one. */
function choose(
  choice: string | number,
  frames: Frame[],
  file: string,
  problems: Problems,
): Frame | undefined {
  const numbered = /^\d+$/.test(String(choice)) ? frames[Number(choice) - 1] : undefined;
  if (numbered) return numbered;
  const wanted = wordsOf(String(choice));
  const titled = (test: (title: string) => boolean) =>
    frames.filter(({ table }) => test(wordsOf(table.title ?? '')));
  const whole = titled((title) => title === wanted);
  const found =
    whole.length > 0 || /^\d{1,2}$/.test(wanted) ? whole : titled((title) => title.includes(wanted));
  if (found.length === 1) return found[0];
  const [message, among] =
    found.length === 0
      ? [`there is no table ${quote(String(choice))}; the file has`, frames]
      : [`several tables are headed ${quote(String(choice))}`, found];
  return refuseChoice(message, frames, among, file, problems);
}

function readOne(layout: Layout, options: FileOptions, isAlone: boolean, problems: Problems): TableReading[] {
  const { frame, columns, headers } = layout;
  if (!holdsScores(layout)) {
    reportMisfits(frame, columns, options, problems);
    reportLack(layout, problems);
    return [];
  }
  const { file, title } = frame.table;
  const prefix = options.prefix === undefined ? undefined : fillName(options.prefix, file, title);
  const reading = adjust(readLayout(layout, options, problems), () => ({ ...options, prefix }));
  const label = isAlone ? file : `${file}:${frame.line}${title ? ` (${title})` : ''}`;
  reading.notes = [label, ...reading.notes.map((note) => `  ${note}`)];
  return [{ reading, headers }];
}

/**
 * Reads the table of scores in any file, or those that the map chooses.
 * `isOptional`: the file came with others, so that having no scores is no fault.
 */
export async function readTableFile(
  file: SourceFile,
  options: FileOptions,
  isOptional: boolean,
  problems: Problems,
): Promise<TableReading[]> {
  const errors = problems.errors;
  const tables = await readTables(file, problems, options);
  if (problems.errors > errors) return [];
  const framesWith = (header?: number) =>
    tables.flatMap((table) => {
      const isInside = header !== undefined && table.rows.some(({ line }) => line === header);
      return framesOf(table, isInside ? header : undefined).flatMap((frame) =>
        splitBySetting(frame, options),
      );
    });
  const frames = framesWith(options.header);
  const choices = options.table === undefined ? options.tables : [options.table];
  if (Array.isArray(choices) && frames.length > 0) {
    return choices.flatMap((choice) => {
      const own = overlay(options, typeof choice === 'object' ? choice : { table: choice });
      const frame = choose(
        own.table ?? 1,
        own.header === options.header ? frames : framesWith(own.header),
        file.path,
        problems,
      );
      return frame ? readOne(layoutOf(frame, own, problems), own, frames.length === 1, problems) : [];
    });
  }
  const layouts = frames.map((frame) =>
    layoutOf(frame, options, frames.length === 1 ? problems : new Problems()),
  );
  const scored = layouts.filter(holdsScores);
  if (scored.length > 1 && choices !== 'all') {
    const among = frames.filter((_, at) => layouts[at] && holdsScores(layouts[at]));
    return (
      refuseChoice(`the file has ${scored.length} tables of scores`, frames, among, file.path, problems) ?? []
    );
  }
  if (scored.length > 0)
    return scored.flatMap((layout) => readOne(layout, options, frames.length === 1, problems));
  const hasFigures = ({ columns, frame }: Layout) =>
    frame.misfits.length > 0 || columns.some(({ role }) => role === 'score');
  const likeliest = layouts.find(hasFigures) ?? (isOptional ? undefined : layouts[0]);
  if (likeliest && problems.errors === errors) return readOne(likeliest, options, true, problems);
  if (!isOptional && problems.errors === errors) {
    const message = file.size === 0 ? 'the file is empty' : 'the file has no table';
    problems.error(
      'no-scores',
      { file: file.path },
      message,
      'Give a table with a column of models and columns of scores.',
    );
  }
  return [];
}
