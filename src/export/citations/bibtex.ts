import type { CitationStyle } from './citation.ts';

// BibTeX counts escaped braces too, so an unmatched one must not be written as \{.
const COMMANDS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '{': '\\textbraceleft{}',
  '}': '\\textbraceright{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
};

export function latex(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\{}^~<>|&%$#_]/g, (character) => COMMANDS[character] ?? `\\${character}`);
}

/** For a field that BibTeX does not read as LaTeX, such as a URL. */
export function verbatim(text: string): string {
  return text.replace(/[{}\\\s]/g, encodeURIComponent);
}

/** Empty fields are left out. */
export function bibtexEntry(key: string, fields: Record<string, string>): string {
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== '')
    .map(([name, value]) => `  ${name} = {${value}}`);
  return `@misc{${key},\n${lines.join(',\n')}\n}`;
}

export const bibtex: CitationStyle = {
  name: 'BibTeX',
  format({ publisher, title, release, date, url, notes }) {
    const link = verbatim(url);
    const words = `${publisher.split(' ')[0]} ${link.replace(/^.*?\/v\/|\/d\/|sort=|#m-/g, ' ')}`
      .toLowerCase()
      .match(/[a-z0-9]+/g);
    const fields = {
      author: `{${latex(publisher)}}`,
      title: `{${latex(title)}}`,
      year: date.slice(0, 4),
      date,
      version: latex(release),
      url: link,
      note: latex([date ? `${release}, ${date}` : release, ...notes].join('. ')),
    };
    return bibtexEntry(words?.join('-') ?? 'ranking', fields);
  },
};
