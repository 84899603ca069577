import type { Role, TableOptions } from '../../../schemas/map.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import { spelledOut } from '../apply/columns.ts';
import { keysOf, placeOf, type Frame } from '../apply/frame.ts';
import { byModel, rowNames } from '../apply/shape.ts';
import { columnEntryFor } from '../options.ts';
import { someOf } from '../tools/paths.ts';
import { directionOf } from './direction-words.ts';
import { hintOf } from './header-roles.ts';
import { profileOf } from './profile.ts';
import type { Proposal } from './proposal.ts';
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

/** "PPL", "Size" and "Speed" would head columns, if the models had the rows. */
const areHeaders = (labels: string[]) =>
  labels.some(directionOf) &&
  labels.filter((label) => directionOf(label) ?? hintOf(label, true)).length * 4 >= labels.length * 3;

/** Whether each model has a column, as in a paper's table with a benchmark on each row. */
export function hasModelColumns(frame: Frame, options: TableOptions): boolean {
  if (options.modelsIn) return options.modelsIn === 'columns';
  const entries = Object.values(options.columns ?? {});
  if (entries.some((entry) => spelledOut(entry).role === 'model')) return false;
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
  // After another column of names, "Dataset" only describes the row.
  const hasOwnNames = (column: number) =>
    leaves[column] !== '' &&
    !namesDimension(leaves[column] ?? '') &&
    !mayNameDimension(leaves[column] ?? '') &&
    profileOf(frame, column, options).kind === 'text';
  if (
    across < 0.5 &&
    leaves.slice(0, Math.max(leaves.findIndex(namesDimension), 0)).some((_, column) => hasOwnNames(column))
  )
    return false;
  const saysDimension = leaves.some(namesDimension) || mayNameDimension(corner);
  if (saysDimension)
    return down < 0.5 && !others.some((header) => /^(?:score|value|得分|分数)$/i.test(header));
  return (across - down >= 0.5 || areHeaders(labels)) && across >= 0 && down <= 0;
}

function roleAcross(frame: Frame, column: number, options: TableOptions): Role {
  const [leaf, { kind, whole }] = [leafOf(frame, column), profileOf(frame, column, options)];
  const hint = modelLikeness([leaf]) > 0 ? undefined : hintOf(leaf, whole);
  if (hint || kind === 'empty' || (kind === 'numbers' && leaf.startsWith('#'))) return 'ignore';
  if (namesDimension(leaf) || mayNameDimension(leaf) || (column === 0 && kind === 'text')) return 'dimension';
  const hasFigure = frame.table.rows.some((row) => /^\d+\.\d+$/.test(row.cells[column] ?? ''));
  return kind === 'numbers' || modelLikeness([leaf]) > 0 || hasFigure ? 'score' : 'ignore';
}

/** A long list of things that are no known tests, under a header of its own, may be what is compared. */
function askAboutCorner(frame: Frame, proposal: Proposal): void {
  const [corner, labels] = [leafOf(frame, 0), frame.table.rows.map(({ cells }) => cells[0] ?? '')];
  const leaves = frame.headers.map((_, column) => leafOf(frame, column));
  if (proposal.options.modelsIn || corner === '' || labels.length <= leaves.length * 2) return;
  if (leaves.some(namesDimension) || mayNameDimension(corner) || modelLikeness(labels) < 0) return;
  const message = `each column is read as a model, and ${quote(corner)} (${someOf(labels)}) as what it was scored on`;
  proposal.ask(placeOf(frame), message, [
    { when: `${quote(corner)} names what is ranked`, entries: { modelsIn: 'rows' } },
    { when: 'each model has a column', entries: { modelsIn: 'columns' } },
  ]);
}

/** Says which columns are models and which name the rows, and gives the table with a row for each model. */
export function suggestTransposed(frame: Frame, proposal: Proposal): Frame {
  const [{ options, map }, { rows }, keys] = [proposal, frame.table, keysOf(frame)];
  const roles = frame.headers.map((path, column) => {
    const [entry, choice] = [columnEntryFor(options, path, column), `columns.${keys[column]}`];
    const role = entry ? spelledOut(entry).role : roleAcross(frame, column, options);
    proposal.basis.set(
      choice,
      entry ? proposal.basisOfGiven(choice) : { from: role === 'ignore' ? 'default' : 'structure' },
    );
    return role;
  });
  const isMetric = (column: number) => namesMetric(leafOf(frame, column));
  const labels = roles.flatMap((role, column) => (role === 'dimension' && !isMetric(column) ? [column] : []));
  // A metric is part of a row's name only where the name would otherwise repeat.
  const isBrief =
    labels.length > 0 && new Set(rowNames(rows, labels).map((path) => path.join('\n'))).size === rows.length;
  map.columns = Object.fromEntries(
    keys.map((key, column) => [key, isBrief && isMetric(column) ? 'ignore' : (roles[column] ?? 'ignore')]),
  );
  askAboutCorner(frame, proposal);
  const metric = keys.findIndex((_, column) => isMetric(column));
  const units = metric < 0 ? undefined : ['', ...rows.map(({ cells }) => cells[metric] ?? '')];
  return { ...byModel(frame, map), units, corner: leafOf(frame, 0) };
}
