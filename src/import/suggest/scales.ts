import { max } from 'd3-array';
import { isPrinted } from '../../tables/table.ts';
import type { Figures } from '../apply/index.ts';
import type { Series } from '../apply/series.ts';
import { boardName, dimensionEntry } from '../options.ts';
import { looksLikeShares } from '../scales.ts';
import type { Outline } from './outline.ts';
import type { Proposal } from './proposal.ts';
import { measureOf, namesCoefficient } from './vocabulary.ts';

/**
 * Keeps as they are the figures from 0 to 1 that are another measure than those on 0–100 beside them.
 * The others may be percentages that were written as shares, and are refused.
 */
export function suggestScales({ frame, series }: Figures, { ids }: Outline, proposal: Proposal): void {
  const { options, map } = proposal;
  const namesOf = ({ path, column }: Series) => [...path, ...column.path, frame.units?.[column.index] ?? ''];
  const measureIn = (one: Series) => namesOf(one).map(measureOf).findLast(Boolean);
  const shares = series.filter(({ rows, percents }) => percents === 0 && looksLikeShares(rows));
  if (shares.length === 0) return;
  const large = series.filter(({ rows }) => (max(rows, ({ score }) => score) ?? 0) > 10);
  const measures = new Set(large.map(measureIn));
  const isOwnMeasure = (one: Series) => measureIn(one) !== undefined && !measures.has(measureIn(one));
  const isMarked = (one: Series) => one.percents > 0 || /%|pct|percent/i.test(one.column.header);
  const isMeant =
    large.length > 0 && (isPrinted(frame.table) || large.every(isMarked) || shares.some(isOwnMeasure));
  for (const one of shares) {
    const id = ids.get(one) ?? '';
    const entry = dimensionEntry(id, map);
    const isOpen =
      (entry.scale ?? map.scale) === undefined && !proposal.known(boardName(id, options, frame.table));
    if (!isOpen || !(isMeant || namesOf(one).some(namesCoefficient))) continue;
    map.dimensions = { ...map.dimensions, [id]: { ...entry, scale: 1 } };
    proposal.basis.set(`scale.${id}`, { from: 'file', why: 'such a measure runs up to 1' });
  }
}
