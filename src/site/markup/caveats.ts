import { escapeHtml } from '../../export/html.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Caveats } from '../../scoring/caveats.ts';
import { marksOf, type Footnotes } from '../../views/caveats.ts';

/** The marks that follow a figure. Each starts with a space, so that a note's number never reads as a digit. */
export function caveatsHtml(caveats: Caveats | undefined, t: Translator, footnotes?: Footnotes): string {
  if (!caveats) return '';
  const marks = marksOf(caveats, t, footnotes).map(({ text, note }) =>
    note === undefined
      ? ` <small class="caveat">${escapeHtml(text)}</small>`
      : ` <sup><a href="#note-${note}" aria-label="${escapeHtml(text)}">${note}</a></sup>`,
  );
  return marks.join('');
}
