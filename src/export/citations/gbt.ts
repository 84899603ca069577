import type { CitationStyle } from './citation.ts';

/** GB/T 7714's form for an online data set. */
export const gbt: CitationStyle = {
  name: 'GB/T 7714',
  format({ publisher, title, release, date, url, notes, accessed }) {
    const when = (date && `(${date})`) + (accessed ? `[${accessed}]` : '');
    return `${[publisher, `${title}: ${release}[DS/OL]`, when, url, ...notes].filter(Boolean).join('. ')}.`;
  },
};
