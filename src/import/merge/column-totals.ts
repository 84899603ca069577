import { mean, rollup } from 'd3-array';
import type { DimensionNode } from '../../../schemas/dimensions.ts';
import type { ScoreRow } from '../../board/files/records.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { formatFigure } from '../../i18n/numbers.ts';
import { halfUnit, within } from '../../scoring/figure.ts';
import type { Reading } from '../reading.ts';
import { totalRank } from '../suggest/vocabulary.ts';
import { nodesOf } from '../trees.ts';

/** Most totals are taken for a plain mean if they miss it by less than this share of their size. */
const CLOSE = 0.01;
/** A total is queried if it misses by this many times the usual gap. */
const FAR = 8;

interface Gap {
  row: ScoreRow;
  mean: number;
  size: number;
}

function gapsOf({ id, children = [] }: DimensionNode, grid: Map<string, Map<string, ScoreRow>>): Gap[] {
  const columns = children.map((child) => grid.get(child.id));
  const gaps = [...(grid.get(id)?.values() ?? [])].flatMap((row) => {
    const parts = columns.map((column) => column?.get(row.model)?.score);
    const found = parts.includes(undefined) ? undefined : mean(parts);
    return found === undefined || row.score === undefined
      ? []
      : [{ row, mean: found, size: Math.abs(row.score - found) }];
  });
  return gaps.sort((a, b) => b.size - a.size);
}

/**
 * Holds a table's total against the plain mean of its other columns, where the board states no rule.
 * A table that is weighted or pooled misses the mean throughout, and is left alone.
 */
export function auditColumnTotals(
  reading: Reading,
  hasRule: (id: string) => boolean,
  problems: Problems,
): void {
  const totals = nodesOf(reading.trees).filter(
    ({ id, children = [], metric, aggregate }) =>
      children.length > 1 && !metric?.name && !aggregate && !hasRule(id),
  );
  if (totals.length === 0 || reading.wholeTrees) return;
  const byModel = (rows: ScoreRow[]) =>
    rows.reduce((all, row) => all.set(row.model, row), new Map<string, ScoreRow>());
  const grid = rollup(reading.scores, byModel, (row) => row.dimension);
  for (const total of totals) {
    const gaps = gapsOf(total, grid);
    const half = ({ metric }: DimensionNode) => halfUnit(metric?.decimals ?? 1);
    const rounding = half(total) + (mean(total.children ?? [], half) ?? 0);
    const usual = gaps[Math.floor(gaps.length / 2)];
    if (!usual) continue;
    const isMean = within(usual.size, 0, Math.max(rounding, Math.abs(usual.mean) * CLOSE));
    const allowance = within(usual.size, 0, rounding) ? rounding : usual.size * FAR;
    const queried = isMean
      ? gaps.filter(({ size }) => !within(size, 0, allowance))
      : totalRank(total.id) === 1
        ? gaps.slice(0, 1)
        : [];
    for (const { row, mean: found, size } of queried) {
      const shown = (value: number) => formatFigure(value, Math.max(2, total.metric?.decimals ?? 0));
      const others = isMean ? '' : ', and most other rows are off too';
      const message = `${quote(row.model)} has ${row.score} on ${quote(total.id)}, but the plain mean of its parts is ${shown(found)}: off by ${shown(size)}${others}`;
      problems.warn(
        'total',
        row.place,
        message,
        'Check the total and its parts, or state its rule with "aggregate" and "weight" in dimensions.json.',
      );
    }
  }
}
