import type { Settings } from '../../../schemas/board.ts';
import type { Text } from '../../../schemas/text.ts';
import { localize } from '../../i18n/localize.ts';
import { webUrl } from '../../routes/urls.ts';
import { authorsOf, identifiersOf } from '../../views/paper.ts';
import { bibtexEntry, latex, verbatim } from './bibtex.ts';

/** The board's paper as BibTeX. It is in the board's first language on every page, so that all cite one entry. */
export function paperBibtex(settings: Settings): string | undefined {
  const { hero, citation: paper, languages } = settings;
  if (hero?.bibtex !== undefined) return [hero.bibtex].flat().join('\n');
  if (!paper) return undefined;
  const text = (value: Text) => localize(value, languages[0] ?? 'en');
  const names = paper.authors ?? authorsOf(settings).map(({ name }) => text(name));
  const title = text(paper.title ?? hero?.title ?? settings.title);
  const publisher = text(settings.publisher ?? settings.title);
  const { doi = '', arxiv = '' } = identifiersOf(paper);
  const family = names[0]?.split(',')[0]?.split(' ').at(-1) ?? publisher.split(' ')[0] ?? '';
  const key = `${family}${paper.year ?? ''}${title.split(' ')[0]}`.normalize('NFD').toLowerCase();
  // BibTeX would split one name at its "and".
  const authors = names.map((name) => (/\sand\s/i.test(name) ? `{${latex(name)}}` : latex(name)));
  return bibtexEntry(key.replace(/[^a-z0-9]/g, '') || 'paper', {
    title: `{${latex(title)}}`,
    author: authors.join(' and ') || `{${latex(publisher)}}`,
    year: String(paper.year ?? ''),
    doi: verbatim(doi),
    eprint: verbatim(arxiv),
    archivePrefix: arxiv && 'arXiv',
    url: verbatim(webUrl(paper.url) ?? ''),
  });
}
