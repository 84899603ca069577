import MarkdownIt from 'markdown-it';
import { linkUrl } from '../../routes/urls.ts';

/** A maintainer's Markdown. HTML in it stays text, and a link that starts with `/` is one within the site. */
export function proseMarkup(markdown: string, base: string): string {
  const parser = new MarkdownIt({ html: false });
  const normalize = parser.normalizeLink.bind(parser);
  parser.normalizeLink = (url) =>
    url.startsWith('/') ? (linkUrl(normalize(url), base) ?? normalize(url)) : normalize(url);
  return parser.render(markdown);
}
