import type { Text } from '../../schemas/text.ts';

/** The text in the reader's language, else a related one, else English, else the first that it has. */
export function localize(text: Text, language: string): string {
  if (typeof text === 'string') return text;
  const exact = text[language];
  if (exact !== undefined) return exact;
  const inFamily = (wanted: string) =>
    Object.entries(text).find(([tag]) => tag.split('-')[0] === wanted.split('-')[0])?.[1];
  return inFamily(language) ?? inFamily('en') ?? Object.values(text)[0] ?? '';
}

/** The text in every language that it has. */
export function spellings(text: Text | undefined): string[] {
  return text === undefined ? [] : typeof text === 'string' ? [text] : Object.values(text);
}

/** The `lang` that a name needs on a page in `language`, if any. Names in Latin letters need none. */
export function langFor(text: string, language: string): string | undefined {
  return /\p{Script=Han}/u.test(text) && !/^(zh|ja)\b/.test(language) ? 'zh-CN' : undefined;
}
