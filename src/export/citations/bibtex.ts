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

function latex(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\{}^~<>|&%$#_]/g, (character) => COMMANDS[character] ?? `\\${character}`);
}

export const bibtex: CitationStyle = {
  name: 'BibTeX',
  format({ publisher, title, release, date, url, notes }) {
    const link = url.replace(/[{}\\\s]/g, encodeURIComponent);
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
    const lines = Object.entries(fields)
      .filter(([, value]) => value !== '')
      .map(([key, value]) => `  ${key} = {${value}}`);
    return `@misc{${words?.join('-') ?? 'ranking'},\n${lines.join(',\n')}\n}`;
  },
};
