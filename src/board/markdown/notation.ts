import type { MarkdownIt, StateBlock } from 'markdown-it';

// A leaderboard's pages are full of prices and powers. The published plug-ins read "$5-$10" as a formula and
// "x^2+y^2" as a superscript, so these two are stricter about where a mark opens and closes.

const FORMULA = /(?<![\w$])(\$\$?)(?![$)\]/,;:，。）])((?:\\[^]|[^\\$`])+)(?<![(/（])\1(?![A-Za-z\d$])/y;
const PADDED = /^\s|\s$/;
const PRICE = /^\d[\d.,]*[kKMB]?[\s/](?=.*[A-Za-z]{2})[^\\^_=]*$/;
const SUPERSCRIPT = /(?<!\^)\^([^\s^_[\]]+)\^(?![\w({^]|-\d)/y;

function isProse(tex: string): boolean {
  return PADDED.test(tex) || PRICE.test(tex) || /\p{sc=Han}/u.test(tex.replace(/\{[^{}]*\}/g, ''));
}

export function lineOf({ src, bMarks, tShift, eMarks }: StateBlock, line: number): string {
  return src.slice((bMarks[line] ?? 0) + (tShift[line] ?? 0), eMarks[line]).trimEnd();
}

function matchAt(pattern: RegExp, { src, pos, posMax }: { src: string; pos: number; posMax: number }) {
  pattern.lastIndex = pos;
  return pattern.exec(src.slice(0, posMax));
}

/** `$x$` in a line and `$$x$$` apart, as `formula` tokens whose `markup` is the dollar signs. */
export function maths(parser: MarkdownIt): void {
  parser.inline.ruler.after('escape', 'formula', (state, silent) => {
    const [whole, markup = '', content = ''] = matchAt(FORMULA, state) ?? [];
    if (!whole || isProse(markup === '$' ? content : content.trim())) return false;
    if (!silent) Object.assign(state.push('formula', 'math', 0), { markup, content });
    state.pos += whole.length;
    return true;
  });
  parser.block.ruler.before(
    'fence',
    'formula',
    (state, start, end, silent) => {
      if (!lineOf(state, start).startsWith('$$')) return false;
      let text = '';
      for (let line = start; line < end && !state.isEmpty(line); line++) {
        text += `${lineOf(state, line)}\n`;
        const content = /^\$\$((?:\\[^]|[^\\$])+)\$\$\n$/.exec(text)?.[1];
        if (content === undefined) continue;
        if (silent) return true;
        state.line = line + 1;
        Object.assign(state.push('formula', 'math', 0), { markup: '$$', content, map: [start, state.line] });
        return true;
      }
      return false;
    },
    { alt: ['paragraph', 'blockquote', 'list'] },
  );
}

/** `1^st^`. */
export function superscripts(parser: MarkdownIt): void {
  parser.inline.ruler.after('emphasis', 'superscript', (state, silent) => {
    const [whole, content = ''] = matchAt(SUPERSCRIPT, state) ?? [];
    if (!whole) return false;
    if (!silent) {
      state.push('sup_open', 'sup', 1);
      state.push('text', '', 0).content = parser.utils.unescapeAll(content);
      state.push('sup_close', 'sup', -1);
    }
    state.pos += whole.length;
    return true;
  });
}
