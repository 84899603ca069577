import type { Settings } from '../../schemas/board.ts';
import type { Hero } from '../../schemas/hero.ts';
import { webUrl } from '../routes/urls.ts';

export function authorsOf({ hero, citation }: Settings): NonNullable<Hero['authors']> {
  return hero?.authors ?? citation?.authors?.map((name) => ({ name })) ?? [];
}

/** A paper's identifiers, without the prefixes that people paste with them. */
export function identifiersOf(paper: Settings['citation']) {
  return {
    doi: paper?.doi?.replace(/^(https?:\/\/(dx\.)?doi\.org\/|doi:)/i, ''),
    arxiv: paper?.arxiv?.replace(/^arxiv:/i, ''),
  };
}

export function paperUrl({ citation }: Settings): string | undefined {
  const { doi, arxiv } = identifiersOf(citation);
  return (
    webUrl(citation?.url) ?? (doi ? `https://doi.org/${doi}` : arxiv && `https://arxiv.org/abs/${arxiv}`)
  );
}
