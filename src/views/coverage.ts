import type { Translator } from '../i18n/translator.ts';
import { hasPinnedPage } from '../routes/urls.ts';
import type { Coverage } from '../scoring/coverage.ts';
import { lineage } from '../scoring/outline.ts';
import { describeChildren } from './coverage-badge.ts';
import type { ReleaseView } from './ranking.ts';

export const STATES = ['measured', 'partial', 'empty', 'todo'] as const;

/** The counts behind a dimension's state. */
function extentOf(coverage: Coverage, t: Translator): string {
  const { state, models, roster, children, todos } = coverage;
  const clauses = [
    children > 0 && state !== 'todo' && describeChildren(coverage, t),
    todos > 0 && t('state.todos', { count: todos }),
    models > 0 &&
      (models < roster
        ? t('state.models', { models, count: roster })
        : t('changes.models', { count: models })),
  ];
  return clauses.filter(Boolean).join(' · ');
}

export function coverageRows({ release, coverage }: ReleaseView, t: Translator) {
  return release.outline.all.flatMap((dimension) => {
    const own = coverage.get(dimension.id);
    const above = lineage(dimension).slice(0, -1);
    const trail = above
      .slice(-2)
      .map(({ title }) => t.text(title))
      .join(' › ');
    return own ? [{ dimension, state: own.state, depth: above.length, trail, extent: extentOf(own, t) }] : [];
  });
}

/** A release that pins only groups must stay small, so its pinned page leaves out the leaves that lack nothing. */
export function listedRows(rows: ReturnType<typeof coverageRows>, { release }: ReleaseView, pinned: boolean) {
  return rows.filter(
    ({ dimension, state }) => !pinned || state !== 'measured' || hasPinnedPage(release, dimension),
  );
}
