import type { Translator } from '../i18n/translator.ts';
import type { Dimension } from '../scoring/outline.ts';

/** A dimension's title, with the measure that its figures are in. */
export function titleOf({ title, measure }: Dimension, t: Translator): string {
  return measure ? t('parenthesis', { text: t.text(title), note: t.text(measure.title) }) : t.text(title);
}
