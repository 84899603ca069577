import * as z from 'zod';
import type { Settings } from '../../schemas/board.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import { didYouMean } from '../diagnostics/nearest.ts';
import type { Problems } from '../diagnostics/problems.ts';
import type { Located } from '../diagnostics/schema.ts';
import { BUILT_IN, ENGLISH, type Messages } from '../i18n/messages/index.ts';
import { readDocument } from './files/document.ts';
import { filesUnder, type Folder } from './folder.ts';

const TranslationFile = z.record(z.string(), z.string());
const ORIGINALS = new Map(Object.entries(ENGLISH));

const placeholders = (message: string): string[] => message.match(/\{\w+\}/g) ?? [];

function checkTranslation(
  { value, placeOf }: Located<Record<string, string>>,
  complete: boolean,
  problems: Problems,
): void {
  for (const [key, message] of Object.entries(value)) {
    const original = ORIGINALS.get(key);
    if (original === undefined) {
      problems.note(
        'unknown-message',
        placeOf([key]),
        `no page uses the message ${quote(key)}`,
        didYouMean(key, ORIGINALS.keys()).trim() || 'Remove it.',
      );
      continue;
    }
    const known = [...BUILT_IN.values()].flatMap((messages) =>
      placeholders(String(Reflect.get(messages, key))),
    );
    const stray = placeholders(message).find((name) => !known.includes(name));
    if (stray)
      problems.error(
        'bad-message',
        placeOf([key]),
        `${quote(key)} has no placeholder ${stray}`,
        `The English is ${quote(original)}.`,
      );
  }
  const lacking = complete ? [...ORIGINALS.keys()].filter((key) => !Object.hasOwn(value, key)) : [];
  if (lacking.length === 0) return;
  const message = `${lacking.length} messages are not translated and will show in English, such as ${quote(lacking[0] ?? '')}`;
  problems.note(
    'untranslated',
    placeOf([]),
    message,
    'Add them: a built site’s messages.json lists them all.',
  );
}

/** The interface in each of the board's languages: built in, or from translations/<language>.json, or both. */
export function readTranslations(
  folder: Folder,
  settings: Located<Settings>,
  problems: Problems,
): Map<string, Messages> {
  const read = (language: string, index: number): Messages => {
    const builtIn = BUILT_IN.get(language);
    const file = folder.files.get(`translations/${language}.json`);
    if (!builtIn && !file) {
      const remedy = `${didYouMean(language, BUILT_IN.keys())}Use "en" or "zh-CN", or translate a built site’s messages.json into translations/${language}.json.`;
      problems.error(
        'unknown-language',
        settings.placeOf(['languages', index]),
        `there is no translation for ${quote(language)}`,
        remedy,
      );
    }
    const document = file && readDocument(file, TranslationFile, problems);
    if (document) checkTranslation(document, !builtIn, problems);
    const name = builtIn ? {} : { 'language.name': language };
    return { ...(builtIn ?? ENGLISH), ...name, ...document?.value };
  };
  for (const [path, file] of filesUnder(folder, 'translations/')) {
    if (settings.value.languages.some((language) => path === `translations/${language}.json`)) continue;
    problems.note(
      'unread-file',
      { file: file.path },
      'this file is not read',
      'Name it <language>.json, and add that language to board.json.',
    );
  }
  return new Map(settings.value.languages.map((language, index) => [language, read(language, index)]));
}
