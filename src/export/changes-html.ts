import type { Translator } from '../i18n/translator.ts';
import { pagePath } from '../routes/urls.ts';
import type { Phrase } from '../views/change-lines.ts';
import { FOLD_ABOVE, type ChangeLinks, type Section } from '../views/change-sections.ts';
import { escapeHtml, langAttribute } from './html.ts';

/** The lines that show of a long list of news. */
const OPENING = 5;

function phraseMarkup(phrase: Phrase, links: ChangeLinks, t: Translator): string {
  const text = typeof phrase === 'string' ? phrase : phrase.text;
  const path =
    typeof phrase === 'string'
      ? undefined
      : 'model' in phrase
        ? (links.model ?? pagePath.model)(phrase.model)
        : links.dimension(phrase.dimension);
  const lang = langAttribute(text, t.language);
  if (path !== undefined) return `<a href="${escapeHtml(links.root + path)}"${lang}>${escapeHtml(text)}</a>`;
  return lang ? `<span${lang}>${escapeHtml(text)}</span>` : escapeHtml(text);
}

/** A changelog entry's lists, for a page, the feed or a comparison in the browser. */
export function changesMarkup(sections: readonly Section[], links: ChangeLinks, t: Translator): string {
  if (sections.length === 0) return `<p>${escapeHtml(t('changes.none'))}</p>`;
  const blocks = sections.map(({ heading, count, lines, kind }) => {
    if (kind === 'count') return `<p>${escapeHtml(t('label.value', { label: heading, value: count }))}</p>`;
    const items = lines.map(
      (line) => `<li>${line.map((phrase) => phraseMarkup(phrase, links, t)).join('')}</li>`,
    );
    if (count > lines.length) {
      const more = escapeHtml(t('changes.more', { count: count - lines.length }));
      const leaves = links.leaves ? `<small class="leaves">${escapeHtml(t('release.leaves'))}</small>` : '';
      items.push(
        `<li>${links.rest ? `<a href="${escapeHtml(links.root + links.rest)}">${more}${leaves}</a>` : more}</li>`,
      );
    }
    const summary = `<summary>${escapeHtml(heading)} <span class="badge">${count}</span></summary>`;
    const list = (from: number, to?: number) => `<ul>${items.slice(from, to).join('')}</ul>`;
    if (count <= FOLD_ABOVE) return `<details open>${summary}${list(0)}</details>`;
    if (kind !== 'news') return `<details>${summary}${list(0)}</details>`;
    const rest = `<summary>${escapeHtml(t('changes.more', { count: count - OPENING }))}</summary>`;
    return `<details open>${summary}${list(0, OPENING)}<details>${rest}${list(OPENING)}</details></details>`;
  });
  return blocks.join('');
}
