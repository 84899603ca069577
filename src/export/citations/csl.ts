import type { CitationStyle } from './citation.ts';

const dateOf = (date: string) => ({ 'date-parts': [date.split('-').map(Number)] });

export const csl: CitationStyle = {
  name: 'CSL-JSON',
  format({ publisher, title, release, date, url, notes, accessed }) {
    const item = {
      id: url,
      type: 'dataset',
      title,
      author: [{ literal: publisher }],
      publisher,
      version: release,
      issued: date ? dateOf(date) : undefined,
      accessed: accessed && dateOf(accessed),
      URL: url,
      note: notes.join('. '),
    };
    return JSON.stringify([item]);
  },
};
