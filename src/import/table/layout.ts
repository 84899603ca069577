import { group } from 'd3-array';
import type { TableOptions } from '../../../schemas/map.ts';
import { quote, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { didYouMean } from '../../diagnostics/nearest.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { mapEntry, fillName } from '../options.ts';
import { someOf } from '../tools/paths.ts';
import type { Column } from './column.ts';
import { columnsOf, isScore, labelOf, lacksHeader } from './columns.ts';
import { attachDetails } from './details.ts';
import type { Frame } from './frame.ts';
import { rowsWhere } from './model-rows.ts';
import { reportSuspectColumns } from './suspect-columns.ts';
import { hasModelColumns, transpose } from './transpose.ts';
import { modelHeaderRank, modelLikeness, namesMeasure, totalRank } from './vocabulary.ts';

/** A frame with a row for each model, and what its columns hold. */
export interface Layout {
  frame: Frame;
  columns: Column[];
  details: Map<Column, Column[]>;
  /** The file's own headers, before any turning. */
  headers: string[];
}

/** Counts stand for the score where there is no other. */
function scoreFromCounts(columns: Column[]): Column[] {
  const correct = columns.find((column) => column.role === 'correct');
  if (!correct || columns.some(isScore)) return [];
  return [{ ...correct, index: -1, role: 'score', header: 'score', path: ['score'] }];
}

/** A last column that names the same model in every row. */
function withModel(frame: Frame, model: string): Frame {
  const [width, { file, title, rows }] = [frame.headers.length, frame.table];
  const name = fillName(model, file, title);
  const named = rows.map((row) => ({
    ...row,
    cells: [...frame.headers.map((_, at) => row.cells[at] ?? ''), name],
  }));
  return {
    ...frame,
    headers: frame.headers.toSpliced(width, 0, ['model']),
    table: { ...frame.table, rows: named },
  };
}

export function layoutOf(found: Frame, options: TableOptions, problems: Problems): Layout {
  const kept = { ...found, table: { ...found.table, rows: rowsWhere(found, options, problems) } };
  const frame = hasModelColumns(kept, options)
    ? transpose(kept, options)
    : options.model === undefined
      ? kept
      : withModel(kept, options.model);
  const given = columnsOf(frame, options);
  const columns = [...given, ...scoreFromCounts(given)];
  const headers = [...found.headers, ...frame.headers].flatMap((path) => [
    path.join(' / '),
    path.at(-1) ?? '',
  ]);
  return { frame, columns, details: attachDetails(columns), headers };
}

export function holdsScores({ columns }: Layout): boolean {
  return columns.some((column) => column.role === 'model') && columns.some(isScore);
}

/** Says what the table lacks to be one of scores. */
export function reportLack({ frame, columns }: Layout, problems: Problems): void {
  const place = { file: frame.table.file, line: frame.line };
  const seen = someOf(columns.map((column) => quote(labelOf(column))));
  if (frame.table.rows.length === 0 && frame.misfits.length === 0 && !frame.lines) {
    problems.error(
      'no-scores',
      place,
      'the table has a header and no rows of scores',
      'Add a row for each model.',
    );
  } else if (lacksHeader(columns) && !columns.some((column) => column.role === 'model')) {
    const remedy = 'Add a first row that says "model" and names each score.';
    problems.error('no-header', place, 'the table has no header: its first row holds figures', remedy);
  } else if (!columns.some((column) => column.role === 'model')) {
    const isDistinct = ({ profile: { kind, sample } }: Column) =>
      kind === 'text' && new Set(sample).size === frame.table.rows.length;
    const likely =
      columns.find(isDistinct) ?? columns.find((column) => column.reason === 'text') ?? columns[0];
    const named = mapEntry('columns', { [likely ? labelOf(likely) : '#1']: 'model' });
    const remedy = `Head that column "model", or put ${named} in the map; if each model has a column, ${mapEntry('modelsIn', 'columns')}; if the file is one model’s, ${mapEntry('model', '{file}')}.`;
    problems.error(
      'no-model-column',
      place,
      `no column is plainly that of the models' names, among ${seen}`,
      remedy,
    );
  } else if (frame.misfits.length === 0) {
    const likely = columns.find(
      ({ role, profile }) => role !== 'model' && (profile.kind === 'numbers' || profile.mixed),
    );
    const remedy = `If one does, put ${mapEntry('columns', { [likely ? labelOf(likely) : '#2']: 'score' })} in the map.`;
    problems.error('no-scores', place, `no column holds scores, among ${seen}`, remedy);
  }
}

/** Refuses score columns that cannot be told apart, and queries text columns that may be meant as scores. */
export function checkColumns({ frame, columns }: Layout, problems: Problems): void {
  const placeOf = (column: Column) => ({
    file: frame.table.file,
    line: frame.lines?.[column.index] ?? frame.line,
  });
  reportSuspectColumns(columns, placeOf, problems);
  const seen = new Set<string>();
  const isLone = columns.some(({ role }) => role === 'dimension') && columns.filter(isScore).length === 1;
  for (const column of columns) {
    const name = column.dimension ?? (column.path.includes('') ? '' : column.header);
    const position = `#${column.index + 1}`;
    if (isScore(column) && (seen.has(name) || (name === '' && !isLone))) {
      const kind = frame.lines ? 'row' : 'column';
      const message =
        name === '' ? `a ${kind} of scores has no name` : `two ${kind}s of scores are named ${quote(name)}`;
      const mapped = `, or put ${mapEntry('columns', { [position]: { dimension: 'NAME' } })} or ${mapEntry('columns', { [position]: 'ignore' })} in the map`;
      problems.error(
        'repeated-column',
        placeOf(column),
        message,
        `Give it a name of its own${frame.lines ? '' : mapped}.`,
      );
    }
    if (isScore(column)) seen.add(name);
    if (column.profile.mixed && column.reason === 'text' && column.role === 'ignore') {
      const remedy = `If it holds scores, put ${mapEntry('columns', { [labelOf(column)]: 'score' })} in the map; if not, "ignore".`;
      problems.warn(
        'mixed-column',
        placeOf(column),
        `${quote(labelOf(column))} has some numbers but mostly text, and is left out`,
        remedy,
      );
    }
  }
}

/** An object's keys are taken for models even where no name, outside or inside, shows that they are. */
export function guessedLayout({ frame, columns }: Layout, options: TableOptions): Diagnostic[] {
  const { keys, file, title = '' } = frame.table;
  const [model, ...others] = columns;
  if (!keys || options.modelsIn || model?.role !== 'model' || model.header !== '' || model.mapped) return [];
  const inner = others.flatMap(({ path }) => path.slice(0, 1));
  const isShown =
    modelHeaderRank(title) !== undefined ||
    modelLikeness(model.profile.sample) > modelLikeness(inner) ||
    !others.every(isScore) ||
    inner.some((name) => namesMeasure(name) || totalRank(name) !== undefined);
  if (isShown) return [];
  const message = `the outer keys (${someOf(model.profile.sample)}) are read as models, and the inner keys (${someOf(inner)}) as what they were scored on`;
  const remedy = `If it is the other way round, put ${mapEntry('modelsIn', 'columns')} in the map; if not, "rows".`;
  return [{ severity: 'warning', code: 'layout', place: { file, line: frame.line }, message, remedy }];
}

/** Warns of the map's columns that none of the tables has. */
export function reportUnknownColumns(
  names: Iterable<string>,
  headers: ReadonlySet<string>,
  problems: Problems,
): void {
  for (const name of names) {
    if (headers.has(name) || /\*|^#\d+$/.test(name)) continue;
    const remedy = `${didYouMean(name, headers)}Correct or remove it under "columns".`;
    problems.warn('map', undefined, `the map names a column ${quote(name)}, which no table has`, remedy);
  }
}

/** How each column was read, a line for each role. */
export function describeColumns({ columns, details }: Layout): string[] {
  const isLone = columns.filter(isScore).length === 1;
  const owners = new Map([...details].flatMap(([owner, owned]) => owned.map((detail) => [detail, owner])));
  const roleOf = (column: Column) => {
    const owner = owners.get(column);
    if (owner && !isLone) return `${column.role} of ${labelOf(owner)}`;
    return column.role === 'ignore' ? `left out (${column.reason})` : column.role;
  };
  const shown = columns.filter(
    ({ index, header, profile }) => index >= 0 && (header !== '' || profile.kind !== 'empty'),
  );
  return [...group(shown, roleOf)].map(([role, some]) => `${role}: ${some.map(labelOf).join(', ')}`);
}
