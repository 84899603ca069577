import { DomUtils, parseDocument, Parser } from 'htmlparser2';
import { readFiles } from './files.ts';

/** The elements of a document in order, each as `{ name, attributes, text }`; `text` is its own leading text. */
export function elementsOf(markup, xmlMode = false) {
  const elements = [];
  let open;
  const handlers = {
    onopentag: (name, attributes) => elements.push((open = { name, attributes, text: '' })),
    ontext: (text) => open && (open.text += text),
    onclosetag: () => (open = undefined),
  };
  new Parser(handlers, { xmlMode }).end(String(markup));
  return elements;
}

function linksIn({ name, attributes, text }) {
  if (name === 'loc') return [text];
  if (name === 'content') return elementsOf(text).flatMap(linksIn);
  const refresh =
    attributes['http-equiv'] === 'refresh' ? /url=(.*)/.exec(attributes.content)?.[1] : undefined;
  return [attributes.href, attributes.src, attributes.action, refresh].filter((link) => link !== undefined);
}

/** Follows every link of a built site's pages, feeds and sitemap. `home` is the URL that it was built for. */
export function crawl(folder, home) {
  const files = new Map(
    Object.entries(readFiles(folder)).map(([name, bytes]) => [name.replaceAll('\\', '/'), bytes]),
  );
  const documents = [...files]
    .filter(([name]) => /\.(html|xml)$/.test(name))
    .map(([name, bytes]) => [name, elementsOf(bytes, name.endsWith('.xml'))]);
  const ids = new Map(
    documents.map(([name, elements]) => [name, new Set(elements.map(({ attributes }) => attributes.id))]),
  );
  const isAlive = (url) => {
    const name = decodeURIComponent(url.pathname.slice(new URL(home).pathname.length)).replace(
      /(^|\/)$/,
      '$1index.html',
    );
    return (
      url.href.startsWith(home) &&
      files.has(name) &&
      (!url.hash || ids.get(name)?.has(decodeURIComponent(url.hash.slice(1))))
    );
  };
  const [dead, followed] = [[], new Set()];
  for (const [name, elements] of documents) {
    for (const link of new Set(elements.flatMap(linksIn))) {
      const { href, origin } = new URL(link, home + name.replace(/index\.html$/, ''));
      if (origin !== new URL(home).origin || followed.has(href)) continue;
      followed.add(href);
      if (!isAlive(new URL(href))) dead.push(`${name} → ${link}`);
    }
  }
  return { dead, followed: [...followed] };
}

/** Each link of the page at `url`, with all its text. */
export function anchorsOf(html, url) {
  return DomUtils.getElementsByTagName('a', parseDocument(html)).map((anchor) => ({
    href: new URL(anchor.attribs.href, url).href,
    text: DomUtils.textContent(anchor),
  }));
}

export function keepsRelease({ pathname, searchParams }, release) {
  return (
    pathname.includes(`/v/${release}/`) ||
    pathname.endsWith(`/changelog/${release}/`) ||
    (/\/(choose|compare|insights|failures)\/$/.test(pathname) && searchParams.get('release') === release)
  );
}

/** Whether a link's text names the release that it leads to, or speaks of the latest, another or all. */
export function saysItLeaves({ pathname }, text) {
  const other = /\/(?:v|changelog)\/([^/]+)\//.exec(pathname)?.[1];
  return other
    ? text.includes(other)
    : /latest|newer|another release|all releases|最新|新版本|其他版本|全部版本|所有版本/i.test(text);
}
