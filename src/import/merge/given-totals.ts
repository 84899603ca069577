import { group } from 'd3-array';
import type { ScoreRow } from '../../board/files/records.ts';
import type { LoadedRelease } from '../../board/loaded-release.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { subtree } from '../../scoring/outline.ts';
import type { MergedScores } from './scores.ts';

/**
 * Warns where an import gives a model's parts without its total: the total that the release has then
 * stays as it was, and one with no rule is not computed. `release` is as it was before the import.
 */
export function auditGivenTotals(
  release: LoadedRelease,
  scores: ScoreRow[],
  { replaced }: MergedScores,
  isRecomputed: boolean,
  problems: Problems,
): void {
  const given = group(
    scores,
    (row) => row.dimension,
    (row) => row.model,
  );
  const changed = replaced
    .filter(({ before, after }) => before.score !== after.score && after.measure === undefined)
    .map(({ after }) => after);
  for (const total of release.outline.all) {
    const known = release.scores.get(total.id);
    if (!known?.size || total.children.length === 0) continue;
    const parts = new Set(subtree(total).map(({ id }) => id));
    const byModel = (rows: ScoreRow[]) =>
      group(
        rows.filter(({ model, dimension }) => parts.has(dimension) && !given.get(total.id)?.has(model)),
        (row) => row.model,
      );
    for (const [model, [first]] of byModel(isRecomputed ? [] : changed)) {
      const old = known.get(model);
      // An inherited total is refused as stale when the release is loaded.
      if (!old?.place.file.startsWith(`${release.info.path}/`)) continue;
      const message = `${quote(model)} keeps its total ${old.score} on ${quote(total.id)}, though a part of it has changed`;
      problems.warn(
        'stale-total',
        first?.place,
        message,
        'If the total has changed too, import it, or add --recompute.',
      );
    }
    if (total !== release.outline.headline || total.aggregate !== undefined) continue;
    for (const [model, rows] of byModel(scores)) {
      const has = ({ id }: { id: string }) => rows.some(({ dimension }) => dimension === id);
      if (known.has(model) || !total.children.every(has)) continue;
      const message = `${quote(model)} has every part of ${quote(total.id)} but no figure for it, so it takes no rank there`;
      problems.warn(
        'no-total',
        rows[0]?.place,
        message,
        'Import its total, or state the rule with "aggregate" in dimensions.json.',
      );
    }
  }
}
