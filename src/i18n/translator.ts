import type { Text } from '../../schemas/text.ts';
import { isolate } from './isolate.ts';
import { localize } from './localize.ts';
import type { MessageKey } from './messages/index.ts';

export type Values = Record<string, string | number>;

/** Each value, text and item is isolated, so that no name can reorder the words and figures beside it. */
export interface Translator<Key extends string = MessageKey> {
  /** A message with its `{placeholders}` filled in. A value named `count` chooses among forms such as `one|other`. */
  (key: Key, values?: Values): string;
  language: string;
  /** A maintainer's text in this language. */
  text(text: Text): string;
  /** Items joined as this language lists them. */
  list(items: readonly string[]): string;
  /** Sentences joined as this language runs them on. */
  sentences(items: readonly (string | false | undefined)[]): string;
}

const CATEGORIES: Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** Two forms are for 1 and for the rest, in any language. More follow the language's plural categories. */
function pluralIndex(forms: number, language: string): (count: number) => number {
  const rules = new Intl.PluralRules(forms > 2 ? language : 'en');
  const order = CATEGORIES.filter((name) => rules.resolvedOptions().pluralCategories.includes(name));
  return (count) => Math.min(order.indexOf(rules.select(count)), forms - 1);
}

export function createTranslator<Key extends string>(
  messages: Readonly<Record<Key | 'list.separator' | 'sentence.separator', string>>,
  language: string,
): Translator<Key> {
  const parse = (message: string): ((count: Values[string] | undefined) => string[]) => {
    const [whole = [], ...forms] = [message, ...message.split('|')].map((form) => form.split(/\{(\w+)\}/));
    const indexOf = forms.length > 1 && pluralIndex(forms.length, language);
    return (count) => (indexOf && count !== undefined && forms[indexOf(Number(count))]) || whole;
  };
  const parsed = new Map<Key, ReturnType<typeof parse>>();
  const t = (key: Key, values: Values = {}): string => {
    // A large site asks for a million messages, so each is taken apart once: text, placeholder, text …
    let piecesFor = parsed.get(key);
    if (!piecesFor) parsed.set(key, (piecesFor = parse(messages[key])));
    const pieces = piecesFor(values.count);
    return pieces.reduce(
      (text, piece, index) => text + (index % 2 ? isolate(String(values[piece] ?? `{${piece}}`)) : piece),
      '',
    );
  };
  return Object.assign(t, {
    language,
    text: (text: Text) => isolate(localize(text, language)),
    list: (items: readonly string[]) => items.map((item) => isolate(item)).join(messages['list.separator']),
    sentences: (items: readonly (string | false | undefined)[]) =>
      items.filter(Boolean).join(messages['sentence.separator']),
  });
}
