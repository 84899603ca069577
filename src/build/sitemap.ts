import { escapeXml } from '../export/xml.ts';
import type { Address } from './address.ts';
import type { Output } from './output.ts';

/** The protocol's limit for one file. */
const MOST = 50_000;
const XML_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n';
const NAMESPACE = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';

/** A sitemap of the pages among `paths`. It needs absolute URLs, so a board without `site` has none. */
export function sitemapOutputs({ origin, base }: Address, paths: Iterable<string>): Output[] {
  if (!origin) return [];
  const file = (path: string, list: string, item: string, locations: string[]): Output => {
    const items = locations.map(
      (location) => `<${item}><loc>${escapeXml(origin + base + location)}</loc></${item}>\n`,
    );
    return { path, content: () => `${XML_DECLARATION}<${list} ${NAMESPACE}>\n${items.join('')}</${list}>\n` };
  };
  const pages = [...paths]
    .filter((path) => /(^|\/)index\.html$/.test(path))
    .map((path) => path.replace(/index\.html$/, ''))
    .sort();
  if (pages.length <= MOST) return [file('sitemap.xml', 'urlset', 'url', pages)];
  const parts = Array.from({ length: Math.ceil(pages.length / MOST) }, (_, index) =>
    file(`sitemap-${index + 1}.xml`, 'urlset', 'url', pages.slice(index * MOST, (index + 1) * MOST)),
  );
  const names = parts.map(({ path }) => path);
  return [...parts, file('sitemap.xml', 'sitemapindex', 'sitemap', names)];
}
