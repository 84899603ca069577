import type { Acknowledgement } from '../../schemas/release.ts';
import { isolate } from '../i18n/isolate.ts';
import { formatFigure } from '../i18n/numbers.ts';
import type { Translator } from '../i18n/translator.ts';
import type { Caveats, Figure } from '../scoring/caveats.ts';
import type { Outline } from '../scoring/outline.ts';

/** The footnotes that stand beside a figure, in their order. */
export type Footnotes = readonly Acknowledgement[];

export interface Mark {
  text: string;
  /** The number of the footnote that it points to. */
  note?: number;
}

/** Each caveat in words. A note is cited by its number where it is among the footnotes, and otherwise told. */
export function marksOf(caveats: Caveats | undefined, t: Translator, footnotes: Footnotes = []): Mark[] {
  const { selfReported, partial, from, notComparable, notes = [] } = caveats ?? {};
  const words = [
    partial && t('compare.partial'),
    selfReported && t('mark.selfReported'),
    from !== undefined && t('compare.from', { release: from }),
    notComparable && t('compare.notComparable'),
  ];
  return [
    ...words.flatMap((text) => (text ? { text } : [])),
    ...notes.map((note) => {
      // By value, since a cached release's notes are copies.
      const number = footnotes.findIndex((other) => JSON.stringify(other) === JSON.stringify(note)) + 1;
      return number > 0
        ? { text: t('ranking.note', { number }), note: number }
        : { text: t.text(note.reason) };
    }),
  ];
}

/** Such as "Wren (self-reported)". */
export function withCaveats(
  text: string,
  caveats: Caveats | undefined,
  t: Translator,
  footnotes?: Footnotes,
): string {
  if (!caveats) return text;
  const note = t.list(marksOf(caveats, t, footnotes).map((mark) => mark.text));
  return note ? t('parenthesis', { text, note }) : text;
}

export function figureText(
  { score, decimals, caveats }: Figure,
  t: Translator,
  footnotes?: Footnotes,
): string {
  return withCaveats(formatFigure(score, decimals), caveats, t, footnotes);
}

/** A footnote: what it is about, and the reason. */
export function describeNote(
  { model, dimension, reason }: Acknowledgement,
  outline: Outline,
  t: Translator,
): string {
  const title = dimension && t.text(outline.byId.get(dimension)?.title ?? dimension);
  const label = [model && isolate(model), title].filter(Boolean).join(' · ');
  return label ? t('label.value', { label, value: t.text(reason) }) : t.text(reason);
}
