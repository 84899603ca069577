import type { Dimension } from '../scoring/outline.ts';
import { MOVED_OVERVIEW } from './overview.ts';
import { slug } from './slug.ts';
import { pagePath, type Pinnable } from './urls.ts';

/** Pages that their script draws for whichever release the URL names. */
const ANY_RELEASE = ['choose/', 'compare/', 'insights/', 'failures/'];

export function showsAnyRelease(path: string): boolean {
  return ANY_RELEASE.includes(path);
}

/** The release that a page at `path` is pinned to, given the one that it shows. */
export function keptAt(path: string, release: string): string | undefined {
  return path.startsWith(pagePath.release(release)) || path === pagePath.changes(release)
    ? release
    : undefined;
}

const pagesByRelease = new Map<string, Map<string, string>>();

function keptPages(release: string): Map<string, string> {
  const home = pagePath.release(release);
  const pages =
    pagesByRelease.get(release) ??
    new Map([
      ['', home],
      [MOVED_OVERVIEW, home],
      ['models/', `${home}m/`],
      ['coverage/', `${home}coverage/`],
      ['search/', `${home}search/`],
      ['changelog/', pagePath.changes(release)],
      // These are about every release, as their names say.
      ['v/', 'v/'],
      ['feed.xml', 'feed.xml'],
      ...ANY_RELEASE.map((page): [string, string] => [page, `${page}?${new URLSearchParams({ release })}`]),
    ]);
  pagesByRelease.set(release, pages);
  return pages;
}

/**
 * Where links lead, relative to a language's root, for a reader who is in the release `kept`. Without one
 * they lead to the pages that follow the latest release.
 */
export function pathsIn(kept: string | undefined) {
  const pages = kept === undefined ? undefined : keptPages(kept);
  const page = (latest: string) => pages?.get(latest) ?? latest;
  return {
    kept,
    /** A page by its usual path, such as `coverage/`. */
    page,
    /** Whether the release has no such page, so that a link to it must say that it leaves. */
    leaves: (latest: string) => pages !== undefined && !pages.has(latest),
    /** A release has one page for all its models, since a page for each would outgrow a free host. */
    model: (name: string) => (pages ? `${page('models/')}?${slug(name)}` : pagePath.model(name)),
    dimension: (release: Pinnable, dimension: Dimension) =>
      pages ? pagePath.pinned(release, dimension) : pagePath.ranking(dimension),
  };
}

export type Paths = ReturnType<typeof pathsIn>;

/** A link from one page of a release to another. It is the same in every release, and short. */
export function relativeWithin(release: string, from: string, to: string): string {
  const start = pagePath.release(release).length;
  return to.startsWith(`${from}?`)
    ? to.slice(from.length)
    : from.slice(start).replace(/[^/]+/g, '..') + to.slice(start);
}
