import { formatFigure } from '../i18n/numbers.ts';
import type { Translator } from '../i18n/translator.ts';
import { withCaveats } from './caveats.ts';
import { titleOf } from './measures.ts';
import { resultsAmong, type ModelView } from './model.ts';

/**
 * What a model's badge says: its rank and score in the latest release's first track that ranks it. A README
 * keeps the badge after the model has lost its rank, and so it then says why there is none.
 */
export function badgeText(
  modelView: ModelView,
  latest: { id: string; sealed: boolean },
  t: Translator,
): { message: string; ranked: boolean } {
  const [result] = [modelView, ...modelView.elsewhere]
    .filter(({ current }) => current)
    .flatMap((figures) => resultsAmong(figures, figures.release.outline().tracks));
  if (!result) {
    const { removed } = modelView;
    const message = removed
      ? t('badge.removed', { release: removed.release })
      : `${t('changes.noTotal')} · ${latest.id}`;
    return { message, ranked: false };
  }
  const { node, rank, of, score, decimals, caveats } = result;
  const parts = [
    (node.measure ?? modelView.release.outline().tracks.length > 1) && titleOf(node, t),
    rank === null ? t('mark.baseline') : t('badge.rank', { rank, count: of }),
    // A note can run to several sentences.
    withCaveats(formatFigure(score, decimals), caveats && { ...caveats, notes: [] }, t),
    caveats?.notes?.length && t('badge.noted'),
    latest.id,
    !latest.sealed && t('badge.unsealed'),
  ];
  return { message: parts.filter(Boolean).join(' · '), ranked: rank !== null };
}
