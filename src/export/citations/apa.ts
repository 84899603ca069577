import type { CitationStyle } from './citation.ts';

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** APA 7's form for a data set. Its fixed words are English in any language. */
export const apa: CitationStyle = {
  name: 'APA',
  format({ publisher, title, release, date, url, notes }) {
    const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
    const author = publisher.replace(/\.$/, '');
    const when = date ? `${year}, ${MONTHS[month - 1]} ${day}` : 'n.d.';
    return `${author}. (${when}). ${title} (Version ${release}) [Data set]. ${notes.join('. ')}. ${url}`;
  },
};
