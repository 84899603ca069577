import { byCodeUnit } from '../scoring/figure.ts';
import type { Pictures, QuestionList, QuestionRow, RestRow, Texts } from '../views/failure-library.ts';
import { clip, restSeries, restsOf } from './clip.ts';
import { NONE, type Collected } from './collect.ts';
import type { Packer, Writing } from './packer.ts';
import type { Spool } from './spool.ts';

const MOST_TAGS = 300;
const ABSENT = -2;

/** One dimension's questions in every release. A position never changes, so releases share their parts. */
export class QuestionPositions {
  readonly ids: string[] = [];
  readonly cuts = new Set<number>();
  readonly restCuts = new Set<number>();
  readonly #clusters = new Map<string, number>();

  /** The position of each collected question. New ones come last, with q2 before q10. */
  enter({ numbers }: Collected): Int32Array {
    const positions = new Int32Array(numbers.size).fill(-1);
    this.ids.forEach((id, position) => {
      const number = numbers.get(id);
      if (number !== undefined) positions[number] = position;
    });
    const fresh = [...numbers.keys()].filter((_, number) => positions[number] === -1);
    for (const id of fresh.sort((a, b) => a.length - b.length || byCodeUnit(a, b)))
      positions[numbers.get(id) ?? 0] = this.ids.push(id) - 1;
    return positions;
  }

  clusterOf(name: string): number {
    if (!this.#clusters.has(name)) this.#clusters.set(name, this.#clusters.size);
    return this.#clusters.get(name) ?? 0;
  }
}

/** What a release knows of a dimension's questions, by position. Texts are numbers in the spool. */
export interface Wording {
  questions: Int32Array;
  expected: Int32Array;
  expectedPrints: Int32Array;
  tags: (string[] | undefined)[];
  pictures: (Pictures | undefined)[];
}

/** A release need not repeat the text that its base gave. */
export function wordingOf(own: Collected, positions: Int32Array, length: number, base?: Wording): Wording {
  const column = (inherited: Int32Array | undefined, blank: number) => {
    const values = new Int32Array(length).fill(blank);
    values.set(inherited ?? []);
    return values;
  };
  const wording = {
    questions: column(base?.questions, ABSENT),
    expected: column(base?.expected, NONE),
    expectedPrints: column(base?.expectedPrints, 0),
    tags: new Array<string[] | undefined>(length),
    pictures: base?.pictures.slice() ?? [],
  };
  base?.tags.forEach((tags, position) => (wording.tags[position] = tags));
  positions.forEach((position, number) => {
    const [question, expected] = [own.questions.get(number), own.expected.get(number)];
    if (question !== NONE || wording.questions[position] === ABSENT) wording.questions[position] = question;
    if (expected !== NONE)
      [wording.expected[position], wording.expectedPrints[position]] = [
        expected,
        own.expectedPrints.get(number),
      ];
    wording.tags[position] = own.tags[number] ?? wording.tags[position];
    if (own.pictures[number]) wording.pictures[position] = own.pictures[number];
  });
  return wording;
}

function commonestTags({ tags }: Wording): string[] {
  const counts = new Map<string, number>();
  for (const list of tags) for (const tag of list ?? []) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  const sorted = [...counts].sort(([a, x], [b, y]) => y - x || byCodeUnit(a, b));
  return sorted.slice(0, MOST_TAGS).map(([tag]) => tag);
}

export function* writeQuestions(
  wording: Wording,
  register: QuestionPositions,
  spool: Spool,
  packer: Packer,
): Writing<QuestionList> {
  const take = (number = NONE) => (number < 0 ? null : spool.take<string>(number));
  const textsAt = (position: number): Texts => [
    take(wording.questions[position]),
    take(wording.expected[position]),
  ];
  const long: number[] = [];
  function* rows(): Generator<QuestionRow> {
    for (const [position, question] of wording.questions.entries()) {
      if (question === ABSENT) continue;
      const [texts, clipped] = clip(textsAt(position));
      if (clipped) long.push(position);
      const [id = '', tags = [], pictures] = [
        register.ids[position],
        wording.tags[position],
        wording.pictures[position],
      ];
      yield pictures ? [position, texts, clipped, id, tags, pictures] : [position, texts, clipped, id, tags];
    }
  }
  function* rests(): Generator<RestRow> {
    for (const position of long) yield [position, restsOf(textsAt(position)), null];
  }
  return {
    questions: yield* packer.series(rows(), { cuts: register.cuts }),
    rests: yield* restSeries(rests(), packer, register.restCuts),
    tags: commonestTags(wording),
  };
}
