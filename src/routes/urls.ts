import { switchedMeasure } from '../scoring/measures.ts';
import type { Dimension } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';
import { slug } from './slug.ts';

export type Pinnable = Pick<Release, 'id' | 'pin'>;

/** Whether a release has a pinned page for the dimension itself. */
export function hasPinnedPage({ pin }: Pinnable, dimension: Dimension): boolean {
  if (pin === 'all' || !dimension.parent || dimension.children.length > 0) return true;
  // Its parent's page can show it only in a measure that the parent has a page for.
  return ![undefined, switchedMeasure(dimension.parent)].includes(switchedMeasure(dimension));
}

function measureFolder(dimension: Dimension): string {
  const measure = switchedMeasure(dimension);
  return measure === undefined ? '' : `${slug(measure)}/`;
}

/** Pages, relative to a language's root. */
export const pagePath = {
  dimension: (id: string) => `d/${slug(id)}/`,
  /** The dimension's page for the measure that it is in. */
  ranking: (dimension: Dimension): string => pagePath.dimension(dimension.id) + measureFolder(dimension),
  model: (name: string) => `m/${slug(name)}/`,
  release: (id: string) => `v/${slug(id)}/`,
  changes: (id: string) => `changelog/${slug(id)}/`,
  sortedBy: (parent: string, id: string, folder = '') =>
    `d/${slug(parent)}/${folder}?sort=${encodeURIComponent(id)}`,
  /** Where a release pins only groups, a leaf is its parent's page sorted by its column. */
  pinned(release: Pinnable, dimension: Dimension): string {
    const { id, parent } = dimension;
    const inside =
      !parent || hasPinnedPage(release, dimension)
        ? pagePath.ranking(dimension)
        : pagePath.sortedBy(parent.id, id, measureFolder(dimension));
    return pagePath.release(release.id) + inside;
  },
  failures: (release: string, dimension: string, model: string) =>
    `failures/?${new URLSearchParams({ release, dimension, model })}`,
};

/** Files, relative to the base path. Those under `data/` serve the pages and are no public contract. */
export const filePath = {
  release: (id: string) => `api/v1/releases/${slug(id)}.json`,
  releases: 'api/v1/releases.json',
  dimensions: 'api/v1/dimensions.json',
  models: 'api/v1/models.json',
  latestCsv: 'api/v1/latest.csv',
  schema: (name: string) => `api/v1/schemas/${name}.json`,
  embed: 'api/v1/embed.js',
  badge: (model: string) => `api/v1/badges/${slug(model)}.svg`,
  embedIndex: (release?: string) => (release ? `data/embed/${slug(release)}.json` : 'data/embed.json'),
  settings: 'data/settings.json',
  emblems: (release: string, type: 'css' | 'json') => `data/emblems/${slug(release)}.${type}`,
  registers: 'data/registers.json',
  pinyin: 'data/pinyin.json',
  versions: 'data/versions.json',
};

export function rowAnchor(model: string): string {
  return `m-${slug(model)}`;
}

/** A language's root, relative to the base path. */
export function languageRoot(language: string, languages: readonly string[]): string {
  return language === languages[0] ? '' : `${language}/`;
}

/** A maintainer's URL, if it is one that a page may link: http or https. */
export function webUrl(url: string | undefined): string | undefined {
  if (url === undefined || !/^https?:\/\//i.test(url)) return undefined;
  // Safari 16.4 has no `URL.canParse`.
  try {
    return new URL(url).href;
  } catch {
    return undefined;
  }
}

/** As `webUrl`, but mail addresses and the site's own paths (resolved under `base`) are links too. */
export function linkUrl(url: string, base: string): string | undefined {
  if (/^mailto:/i.test(url)) return url;
  return /^\/(?![/\\])[^\s\\]*$/.test(url) ? base + url.slice(1) : webUrl(url);
}

/** A file of the board's static/ folder, relative to the base path. */
export function staticPath(name: string): string {
  return name.split('/').map(encodeURIComponent).join('/');
}
