import type { RestRow, PackedRow, Series, Texts } from '../views/failure-library.ts';
import type { Packer, Writing } from './packer.ts';

/** Characters of a text that load with its page. */
const HEAD = 3000;

/** Rests load only when a reader unfolds one, so their files can be fewer and larger. */
const RESTS = 400_000;

function headLength(text: string): number {
  const splitsPair = (text.codePointAt(HEAD - 1) ?? 0) > 0xffff;
  return splitsPair ? HEAD + 1 : HEAD;
}

/** The texts as their row holds them, and whether they go on. */
export function clip([first, second]: Texts): [Texts, 0 | 1] {
  const heads: Texts = [
    first && first.slice(0, headLength(first)),
    second && second.slice(0, headLength(second)),
  ];
  return [heads, heads[0]?.length === first?.length && heads[1]?.length === second?.length ? 0 : 1];
}

export function restsOf([first, second]: Texts): Texts {
  return [first && first.slice(headLength(first)), second && second.slice(headLength(second))];
}

export function restSeries(
  rows: Iterable<RestRow>,
  packer: Packer,
  cuts?: Set<number>,
): Writing<Series<RestRow>> {
  return packer.series(rows, { limit: RESTS, cuts });
}

export function emptySeries<R extends PackedRow>(): Series<R> {
  return { parts: [] };
}
