import { escapeHtml } from '../../export/html.ts';
import { isolate } from '../../i18n/isolate.ts';
import { langFor } from '../../i18n/localize.ts';

/** A sentence cut at the names in it that need another `lang`, so that the rest keeps the page's. */
export function runsOf(whole: string, language: string): { text: string; lang?: string }[] {
  const sentence = isolate(whole);
  if (!langFor(sentence, language)) return [{ text: sentence }];
  return sentence.split(/(\p{Script=Han}+)/u).map((text) => ({ text, lang: langFor(text, language) }));
}

export function sentenceHtml(sentence: string, language: string): string {
  return runsOf(sentence, language)
    .map(({ text, lang }) => (lang ? `<span lang="${lang}">${escapeHtml(text)}</span>` : escapeHtml(text)))
    .join('');
}
