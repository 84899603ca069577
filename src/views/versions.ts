import type { ReleaseInfo } from '../board/releases.ts';
import { hasPinnedPage } from '../routes/urls.ts';
import { outlineOf } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';

/** What the version menu needs to find a page in every release. */
export interface Versions {
  releases: { id: string; date: string; tree: number }[];
  /** Each dimension, with its parent where it has no pinned page of its own. Releases share equal lists. */
  trees: [dimension: string, parent?: string][][];
}

export function versionsOf(releases: readonly { info: ReleaseInfo; pin: Release['pin'] }[]): Versions {
  const known = new Map<string, number>();
  const trees: Versions['trees'] = [];
  const listed = releases.map(({ info: { id, date, nodes }, pin }) => {
    const places = outlineOf(nodes).all.map((dimension): [string, string?] =>
      hasPinnedPage({ id, pin }, dimension) ? [dimension.id] : [dimension.id, dimension.parent?.id],
    );
    const key = JSON.stringify(places);
    const tree = known.get(key) ?? trees.push(places) - 1;
    known.set(key, tree);
    return { id, date, tree };
  });
  return { releases: listed, trees };
}
