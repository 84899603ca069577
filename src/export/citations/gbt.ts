import type { CitationStyle } from './citation.ts';

/** GB/T 7714's form for an online data set. */
export const gbt: CitationStyle = {
  name: 'GB/T 7714',
  format({ publisher, title, release, date, url, notes, accessed }) {
    return `${publisher}. ${title}: ${release}[DS/OL]. (${date})${accessed ? `[${accessed}]` : ''}. ${url}. ${notes.join('. ')}.`;
  },
};
