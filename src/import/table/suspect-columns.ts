import { median } from 'd3-array';
import { quote, type Place } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { readFigure } from '../../tables/number.ts';
import { mapEntry } from '../options.ts';
import type { Column } from './column.ts';
import { isScore, labelOf, namesEntrant } from './columns.ts';

interface Suspicion {
  code: string;
  message: string;
  remedy: string;
}

const figuresOf = ({ profile }: Column) =>
  profile.sample.map((cell) => readFigure(cell)).filter((figure) => typeof figure !== 'string');
const typical = (column: Column) => median(figuresOf(column), ({ value }) => value) ?? NaN;

/** Benchmarks are also called "Date", "Time" or "Scene Change". */
function leftOutScore(column: Column, columns: Column[]): Suspicion | undefined {
  const { role, mapped, profile, reason, index } = column;
  if (role !== 'ignore' || mapped || profile.kind !== 'numbers' || profile.whole) return undefined;
  if (reason?.includes('not plainly')) return undefined;
  const isLike = (other?: Column) =>
    other !== undefined &&
    other.profile.unit === profile.unit &&
    Math.abs(Math.log2(typical(column) / typical(other))) < 0.75;
  if (![columns.slice(0, index).findLast(isScore), columns.slice(index).find(isScore)].some(isLike))
    return undefined;
  return {
    code: 'left-out-column',
    message: `${quote(labelOf(column))} is left out (${reason}), but its figures look like the scores beside it`,
    remedy: `If it holds scores, put ${mapEntry('columns', { [labelOf(column)]: 'score' })} in the map; if not, "ignore".`,
  };
}

function placeholder(column: Column): Suspicion | undefined {
  const found =
    isScore(column) && column.profile.sample.find((cell) => /^-(?:1|100|9{2,4})(?:\.0+)?$/.test(cell));
  if (!found || column.mapped) return undefined;
  if (figuresOf(column).some(({ value }) => value < 0 && value !== Number(found))) return undefined;
  return {
    code: 'placeholder',
    message: `${found} is the only negative figure in ${quote(labelOf(column))}, and is ranked as a score`,
    remedy: `If it means "not run", put ${mapEntry('missing', [found])} in the map; if not, ${mapEntry('columns', { [labelOf(column)]: 'score' })}.`,
  };
}

function twoFigures(column: Column): Suspicion | undefined {
  const found = isScore(column) && column.profile.sample.find((cell) => /^\d+ ?\([\d.]+ ?%\)$/.test(cell));
  if (!found || column.mapped) return undefined;
  return {
    code: 'two-figures',
    message: `${quote(found)} is read as the count, not the percentage`,
    remedy: `Write the percentage first, or confirm the count with ${mapEntry('columns', { [labelOf(column)]: 'score' })} in the map.`,
  };
}

/** An agent's score is not that of the model inside it. */
function leftOutEntrant(column: Column, columns: Column[]): Suspicion | undefined {
  if (column.role !== 'ignore' || column.mapped || !namesEntrant(column)) return undefined;
  const model = columns.find(({ role }) => role === 'model');
  if (!model || column.index > model.index || new Set(column.profile.sample).size < 2) return undefined;
  return {
    code: 'left-out-column',
    message: `${quote(labelOf(column))} is left out, so each score is credited to its ${quote(labelOf(model))} alone`,
    remedy: `To name both, put ${mapEntry('columns', { [labelOf(column)]: 'model', [labelOf(model)]: 'model' })} in the map; otherwise ${mapEntry('columns', { [labelOf(column)]: 'ignore' })}.`,
  };
}

/** Warns where a column has been read in the usual way, but its cells suggest another. */
export function reportSuspectColumns(
  columns: Column[],
  placeOf: (column: Column) => Place,
  problems: Problems,
): void {
  for (const column of columns) {
    for (const find of [leftOutScore, placeholder, twoFigures, leftOutEntrant]) {
      const suspicion = find(column, columns);
      if (suspicion) problems.warn(suspicion.code, placeOf(column), suspicion.message, suspicion.remedy);
    }
  }
}
