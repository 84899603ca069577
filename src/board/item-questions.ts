import { describePlace, quote, type Place } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import type { ItemRecord } from './files/item-lines.ts';
import { NumberList } from './number-list.ts';

/** A place as one number, since millions of objects would not fit in memory. */
export class PlaceCodes {
  #files: string[] = [];

  encode({ file, line = 0 }: Place): number {
    if (this.#files.at(-1) !== file) this.#files.push(file);
    return (this.#files.length - 1) * 2 ** 32 + line;
  }

  decode(code: number): Place {
    return { file: this.#files[Math.floor(code / 2 ** 32)] ?? '', line: code % 2 ** 32 };
  }
}

/** FNV-1a, cut to 30 bits so that V8 stores it unboxed, and never 0. */
export function fingerprint(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at += 1) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 2 || 1;
}

const TEXTS = ['question', 'expected'] as const;

/** The questions of one dimension in one release, numbered as they appear. Their text is not kept. */
export class Questions {
  readonly ids: string[] = [];
  readonly clusters: (string | undefined)[] = [];
  #numbers = new Map<string, number>();
  #prints = { question: new NumberList(), expected: new NumberList() };
  /** Where each question was last given something new. */
  #places = new NumberList(Float64Array);
  #reported = new Set<string>();

  constructor(
    readonly codes: PlaceCodes,
    readonly problems: Problems,
  ) {}

  numberOf(record: ItemRecord): number {
    const number = this.#numbers.get(record.item) ?? this.#add(record);
    if (record.cluster !== undefined) {
      const known = this.clusters[number];
      if (known === undefined) this.#places.set(number, this.codes.encode(record.place));
      else if (known !== record.cluster) this.#differs('cluster', record, number);
      this.clusters[number] ??= record.cluster;
    }
    for (const key of TEXTS) {
      const text = record[key];
      if (!text) continue;
      const [prints, print] = [this.#prints[key], fingerprint(text.trim())];
      if (prints.get(number) === 0) {
        prints.set(number, print);
        this.#places.set(number, this.codes.encode(record.place));
      } else if (prints.get(number) !== print) this.#differs(key, record, number);
    }
    return number;
  }

  #add({ item, place }: ItemRecord): number {
    this.#numbers.set(item, this.ids.length);
    for (const key of TEXTS) this.#prints[key].push(0);
    this.#places.push(this.codes.encode(place));
    return this.ids.push(item) - 1;
  }

  #differs(key: string, { item, dimension, place }: ItemRecord, number: number): void {
    if (this.#reported.has(key)) return;
    this.#reported.add(key);
    const other = describePlace(this.codes.decode(this.#places.get(number)));
    const message = `item ${quote(item)} of ${quote(dimension)} has another "${key}" than at ${other}`;
    if (key === 'cluster')
      this.problems.error('item-cluster', place, message, 'Give each question one cluster.');
    else {
      const remedy = 'The first is shown. If they are different questions, give them different ids.';
      this.problems.warn('item-text', place, message, remedy);
    }
  }
}
