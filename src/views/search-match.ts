/** A name with case, width, accents' encoding, spaces and punctuation taken away. */
export function searchKey(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A name's runs of Chinese characters, of other letters and of digits. */
export function searchParts(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/\p{Script=Han}+|[^\P{L}\p{Script=Han}]+|\p{N}+/gu) ?? []
  );
}

/** A query's words. Chinese is written without spaces, so a run of it is a word of its own. */
export function searchWords(query: string): string[] {
  return (query.match(/\p{Script=Han}+|[^\s\p{Script=Han}]+/gu) ?? []).map(searchKey).filter(Boolean);
}

/** How well a query fits the best of several names: from 4, the same name, down to 0, not at all. */
export function fit(query: string, names: readonly string[]): number {
  const wanted = searchKey(query);
  if (wanted === '') return names.some((name) => name.includes(query.trim())) ? 1 : 0;
  const keys = names.map(searchKey);
  const grades = keys.map((key) => {
    const at = key.indexOf(wanted);
    // Within a grade, the name with the least left over comes first.
    return at < 0 ? 0 : key === wanted ? 4 : (at === 0 ? 3 : 2) + wanted.length / key.length;
  });
  const best = Math.max(0, ...grades);
  return best > 0 ? best : searchWords(query).every((word) => keys.some((key) => key.includes(word))) ? 1 : 0;
}
