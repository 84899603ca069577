import { generateAtomFeed } from 'feedsmith';
import type { Settings } from '../../schemas/board.ts';
import { spellings } from '../i18n/localize.ts';
import { slug } from '../routes/slug.ts';
import { pagePath } from '../routes/urls.ts';
import { linksOf, type LoggedRelease } from '../views/changelog.ts';
import type { Shell } from '../views/shell.ts';
import { changesMarkup } from './changes-html.ts';
import { escapeHtml } from './html.ts';
import { withoutControls } from './xml.ts';

const ENTRIES = 20;

/** Atom (RFC 4287), which unlike RSS allows relative links, as a board without `site` needs. */
export function feedOf(
  settings: Settings,
  releases: readonly LoggedRelease[],
  { origin, root, t }: Pick<Shell, 'origin' | 'root' | 't'>,
): string {
  const home = origin + root;
  const idOf = (path: string) =>
    origin
      ? home + path
      : `urn:bangdan:${slug(spellings(settings.title)[0] ?? '')}:${t.language}:${path || 'feed'}`;
  const link = (path: string, rel: string) => ({ rel, href: home + path });
  // Atom requires a date of every entry.
  const dated = releases.filter(({ facts }) => facts.date !== '');
  const newest = dated.slice(-ENTRIES).reverse();
  const entries = newest.map((release) => {
    const { facts, info, changes, models } = release;
    const change = changes?.[t.language];
    const brief = change?.brief ?? t('changes.first', { count: models });
    const notes = info.notes ? `<p>${escapeHtml(t.text(info.notes))}</p>` : '';
    const lists = change
      ? changesMarkup(change.sections, linksOf(release, home), t)
      : `<p>${escapeHtml(brief)}</p>`;
    const path = pagePath.changes(facts.id);
    return {
      id: idOf(path),
      title: { value: t('label.value', { label: facts.id, value: brief }) },
      links: [link(path, 'alternate')],
      updated: new Date(facts.date),
      content: { type: 'html', value: notes + lists },
    };
  });
  const xml = generateAtomFeed({
    id: idOf(''),
    title: { value: t.text(settings.title) },
    links: [link('feed.xml', 'self'), link('changelog/', 'alternate')],
    authors: [{ name: t.text(settings.publisher ?? settings.title) }],
    updated: new Date(Math.max(0, ...dated.map(({ facts }) => Date.parse(facts.date)))),
    xml: { lang: t.language },
    entries,
  });
  return withoutControls(xml);
}
