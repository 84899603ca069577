import type { Merits } from './first-place.ts';

function bitsIn(words: Uint32Array): number {
  let count = 0;
  for (const word of words) {
    const pairs = word - ((word >>> 1) & 0x55555555);
    const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    count += Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

/**
 * For each model, how many are ahead of it by more than `margin`, in every domain or in some.
 * The models ahead are kept as bits, since 5,000 models make 25 million pairs.
 */
export function countAhead(field: readonly Merits[], where: 'every' | 'some', margin: number): number[] {
  const words = Math.ceil(field.length / 32);
  const sets = field.map(() => new Uint32Array(words).fill(where === 'every' ? ~0 : 0));
  for (const domain of field[0]?.keys() ?? []) {
    const order = sets
      .map((set, row) => ({ set, row, merit: field[row]?.[domain] ?? NaN }))
      .filter(({ merit }) => !Number.isNaN(merit))
      .sort((a, b) => b.merit - a.merit);
    const ahead = new Uint32Array(words);
    let passed = 0;
    for (const { set, merit } of order) {
      for (let next = order[passed]; next && next.merit - merit > margin; next = order[++passed])
        ahead[next.row >> 5] = (ahead[next.row >> 5] ?? 0) | (1 << (next.row % 32));
      for (let at = 0; at < words; at += 1)
        set[at] = where === 'every' ? (set[at] ?? 0) & (ahead[at] ?? 0) : (set[at] ?? 0) | (ahead[at] ?? 0);
    }
  }
  return sets.map(bitsIn);
}
