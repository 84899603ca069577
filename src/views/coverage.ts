import { group, sort } from 'd3-array';
import type { Translator } from '../i18n/translator.ts';
import { hasPinnedPage } from '../routes/urls.ts';
import type { Coverage } from '../scoring/coverage.ts';
import { lineage, type Dimension } from '../scoring/outline.ts';
import type { ReleaseView } from './ranking.ts';

export const STATES = ['measured', 'partial', 'empty', 'todo'] as const;

/** The counts behind a dimension's state. */
function extentOf(coverage: Coverage, t: Translator): string {
  const { state, models, roster, measured, children, todos } = coverage;
  const clauses = [
    children > 0 &&
      state !== 'todo' &&
      (measured === 0 && models > 0
        ? t('coverage.totalOnly')
        : t('coverage.parts', { measured, count: children })),
    todos > 0 && t('coverage.todos', { count: todos }),
    models > 0 &&
      (models < roster
        ? t('state.models', { models, count: roster })
        : t('coverage.models', { count: models })),
  ];
  return t.sentences(clauses.map((clause) => clause || undefined));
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

export interface CoverageNode {
  dimension: Dimension;
  state: Coverage['state'];
  parts: CoverageNode[];
}

/** The rows as trees. Tests come before the groups beside them, so that they share one line of the map. */
export function coverageMap(rows: ReturnType<typeof coverageRows>): CoverageNode[] {
  const byParent = group(rows, ({ dimension }) => dimension.parent);
  const under = (parent: Dimension | undefined): CoverageNode[] =>
    (byParent.get(parent) ?? []).map(({ dimension, state }) => ({
      dimension,
      state,
      parts: sort(under(dimension), ({ parts }) => parts.length > 0),
    }));
  return under(undefined);
}
