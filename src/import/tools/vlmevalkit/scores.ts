import { quote, type Place } from '../../../diagnostics/diagnostic.ts';
import type { Problems } from '../../../diagnostics/problems.ts';
import { readDelimited } from '../../../tables/delimited.ts';
import { readJson } from '../../../tables/json.ts';
import { exact } from '../../../tables/number.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import { tidyName } from '../../../tables/spelling.ts';
import type { Row } from '../../../tables/table.ts';
import { isShare } from '../catalogue.ts';
import { entriesOf, numberOf } from '../python-json.ts';
import type { Figure, TaskRun } from '../runs/run.ts';

/** One figure of a score file. */
interface Cell {
  split?: string;
  /** A category or skill, or the total. */
  part: string;
  metric: string;
  value: number;
  n?: number;
  place: Place;
}

const TOTAL = /^(overall|all|average|avg(\.| acc)?|final score)$/i;
const COUNTS = /^(tot|total|num|hit|prefetch|prefetch_rate)$/i;
/** Their scripts write percentages or points, however low. Others write shares or percentages. */
const IN_PERCENT = /VQA|ChartQA|GQA|Hallusion|POPE|AMBER/;
const IN_POINTS = /^(MME|OCRBench)$/;

const numberIn = (text = '') => (text === '' ? undefined : numberOf(Number(text)));
const isFigure = (text: string) => /^(nan|-|)$/i.test(text) || numberIn(text) !== undefined;

/** A flat object of numbers is a table of one row. */
function rowsOf(file: SourceFile, problems: Problems): Row[] | undefined {
  if (file.path.endsWith('.csv')) return readDelimited(file, problems)?.rows;
  const document = readJson(file, problems);
  const entries = entriesOf(document?.value).filter(([key]) => key !== 'Final Score Norm');
  const lines = [entries.map(([key]) => key), entries.map(([, value]) => JSON.stringify(value))];
  return document && lines.map((cells) => ({ line: 1, cells }));
}

/** Categories that differ only in white space are scored apart, and must not become one. */
function distinct(names: readonly string[]): string[] {
  const tidy = names.map(tidyName);
  return tidy.map((name, at) => {
    const before = tidy.slice(0, at).filter((other) => other === name).length;
    return before > 0 ? `${name} (${before + 1})` : name;
  });
}

/** A row for each category and a column for each metric, or a row for each split and a column for each category. */
function cellsOf(file: string, header: string[], body: Row[], dataset: string): Cell[] | undefined {
  const isLabelled =
    file.endsWith('.csv') && (header[0] === 'split' || body.some(({ cells }) => !isFigure(cells[0] ?? '')));
  const labels = distinct(body.map(({ cells }) => cells[0] ?? ''));
  const isLong = isLabelled && (header[0] !== 'split' || labels.some((label) => TOTAL.test(label)));
  const isKnown = isLabelled || body.length === 1;
  if (!isKnown || !body.every(({ cells }) => cells.slice(Number(isLabelled)).every(isFigure)))
    return undefined;
  const counts = header.findIndex((name) => /^(tot|total|num)$/i.test(name));
  // POPE's "Overall" is its F1, and a column for each split holds accuracies.
  const overall = header.includes('precision') ? 'f1' : 'score';
  const wide = isLabelled
    ? 'accuracy'
    : IN_PERCENT.test(dataset) || IN_POINTS.test(dataset)
      ? 'score'
      : 'result';
  return body.flatMap(({ cells, line }, row) =>
    header.flatMap((name, column): Cell | [] => {
      const [value, label = ''] = [numberIn(cells[column]), labels[row]];
      if (value === undefined || (isLabelled && column === 0) || (isLong && COUNTS.test(name))) return [];
      const place = { file, line, column: name };
      const n = numberIn(cells[counts]);
      return isLong
        ? {
            part: label,
            metric: TOTAL.test(name) ? overall : name,
            value,
            n: n && Number.isInteger(n) ? n : undefined,
            place,
          }
        : { split: body.length > 1 ? label : undefined, part: name, metric: wide, value, place };
    }),
  );
}

/** The data set, or each of its splits, and their parts. A file has shares or percentages throughout. */
function tasksFrom(cells: readonly Cell[], dataset: string, judge?: string): Map<string, TaskRun> {
  const isPercent = ({ metric }: Cell) => IN_PERCENT.test(dataset) || isShare(metric);
  const inShares =
    !IN_PERCENT.test(dataset) &&
    cells.filter(isPercent).every(({ value, n }) => value <= 1 && n === undefined);
  const total =
    cells.find(({ part }) => /^overall$/i.test(part)) ?? cells.find(({ part }) => TOTAL.test(part));
  const tasks = new Map<string, TaskRun>();
  const taskAt = (id: string, title?: string) => {
    const task = tasks.get(id) ?? { title, figures: [], members: [], partial: false, judge };
    tasks.set(id, task);
    return task;
  };
  // The development split is the smaller, and would otherwise lead.
  const ordered = cells.toSorted((a, b) => Number(a.split === 'dev') - Number(b.split === 'dev'));
  for (const given of ordered) {
    const { split, part, value, place, ...cell } = given;
    const scale = isPercent(given) ? 'percent' : 'points';
    const root = split === undefined ? dataset : `${dataset} (${split})`;
    const { members } = taskAt(root);
    const id = part === total?.part ? root : `${root}/${part}`;
    if (id !== root && !members.includes(id)) members.push(id);
    const shown = inShares && scale === 'percent' ? exact(value * 100) : value;
    const figure: Figure = {
      ...cell,
      filter: 'none',
      measure: cell.metric,
      value: shown,
      scale,
      place: () => place,
    };
    const task = taskAt(id, part);
    task.figures.push(figure);
    task.primary ??= figure.metric;
  }
  return tasks;
}

export function readScores(
  file: SourceFile,
  { dataset, judge }: { dataset: string; judge?: string },
  problems: Problems,
): Map<string, TaskRun> | undefined {
  const rows = rowsOf(file, problems);
  if (!rows) return undefined;
  const [header, ...body] = rows.filter(({ cells }) => cells.some(Boolean));
  const short = body.find(({ cells }) => cells.length !== header?.cells.length);
  if (!header || body.length === 0 || short) {
    const place = { file: file.path, line: short?.line };
    problems.error(
      'damaged-log',
      place,
      'the score file is damaged or cut short',
      'Copy it again, or move it out of the folder.',
    );
    return undefined;
  }
  const cells = cellsOf(file.path, distinct(header.cells), body, dataset);
  if (cells) return tasksFrom(cells, dataset, judge);
  const message = `the scores of ${quote(dataset)} are in a layout of their own, so the file is left out`;
  problems.warn(
    'unread-file',
    { file: file.path },
    message,
    'Import them as a table of model, dimension and score.',
  );
  return undefined;
}
