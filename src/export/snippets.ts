import { filePath, pagePath } from '../routes/urls.ts';
import { escapeHtml } from './html.ts';
import { escapeMarkdown } from './markdown.ts';

/** The tags that embed a ranking. `site` is the board's absolute URL, ending in a slash. */
export function embedSnippet(
  site: string,
  attributes: Partial<Record<'dimension' | 'measure' | 'release' | 'top' | 'lang', string>>,
): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${escapeHtml(value)}"` : '',
  );
  return `<script src="${escapeHtml(site + filePath.embed)}" defer></script>\n<bangdan-table${written.join('')}></bangdan-table>`;
}

/** A model's badge, linked to its page. `root` is the absolute URL of the language that the link leads to. */
export function badgeSnippets(site: string, root: string, model: string, alt: string) {
  const [image, page] = [site + filePath.badge(model), root + pagePath.model(model)];
  return {
    markdown: `[![${escapeMarkdown(alt)}](${image})](${page})`,
    html: `<a href="${escapeHtml(page)}"><img src="${escapeHtml(image)}" alt="${escapeHtml(alt)}"></a>`,
  };
}
