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
      issued: dateOf(date),
      accessed: accessed && dateOf(accessed),
      URL: url,
      note: notes.join('. '),
    };
    return JSON.stringify([item]);
  },
};
