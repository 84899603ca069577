import type { ItemRecord } from '../board/files/item-lines.ts';
import { fingerprint } from '../board/item-questions.ts';
import { NumberList } from '../board/number-list.ts';
import type { Pictures } from '../views/failure-library.ts';
import type { Spool } from './spool.ts';

/** In place of a number from the spool. */
export const NONE = -1;

/** What the spool holds for each record. */
export type Spooled = [answer: string | null, extracted: string | null, run: string | null];

/** One model's records on one dimension, a column each. */
export interface Records {
  /** Numbers in `Collected.numbers`. */
  questions: NumberList;
  verdicts: NumberList;
  /** Numbers in the spool. */
  texts: NumberList;
  /** Equal for wrong answers that say the same, and 0 where there is none to compare. */
  prints: NumberList;
}

/** One release's own items on one dimension. The lists are by the number of the question. */
export interface Collected {
  numbers: Map<string, number>;
  questions: NumberList;
  expected: NumberList;
  expectedPrints: NumberList;
  tags: (string[] | undefined)[];
  /** With their paths in the board, until they are published. */
  pictures: (Pictures | undefined)[];
  clusters: (string | undefined)[];
  models: Map<string, Records>;
}

/** "B", " b." and "(B)" are one answer. A failed extraction is none. */
function printOf(answer: string | undefined): number {
  if (answer === undefined || answer.length > 300) return 0;
  const plain = answer.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  const bare = plain.replace(/[.。!]$/, '').replace(/^\((.)\)$/, '$1');
  return bare === '' || bare === '[invalid]' ? 0 : fingerprint(bare);
}

function numberOf(into: Collected, item: string): number {
  const known = into.numbers.get(item);
  if (known !== undefined) return known;
  into.questions.push(NONE);
  into.expected.push(NONE);
  into.expectedPrints.push(0);
  into.numbers.set(item, into.numbers.size);
  return into.numbers.size - 1;
}

/** Puts items' texts in the spool, and keeps their numbers. A private dimension's texts go nowhere. */
export class Collector {
  readonly dimensions = new Map<string, Collected>();
  /** Most questions have the same few tags, and share one list. */
  #tagLists = new Map<string, string[]>();

  constructor(
    readonly spool: Spool,
    readonly hidden: ReadonlySet<string>,
  ) {}

  add(record: ItemRecord): void {
    const into = this.#dimension(record.dimension);
    const number = numberOf(into, record.item);
    if (record.cluster !== undefined) into.clusters[number] = record.cluster;
    let records = into.models.get(record.model);
    if (!records)
      into.models.set(
        record.model,
        (records = {
          questions: new NumberList(),
          verdicts: new NumberList(Float64Array),
          texts: new NumberList(),
          prints: new NumberList(),
        }),
      );
    records.questions.push(number);
    records.verdicts.push(record.verdict);
    if (this.hidden.has(record.dimension)) return;
    this.#describe(into, number, record);
    const spooled: Spooled = [record.answer ?? null, record.extracted ?? null, record.run ?? null];
    records.texts.push(this.spool.put(spooled));
    records.prints.push(record.verdict < 1 ? printOf(record.extracted ?? record.answer) : 0);
  }

  #describe(into: Collected, number: number, { question, expected, image, alt, tags }: ItemRecord): void {
    if (image?.length) into.pictures[number] ??= [image, null];
    const pictures = into.pictures[number];
    if (pictures && alt) pictures[1] ??= alt;
    if (question && into.questions.get(number) === NONE) into.questions.set(number, this.spool.put(question));
    if (expected && into.expected.get(number) === NONE) {
      into.expected.set(number, this.spool.put(expected));
      into.expectedPrints.set(number, printOf(expected));
    }
    const known = into.tags[number] ?? [];
    if (!tags || tags.every((tag) => known.includes(tag))) return;
    const all = [...new Set([...known, ...tags])].sort();
    const key = JSON.stringify(all);
    into.tags[number] = this.#tagLists.get(key) ?? all;
    if (!this.#tagLists.has(key)) this.#tagLists.set(key, all);
  }

  #dimension(id: string): Collected {
    let found = this.dimensions.get(id);
    if (!found) {
      found = {
        numbers: new Map(),
        questions: new NumberList(),
        expected: new NumberList(),
        expectedPrints: new NumberList(),
        tags: [],
        pictures: [],
        clusters: [],
        models: new Map(),
      };
      this.dimensions.set(id, found);
    }
    return found;
  }
}
