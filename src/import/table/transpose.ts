import type { TableOptions } from '../../../schemas/map.ts';
import { tidyName } from '../../tables/spelling.ts';
import { entryFor } from '../options.ts';
import { headerOf, type Frame } from './frame.ts';
import { hintOf } from './header-roles.ts';
import { plainText } from './names.ts';
import { profileOf } from './profile.ts';
import {
  areBenchmarks,
  areMeasures,
  mayNameDimension,
  modelHeaderRank,
  modelLikeness,
  namesDimension,
  namesMetric,
  totalRank,
} from './vocabulary.ts';

const leafOf = (frame: Frame, column: number) => frame.headers[column]?.at(-1) ?? '';

/** Whether each model has a column, as in a paper's table with a benchmark on each row. */
export function hasModelColumns(frame: Frame, options: TableOptions): boolean {
  if (options.modelsIn) return options.modelsIn === 'columns';
  const entries = Object.values(options.columns ?? {});
  if (entries.some((entry) => (typeof entry === 'string' ? entry : entry.role) === 'model')) return false;
  const leaves = frame.headers.map((_, column) => leafOf(frame, column));
  const [corner = '', ...others] = leaves;
  if (others.some((header) => modelHeaderRank(header) !== undefined)) return false;
  if (options.model !== undefined || (others.length > 0 && areMeasures(others))) return false;
  const labels = frame.table.rows.slice(0, 200).map((row) => row.cells[0] ?? '');
  const across = modelLikeness(frame.headers.slice(1).map((path) => path.join(' ')));
  const down = modelLikeness(labels);
  // A corner that says "Model" sometimes labels the header row, not the column under it.
  if (modelHeaderRank(corner) !== undefined)
    return (across >= 0.5 && down <= -0.5) || (across >= 0 && areBenchmarks(labels));
  // No model is called "Overall": these are one model's scores, by split or category.
  if (across <= 0 && others.some((header) => totalRank(header) === 0)) return false;
  const saysDimension = leaves.some(namesDimension) || mayNameDimension(corner);
  if (saysDimension)
    return down < 0.5 && !others.some((header) => /^(?:score|value|得分|分数)$/i.test(header));
  return across - down >= 0.5 && across >= 0 && down <= 0;
}

/** The same table with a row for each model. */
export function transpose(frame: Frame, options: TableOptions): Frame {
  const { rows } = frame.table;
  const roleOf = (column: number) => {
    const entry = entryFor(options.columns, headerOf(frame, column), `#${column + 1}`);
    if (entry) return typeof entry === 'string' ? entry : (entry.role ?? 'score');
    const [leaf, { kind, whole }] = [leafOf(frame, column), profileOf(frame, column, options)];
    const hint = modelLikeness([leaf]) > 0 ? undefined : hintOf(leaf, whole);
    if (hint || kind === 'empty' || (kind === 'numbers' && leaf.startsWith('#'))) return 'ignore';
    if (namesDimension(leaf) || mayNameDimension(leaf) || (column === 0 && kind === 'text'))
      return 'dimension';
    return kind === 'numbers' ||
      modelLikeness([leaf]) > 0 ||
      rows.some((row) => /^\d+\.\d+$/.test(row.cells[column] ?? ''))
      ? 'score'
      : 'ignore';
  };
  const roles = frame.headers.map((_, column) => roleOf(column));
  const columnsWith = (role: string) => roles.flatMap((found, column) => (found === role ? [column] : []));
  const namesIn = (columns: number[]) => {
    const carried: string[] = [];
    return rows.map(({ cells }) =>
      columns
        .map(
          (column, level) =>
            (carried[level] =
              tidyName(plainText(cells[column] ?? '').text) ||
              (level < columns.length - 1 ? (carried[level] ?? '') : '')),
        )
        .filter(Boolean),
    );
  };
  const labels = columnsWith('dimension');
  const withoutMetric = labels.filter((column) => !namesMetric(leafOf(frame, column)));
  const metric = frame.headers.findIndex((_, column) => namesMetric(leafOf(frame, column)));
  const brief = namesIn(withoutMetric);
  const paths =
    new Set(brief.map((path) => path.join('\n'))).size === rows.length && withoutMetric.length > 0
      ? brief
      : namesIn(labels);
  const transposed = columnsWith('score').map((column) => ({
    line: frame.line,
    cells: [frame.headers[column]?.join(' ') ?? '', ...rows.map((row) => row.cells[column] ?? '')],
  }));
  return {
    ...frame,
    table: { ...frame.table, rows: transposed },
    headers: [['model'], ...paths.map((path) => (path.length > 0 ? path : ['']))],
    units: metric < 0 ? undefined : ['', ...rows.map(({ cells }) => cells[metric] ?? '')],
    lines: [frame.line, ...rows.map((row) => row.line)],
  };
}
