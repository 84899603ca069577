import type { Settings } from '../../../schemas/board.ts';
import { isolate } from '../../i18n/isolate.ts';
import type { Translator } from '../../i18n/translator.ts';
import { webUrl } from '../../routes/urls.ts';
import type { Figure } from '../../scoring/caveats.ts';
import { figureText } from '../../views/caveats.ts';
import { identifiersOf } from '../../views/paper.ts';

/** The facts that every style gives, in the reader's language. */
export interface Citation {
  publisher: string;
  title: string;
  release: string;
  /** YYYY-MM-DD. */
  date: string;
  /** The pinned URL. */
  url: string;
  /** The digest, whether it is sealed, and the board's paper. */
  notes: string[];
  /** YYYY-MM-DD; known only in the browser. */
  accessed?: string;
}

export interface Cited {
  release: { id: string; date: string; digest: string; sealed: boolean };
  /** The dimension's title. */
  dimension: string;
  url: string;
  /** For one score rather than the ranking: its model and its figure. */
  score?: { model: string; figure: Figure };
}

export interface CitationStyle {
  name: string;
  format(citation: Citation): string;
}

export function describePaper(
  { citation: paper }: Pick<Settings, 'citation'>,
  t: Translator,
): string | undefined {
  if (!paper) return undefined;
  const { doi, arxiv } = identifiersOf(paper);
  const locator = doi ? `https://doi.org/${doi}` : arxiv ? `arXiv:${arxiv}` : webUrl(paper.url);
  return (
    [
      paper.authors?.map((name) => isolate(name)).join(', '),
      paper.title && t.text(paper.title),
      paper.year,
      locator,
    ]
      .filter(Boolean)
      .join(', ') || undefined
  );
}

export function citationOf(
  settings: Pick<Settings, 'title' | 'publisher' | 'citation'>,
  cited: Cited,
  t: Translator,
): Citation {
  const { release, dimension, url, score } = cited;
  const [board, paper] = [t.text(settings.title), describePaper(settings, t)];
  const title = score
    ? t('cite.score', { board, dimension, model: score.model, score: figureText(score.figure, t) })
    : t('cite.title', { board, dimension });
  return {
    publisher: t.text(settings.publisher ?? settings.title),
    title,
    release: isolate(release.id),
    date: release.date,
    url,
    notes: [
      t('cite.digest', { digest: release.digest }),
      ...(release.sealed ? [] : [t('cite.unsealed')]),
      ...(paper ? [t('cite.paper', { paper })] : []),
    ],
  };
}
