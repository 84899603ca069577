import type { Misses, MissRow } from '../views/failure-library.ts';
import { RIGHT, type Outcomes } from './answers.ts';
import type { Packer, Writing } from './packer.ts';

/** By position: how many models were asked, how many missed, one that did, and the wrong answer that they share, or 0. */
function countMisses(models: readonly Outcomes[], length: number) {
  const [asked, missed, shared] = [new Int32Array(length), new Int32Array(length), new Int32Array(length)];
  const example = new Int32Array(length);
  for (const [model, { positions, prints }] of models.entries()) {
    for (let index = 0; index < positions.length; index += 1) {
      const [position, print] = [positions.get(index), prints.get(index)];
      shared[position] = print !== RIGHT && (asked[position] === 0 || shared[position] === print) ? print : 0;
      asked[position] = (asked[position] ?? 0) + 1;
      if (print === RIGHT) continue;
      if (missed[position] === 0) example[position] = model;
      missed[position] = (missed[position] ?? 0) + 1;
    }
  }
  return { asked, missed, example, shared };
}

/**
 * "Most" is more than half of all the dimension's models, and not of those with a record of the question:
 * where only failures were kept, every recorded answer is wrong.
 */
export function* writeMisses(
  models: readonly Outcomes[],
  expectedPrints: Int32Array,
  packer: Packer,
): Writing<Misses> {
  const { asked, missed, example, shared } = countMisses(models, expectedPrints.length);
  const byMost = (position: number) => (missed[position] ?? 0) > Math.max(1, models.length / 2);
  const agreed = (position: number) =>
    byMost(position) && shared[position] !== 0 && shared[position] !== expectedPrints[position];
  const positions = missed.map((_, position) => position).filter((position) => missed[position] !== 0);
  function* rows(): Generator<MissRow> {
    for (const position of positions)
      yield [
        position,
        missed[position] ?? 0,
        asked[position] ?? 0,
        agreed(position) ? 1 : 0,
        example[position] ?? 0,
      ];
  }
  const hardestFirst = (a: number, b: number) =>
    (missed[b] ?? 0) - (missed[a] ?? 0) || (asked[a] ?? 0) - (asked[b] ?? 0) || a - b;
  return {
    misses: yield* packer.series(rows(), { limit: 16_000 }),
    ranking: yield* packer.series(positions.toSorted(hardestFirst).entries(), { limit: 16_000 }),
    counts: {
      any: positions.length,
      most: positions.filter(byMost).length,
      agreed: positions.filter(agreed).length,
    },
  };
}
