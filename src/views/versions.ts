import type { ReleaseInfo } from '../board/releases.ts';
import { hasPinnedPage, pagePath } from '../routes/urls.ts';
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

/** A ranking page in another release, and what of it that release cannot show. No dimension is the overview. */
export function samePageIn(
  { releases, trees }: Versions,
  target: Versions['releases'][number],
  page: { release: string; dimension: string | undefined; query: string },
): { path: string; lost?: 'noDimension' | 'noSort' } {
  const find = (tree: number | undefined, id: unknown) => trees[tree ?? -1]?.find(([each]) => each === id);
  const query = new URLSearchParams(page.query);
  const sort = query.get('sort');
  const [id, parent] = find(target.tree, page.dimension) ?? [];
  const gone = page.dimension !== undefined && id === undefined;
  const columnGone =
    find(releases.find((each) => each.id === page.release)?.tree, sort) && !find(target.tree, sort);
  // A leaf with no page of its own is its parent's page sorted by it, which leaves no room for another order.
  const unsorted = gone || columnGone || parent !== undefined;
  for (const name of ['cite', ...(unsorted ? ['sort', 'order'] : [])]) query.delete(name);
  if (id !== undefined && parent !== undefined) query.set('sort', id);
  const inside = id === undefined ? '' : pagePath.dimension(parent ?? id);
  return {
    path: pagePath.release(target.id) + inside + (String(query) && `?${query}`),
    lost: gone ? 'noDimension' : unsorted && sort ? 'noSort' : undefined,
  };
}
