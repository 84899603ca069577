import type { ScoreRow } from '../../board/files/records.ts';
import type { LoadedRelease } from '../../board/loaded-release.ts';
import { quote, quoteSome } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { detailChanges, RUN_DETAILS, type DetailChange } from '../../scoring/details.ts';
import { extrasOf } from '../../scoring/entries.ts';
import { significant } from '../../scoring/figure.ts';
import { inMeasure } from '../../scoring/measures.ts';
import { onScale } from '../../scoring/outline.ts';

const SHOWN = 20;

function recordOf({ scores, measures }: LoadedRelease, { dimension, model, measure }: ScoreRow) {
  return (measure === undefined ? scores : measures?.get(measure))?.get(dimension)?.get(model);
}

/** A row's score, which its counts may stand for. */
function scoreOf(
  release: LoadedRelease,
  { score, correct, n, dimension, measure }: ScoreRow,
): number | undefined {
  const known = inMeasure(release, measure).outline.byId.get(dimension);
  const asked = n ?? known?.questions;
  if (score !== undefined || correct === undefined || !known || !asked) return score;
  return significant(onScale(correct / asked, known.metric));
}

/**
 * The same score, or a correction of it, is of the same run, and keeps what was known of that run. Any other
 * score is another run, whose time and cost are unknown. `release` is as it was before the import.
 */
export function withKnownDetails(release: LoadedRelease, rows: ScoreRow[]): ScoreRow[] {
  return rows.map((row) => {
    const old = recordOf(release, row);
    if (!old || (release.info.corrects === undefined && old.score !== scoreOf(release, row))) return row;
    const kept = [...RUN_DETAILS, 'selfReported' as const].filter(
      (key) => row[key] === undefined && old[key] !== undefined,
    );
    const extra = old.values ? { ...extrasOf(old.values), ...row.extra } : row.extra;
    return { ...row, ...Object.fromEntries(kept.map((key) => [key, old[key]])), extra };
  });
}

/** Tells what the rows do to the scores that the release has or inherits, and warns of details that are lost. */
export function describeReplacements(release: LoadedRelease, rows: ScoreRow[], problems: Problems): string[] {
  const known = rows.flatMap((row) => {
    const old = recordOf(release, row);
    return old ? { row, from: old.score, to: scoreOf(release, row), details: detailChanges(old, row) } : [];
  });
  const replaced = known.filter(({ from, to, details }) => from !== to || details.length > 0);
  const isLost = ({ detail, to }: DetailChange) => to === null && detail !== 'n';
  const losing = replaced.filter(({ details }) => details.some(isLost));
  if (losing[0]) {
    const lost = new Set(
      losing.flatMap(({ details }) => details.filter(isLost).map(({ detail }) => quote(detail))),
    );
    problems.warn(
      'lost-details',
      losing[0].row.place,
      `the new scores of ${quoteSome([...new Set(losing.map(({ row }) => row.model))])} have no ${[...lost].join(', ')}, and the old runs’ are dropped`,
      'Give these columns too. A release that --corrects another keeps them.',
    );
  }
  const lines = replaced.slice(0, SHOWN).map(({ row, from, to, details }) => {
    const others = details.map((each) => `${each.detail} ${each.from ?? 'none'} → ${each.to ?? 'none'}`);
    return `  ${row.model} on ${row.dimension}${row.measure ? ` (${row.measure})` : ''}: ${[...(from === to ? [] : [`${from} → ${to ?? '?'}`]), ...others].join(', ')}`;
  });
  const sizeOf = (key: 'model' | 'dimension') => new Set(rows.map((row) => row[key])).size;
  return [
    `Scores: ${rows.length} (${rows.length - known.length} new, ${replaced.length} replaced); models: ${sizeOf('model')}; dimensions: ${sizeOf('dimension')}.`,
    ...lines,
    ...(replaced.length > SHOWN ? [`  … and ${replaced.length - SHOWN} more`] : []),
  ];
}
