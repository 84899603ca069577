import { fit, searchKey, searchParts, searchWords } from './search-match.ts';

export interface Findable {
  /** Everything that it is called, in any language. */
  names: string[];
  /** Words that find it too, after everything that is so called. */
  related?: string[];
  /** Its Chinese names as they are read, with a space between syllables. */
  pinyin?: string[];
  /** No longer on the board, or not in the reader's release. */
  gone?: boolean;
}

const SAME_NAME = 4;

function beginsAPart(key: string, name: string): boolean {
  const parts = searchParts(name);
  return parts.some((_, start) => parts.slice(start).join('').startsWith(key));
}

function gradeOf(query: string, { names, related = [], pinyin = [] }: Findable): number {
  const words = searchWords(query);
  // From the start of a syllable only: `an` is inside half of all Chinese words.
  const read = pinyin.filter((reading) => words.some((word) => beginsAPart(word, reading)));
  return fit(query, names) || fit(query, [...names, ...related, ...read]) / 10;
}

/** What fits the whole query: the very name first, then what is current, each by how well it fits. */
export function wholeMatches<T extends Findable>(query: string, candidates: readonly T[]): T[] {
  const tier = (found: T, grade: number) => (grade === SAME_NAME ? 0 : found.gone ? 2 : 1);
  return candidates
    .map((found) => ({ found, grade: gradeOf(query, found) }))
    .filter(({ grade }) => grade > 0)
    .sort((a, b) => tier(a.found, a.grade) - tier(b.found, b.grade) || b.grade - a.grade)
    .map(({ found }) => found);
}

/** The pieces of a query that may match alone: its words, and each two neighbouring Chinese characters. */
export function piecesOf(query: string): string[] {
  const pieces = searchWords(query).flatMap((word) => {
    const characters = [...word];
    return /\p{Script=Han}/u.test(word)
      ? characters.slice(1).map((character, index) => characters[index] + character)
      : word;
  });
  return [...new Set(pieces)].filter((piece) => piece.length > 1 && piece !== searchKey(query));
}

/** What fits part of the query. A piece counts for more where it is a whole name, and where few things have it. */
export function partMatches<T extends Findable>(query: string, candidates: readonly T[]): T[] {
  const grades = new Map<T, number>();
  for (const piece of piecesOf(query)) {
    const having = candidates.filter((found) => gradeOf(piece, found) > 0);
    for (const found of having) {
      const whole = fit(piece, [...found.names, ...(found.pinyin ?? [])]) === SAME_NAME;
      grades.set(found, (grades.get(found) ?? 0) + 1 + Number(whole) / 2 + 1 / having.length);
    }
  }
  return [...grades]
    .sort(([a, first], [b, second]) => Number(a.gone ?? 0) - Number(b.gone ?? 0) || second - first)
    .map(([found]) => found);
}
