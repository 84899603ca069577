import type { Text } from '../../schemas/text.ts';
import { spellings } from '../i18n/localize.ts';
import type { Findable } from './search-order.ts';
import { searchKey, searchParts, searchWords } from './search-match.ts';

/** One thing that can be searched for. It serves every language. */
export interface SearchRecord extends Findable {
  kind: 'model' | 'dimension' | 'release';
  title: Text;
  detail: Text;
  todo?: boolean;
  /** A dimension's id. */
  id?: string;
  /** Relative to a language's root. */
  path: string;
}

const HAN = /\p{Script=Han}/u;
const LONGEST_GRAM = 4;

/**
 * Spells a term in ASCII letters alone, character for character. Pagefind then neither splits nor stems it
 * differently for different page languages, and a prefix of a term is still a prefix.
 */
function spelled(term: string): string {
  const code = (character: string) => (character.codePointAt(0) ?? 0).toString(16).padStart(5, '0');
  const letters = (hex: string) => hex.replace(/\d/g, (digit) => 'ghjkmnprtv'.charAt(Number(digit)));
  return [...term]
    .slice(0, 32)
    .map((character) => (/[a-pr-z]/.test(character) ? character : `q${letters(code(character))}`))
    .join('');
}

function grams(run: string): string[] {
  const characters = [...run];
  return characters.map((_, start) => characters.slice(start, start + LONGEST_GRAM).join(''));
}

/**
 * The words under which a record is indexed; a query matches any word that it begins. So each name is given
 * joined up from each of its parts on, and Chinese from each of its characters on.
 */
export function indexTerms(names: readonly string[]): string {
  const terms = names.flatMap((name) => {
    const parts = searchParts(name);
    return [
      ...parts.map((_, start) => parts.slice(start).join('')),
      ...parts.filter((part) => HAN.test(part)).flatMap(grams),
    ];
  });
  // The last letter keeps a stemmer off the word's own ending.
  const words = [...terms.map((term) => `${spelled(term)}x`), ...names.map((name) => wholeName(name))];
  return [...new Set(words)].join(' ');
}

/** Matches only a record with exactly this name. */
function wholeName(name: string): string {
  return `qq${spelled(searchKey(name))}qqx`;
}

/** The queries to try, most exact first. */
export function queriesFor(query: string): string[] {
  const key = searchKey(query);
  const words = searchWords(query).map((word) =>
    HAN.test(word) ? [...word].slice(0, LONGEST_GRAM).join('') : word,
  );
  const queries = [wholeName(query), `qq${spelled(key)}`, spelled(key), words.map(spelled).join(' ')];
  return key === '' ? [] : [...new Set(queries)];
}

/** Everything that a dimension is called. */
export function namesOf({ id, title, aliases }: { id: string; title: Text; aliases: string[] }): string[] {
  return [...spellings(title), ...aliases, id];
}
