import type { Text } from '../../schemas/text.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { decodeText } from '../tables/decode.ts';
import { filesUnder, type Folder } from './folder.ts';

/** A maintainer's Markdown page. The one named `method` opens the method page; others stand at `/<name>/`. */
export interface Prose {
  name: string;
  /** Its first heading. */
  title: Text;
  /** By language. `markdown` is the text under the heading, and starts on `firstLine` of `file`. */
  sources: Record<string, { markdown: string; file: string; firstLine: number }>;
}

/** The names that the site uses at its root. A page named `method` joins the method page. */
export const RESERVED =
  'd m v models coverage changelog search compare choose insights failures submit api data items assets pagefind'.split(
    ' ',
  );
const NAME = /^pages\/([a-z0-9]+(?:-[a-z0-9]+)*)(?:\.([A-Za-z0-9-]+))?\.md$/;

/** Reads pages/<name>.<language>.md. A file with no language is in the board's first. */
export function readProse(folder: Folder, languages: readonly string[], problems: Problems): Prose[] {
  const pages = new Map<string, { title: Record<string, string>; sources: Prose['sources'] }>();
  for (const [path, file] of filesUnder(folder, 'pages/')) {
    const [, name, language = languages[0] ?? 'en'] = NAME.exec(path) ?? [];
    if (name === undefined || !languages.includes(language)) {
      const remedy = `Name it like about.md or about.${languages.at(-1)}.md, with one of the board’s languages; images go in static/.`;
      problems.note('unread-file', { file: file.path }, 'this file is not published', remedy);
    } else if (RESERVED.includes(name) || languages.includes(name)) {
      problems.error(
        'reserved-page',
        { file: file.path },
        `the site already has a page named ${quote(name)}`,
        'Rename the file.',
      );
    } else if (pages.get(name)?.title[language] !== undefined) {
      problems.error(
        'repeated-page',
        { file: file.path },
        `the page ${quote(name)} is already given in ${language}`,
        'Keep one file.',
      );
    } else {
      const text = decodeText(file, problems) ?? '';
      const heading = /^\s*# +(.+)\r?\n?/.exec(text);
      const page = pages.get(name) ?? { title: {}, sources: {} };
      page.title[language] = heading?.[1]?.trim() ?? name;
      page.sources[language] = {
        markdown: text.slice(heading?.[0].length),
        file: file.path,
        firstLine: heading?.[0].split('\n').length ?? 1,
      };
      pages.set(name, page);
    }
  }
  return [...pages].map(([name, page]) => ({ name, ...page }));
}
