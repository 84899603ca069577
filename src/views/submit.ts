import { subtree, type Dimension } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';
import { rankingOf } from '../scoring/standings.ts';
import { toSpreadsheet } from '../tables/write-csv.ts';

/** The dimensions that take a figure of their own: leaves, and totals that no rule works out. */
export function submittable(release: Release): Dimension[] {
  return subtree(release.outline.headline).filter(
    (dimension) => !dimension.todo && rankingOf(release, dimension).rule === 'given',
  );
}

/** Whether every figure of the headline is a rating, so that it has votes and no questions. */
export function isRated(release: Release): boolean {
  const given = submittable(release);
  return given.length > 0 && given.every(({ metric }) => metric.rating);
}

export function templateCsv(release: Release): string {
  const rows = submittable(release).map(({ id }) => ['', id, '', '', true]);
  return toSpreadsheet([['model', 'dimension', 'score', 'n', 'selfReported'], ...rows]);
}
