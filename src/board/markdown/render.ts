import MarkdownIt, { type Token } from 'markdown-it';
import container from 'markdown-it-container';
import footnote from 'markdown-it-footnote';
import temml from 'temml';
import { quote } from '../../diagnostics/diagnostic.ts';
import { linkUrl, staticPath } from '../../routes/urls.ts';
import type { Board } from '../board.ts';
import { readImage, type Image, type Mistake } from '../static-images.ts';
import { maths, superscripts } from './notation.ts';
import { placements, readPlacement, type Placement } from './placements.ts';

/** Lines count from 0. */
export interface Rendered {
  /** The HTML before, between and after the placements. */
  html: string[];
  placements: (Placement & { line: number })[];
  mistakes: (Mistake & { line: number })[];
}

const { decode: decodePath } = new MarkdownIt().utils.lib.mdurl;

/** markdown-it lets no text hold this character. */
const GAP = '\0';

function parserFor(base: string) {
  const parser = new MarkdownIt({ html: false }).use(footnote).use(maths).use(superscripts).use(placements);
  // It would take a pattern such as ^[a-z] for a note.
  parser.disable('footnote_inline');
  container(parser, 'details', {
    render(tokens, index) {
      const token = tokens[index];
      if (token?.nesting !== 1) return '</details>\n';
      const summary = token.info.trim().slice('details'.length).trim();
      return `<details>${summary && `<summary>${parser.renderInline(summary)}</summary>`}\n`;
    },
  });
  const normalize = parser.normalizeLink.bind(parser);
  parser.normalizeLink = (url) =>
    url.startsWith('/') ? (linkUrl(normalize(url), base) ?? normalize(url)) : normalize(url);
  return parser;
}

/** Each token's line. Only blocks know theirs, so the line breaks inside a block are counted. */
function linesOf(tokens: Token[]): Map<Token, number> {
  const lines = new Map<Token, number>();
  let line = 0;
  for (const token of tokens) {
    lines.set(token, (line = token.map?.[0] ?? line));
    let within = line;
    for (const child of token.children ?? []) {
      lines.set(child, within);
      within += child.type.endsWith('break') ? 1 : child.content.split('\n').length - 1;
    }
  }
  return lines;
}

/** A relative path is looked for beside the page's URL, and then in static/ itself. */
function imageAt({ folder }: Board, page: string, src: string, base: string): Image | Mistake {
  if (/^(\w+:|\/\/)/.test(src))
    return {
      code: 'remote-image',
      message: `the image ${quote(src)} is on another host, from which pages load nothing`,
      remedy: `Put it in ${folder.path}/static/, and write its path from /, such as /figure.png.`,
    };
  const path = decodePath(src.replace(/[?#].*/, ''), '');
  if (path.startsWith('/')) return readImage(folder, path.slice(base.length));
  const beside = `${page}/${path.replace(/^\.\//, '')}`;
  return readImage(
    folder,
    folder.files.has(`static/${beside}`) ? beside : path.replace(/^(\.\.?\/)+(static\/)?/, ''),
  );
}

/** A maintainer's Markdown. HTML in it stays text, and a link that starts with `/` is one within the site. */
export function renderMarkdown(board: Board, page: string, markdown: string, base: string): Rendered {
  const parser = parserFor(base);
  const { rules } = parser.renderer;
  const found: Omit<Rendered, 'html'> = { placements: [], mistakes: [] };
  const env = {};
  const tokens = parser.parse(markdown, env);
  const lines = linesOf(tokens);
  // A caption or a summary is parsed apart, and has the line of the token that was met last.
  let line = 0;
  const on = (type: string, write: (token: Token, usual: () => string) => string) => {
    const rule = rules[type];
    rules[type] = (all, index, options, ...rest) => {
      const token = all[index];
      if (!token) return '';
      line = lines.get(token) ?? line;
      return write(token, () => rule?.(all, index, options, ...rest) ?? '');
    };
  };

  on('container_details_open', (_, usual) => usual());
  on('placement', ({ content }) => {
    const placement = readPlacement(content, board.releases);
    if ('code' in placement) found.mistakes.push({ ...placement, line });
    else found.placements.push({ ...placement, line });
    return 'code' in placement ? '' : GAP;
  });
  on('formula', ({ content, markup }) => {
    const displayMode = markup === '$$';
    try {
      const math = temml.renderToString(content, { displayMode, throwOnError: true });
      return displayMode ? `<span class="formula" tabindex="0">${math}</span>` : math;
    } catch (error) {
      const reason = String(error instanceof Error ? error.message : error).replace(
        / at (position|end)[^]*/,
        '',
      );
      found.mistakes.push({
        code: 'bad-formula',
        message: `the formula ${quote(content.trim())} cannot be read: ${reason.trim()}`,
        remedy: 'Correct its TeX, or write \\$ for a dollar sign.',
        line,
      });
      return parser.utils.escapeHtml(markup + content + markup);
    }
  });
  on('image', (token, usual) => {
    const src = String(token.attrGet('src'));
    const image = src.startsWith('data:') ? undefined : imageAt(board, page, src, base);
    if (image && 'code' in image) found.mistakes.push({ ...image, line });
    else if (image) {
      token.attrSet('src', base + staticPath(image.name) + (/#.*/.exec(src)?.[0] ?? ''));
      token.attrSet('width', String(image.width));
      token.attrSet('height', String(image.height));
    }
    if (!token.meta?.figure) return usual();
    const caption = parser.renderInline(String(token.attrGet('title')));
    token.attrs = token.attrs?.filter(([name]) => name !== 'title') ?? null;
    return `${usual()}<figcaption>${caption}</figcaption>`;
  });

  // An image that has a title and a paragraph to itself is a figure.
  tokens.forEach(({ children }, index) => {
    const [open, close, only] = [tokens[index - 1], tokens[index + 1], children?.length === 1 && children[0]];
    if (open?.type !== 'paragraph_open' || close?.type !== 'paragraph_close') return;
    if (!only || only.type !== 'image' || !only.attrGet('title')) return;
    only.meta = { figure: true };
    for (const token of [open, close]) Object.assign(token, { tag: 'figure', hidden: false });
  });
  return { html: parser.renderer.render(tokens, parser.options, env).split(GAP), ...found };
}
