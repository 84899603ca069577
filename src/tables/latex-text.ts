import type { Node } from '@unified-latex/unified-latex-types';
import type { Cell } from './cells.ts';
import { Content } from './content.ts';
import { Cursor, literal } from './latex-macros.ts';
import { byName, SYMBOLS } from './latex-symbols.ts';

const ACCENTS = byName({ '\u0301': "'", '\u0300': '`', '\u0308': '"' });

/** The signatures of commands whose arguments are not shown. What follows them, such as a box's text, is. */
const UNSHOWN = byName({
  o: 'toprule midrule bottomrule addlinespace makecell thead shortstack footnotemark',
  om: 'rowcolor cellcolor color textcolor colorbox arrayrulecolor rotatebox parbox footnote sout st tnote',
  m: 'label ref cline hhline Xhline noalign phantom hphantom vphantom scalebox raisebox adjustbox',
  sm: 'hspace vspace',
  mm: 'resizebox setlength addtolength fontsize',
  mmm: 'specialrule definecolor',
  omm: 'rule',
  opm: 'cmidrule cdashline',
  oo: 'hdashline makebox',
  som: 'includegraphics',
  soom: 'cite citep citet citealp citeyear citeyearpar parencite',
});

const BOLD_ARGUMENT = new Set(['textbf', 'mathbf', 'bm', 'boldsymbol', 'pmb']);
const BOLD_SWITCH = new Set(['bf', 'bfseries', 'boldmath']);

/** The arguments that follow `\begin{…}`. */
export const TABULARS = byName({
  om: 'tabular longtable tabu tblr longtblr NiceTabular',
  mom: 'tabular* tabularx tabulary xltabular',
});

export const environmentOf = (node: Node) => (node.type === 'environment' ? String(node.env) : '');

/** A footnote mark is dropped, but an arrow gives a direction, and 10³ must not be read as 10. */
function superscript(nodes: Node[], content: Content, unknown: Set<string>): void {
  const { text } = latexCell(nodes, unknown);
  const isPower = /^-?\d+$/.test(text) && /(?:^|[×· ])(?:10|2)$/.test(content.text);
  if (isPower || /^[↑↓]$/.test(text)) content.write(isPower ? `^${text}` : text, false);
  content.mark('edge');
}

function collect(nodes: readonly Node[], content: Content, inBold: boolean, unknown: Set<string>): void {
  const cursor = new Cursor(nodes);
  let bold = inBold;
  const inner = (children: readonly Node[] = [], isBold = bold) => {
    content.mark('edge');
    collect(children, content, isBold, unknown);
    content.mark('edge');
  };
  const argument = () => cursor.take('m')[0] ?? [];
  const command = (name: string, isEscaped: boolean) => {
    const [symbol, accent, unshown] = [SYMBOLS.get(name), ACCENTS.get(name), UNSHOWN.get(name)];
    if (symbol !== undefined) content.write(symbol, bold);
    else if (unshown !== undefined) cursor.take(unshown);
    else if (accent) content.write(literal(argument()).replace(/^./, `$&${accent}`).normalize(), bold);
    else if (BOLD_ARGUMENT.has(name)) inner(argument(), true);
    else if (BOLD_SWITCH.has(name)) bold = true;
    else if (name === 'href') content.link ??= latexCell(argument(), unknown).text;
    else if (name === 'textsuperscript' || name === '^') superscript(argument(), content, unknown);
    else if (name === 'textsubscript' || (name === '_' && !isEscaped)) content.mark('subscript');
    else if (name === '\\' || name === 'newline') {
      cursor.take('so');
      content.mark('break');
    } else if (!/^[a-z]/i.test(name)) content.write(name, bold);
    else {
      // An unknown command with text in braces is taken to style it. One without stands for text of its own.
      const next = cursor.peek();
      if (next?.type === 'group' && next.content.length > 0) return;
      unknown.add(`\\${name}`);
      content.write(`\\${name}`, bold);
    }
  };
  for (let node = cursor.next(); node; node = cursor.next()) {
    // A brace that closes nothing prints nothing.
    if (node.type === 'string') content.write(node.content.replace('~', ' ').replace('}', ''), bold);
    else if (node.type === 'verb') content.write(node.content, bold);
    else if (node.type === 'whitespace' || node.type === 'parbreak') content.write(' ', bold);
    else if (node.type === 'macro') command(node.content, node.escapeToken !== '');
    else if (node.type === 'group' || node.type === 'inlinemath') inner(node.content);
    else if (node.type === 'environment') {
      const body = new Cursor(node.content);
      body.take(TABULARS.get(environmentOf(node)) ?? 'o');
      inner(body.until(() => false));
    }
  }
}

/** What LaTeX would print. `unknown` gains the commands that are kept as they were written. */
export function latexCell(nodes: readonly Node[], unknown = new Set<string>()): Cell {
  const content = new Content();
  collect(nodes, content, false, unknown);
  const text = content.text.replaceAll('---', '—').replaceAll('--', '–');
  return { text, link: content.link, bold: content.bold };
}
