import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { imageType } from '../board/images.ts';
import {
  LIBRARY_FOLDER,
  libraryFile,
  type Part,
  type PackedRow,
  type Series,
} from '../views/failure-library.ts';

export interface LibraryFile {
  path: string;
  content: Uint8Array;
}

/** A step that may finish some files on the way to its result. */
export type Writing<T> = Generator<LibraryFile, T, undefined>;

/** Bytes before compression. A page of failures needs a few files, and must load under 300 KB. */
const PACK = 64_000;
const MOST_PARTS = 8;

interface Cutting {
  /** Bytes in a part. */
  limit?: number;
  /** Keys at which a part must start. The series adds its own, so that later ones are cut alike. */
  cuts?: Set<number>;
}

function nameOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}

/** Cuts series into parts and fills files with them. No part or file is written twice. */
export class Packer {
  #files = new Set<string>();
  #parts = new Map<string, Part>();
  #open: { part: Part; text: string }[] = [];
  #size = 0;
  #long: Series<PackedRow>[] = [];

  /** The names of its files are filled in by `finish`. */
  *series<R extends PackedRow>(rows: Iterable<R>, cutting: Cutting = {}): Writing<Series<R>> {
    const series = { parts: yield* this.#cut(rows, cutting) };
    if (series.parts.length > MOST_PARTS) this.#long.push(series);
    return series;
  }

  *finish(): Writing<void> {
    yield* this.#close();
    for (const series of this.#long.splice(0)) {
      series.parts = yield* this.#cut(series.parts, { limit: PACK / 4 }, ([, last]) => last);
      series.nested = true;
    }
    yield* this.#close();
  }

  /** Writes JSON as a file of its own, and gives its name. */
  *file(text: string): Writing<string> {
    const name = nameOf(text);
    if (this.#files.has(name)) return name;
    this.#files.add(name);
    const content = gzipSync(text);
    // The header's tenth byte names the operating system; 255 is "unknown".
    content[9] = 255;
    yield { path: LIBRARY_FOLDER + libraryFile(name), content };
    return name;
  }

  /** Writes a picture as it is, and gives its file. */
  *picture(content: Uint8Array): Writing<string> {
    const file = `${nameOf(content)}.${imageType(content)}`;
    if (!this.#files.has(file)) yield { path: LIBRARY_FOLDER + file, content };
    this.#files.add(file);
    return file;
  }

  *#cut<R extends PackedRow>(
    rows: Iterable<R>,
    { limit = PACK, cuts }: Cutting,
    lastOf = (row: R) => row[0],
  ): Writing<Part[]> {
    const parts: Part[] = [];
    let texts: string[] = [];
    let [first, last, size] = [0, 0, 0];
    for (const row of rows) {
      const text = JSON.stringify(row);
      const bytes = Buffer.byteLength(text);
      if (texts.length > 0 && (size + bytes > limit || cuts?.has(row[0]))) {
        parts.push(yield* this.#add(first, last, texts, size));
        [texts, size] = [[], 0];
      }
      if (texts.length === 0) first = row[0];
      texts.push(text);
      [last, size] = [lastOf(row), size + bytes];
    }
    if (texts.length > 0) parts.push(yield* this.#add(first, last, texts, size));
    for (const [start, end] of parts) cuts?.add(start).add(end + 1);
    return parts;
  }

  *#add(first: number, last: number, texts: string[], size: number): Writing<Part> {
    const text = `[${texts.join(',')}]`;
    const key = nameOf(text);
    const known = this.#parts.get(key);
    if (known) return known;
    if (this.#size + size > PACK) yield* this.#close();
    const part: Part = [first, last, '', this.#open.length];
    this.#parts.set(key, part);
    this.#open.push({ part, text });
    this.#size += size;
    return part;
  }

  *#close(): Writing<void> {
    const open = this.#open.splice(0);
    this.#size = 0;
    if (open.length === 0) return;
    const name = yield* this.file(`[${open.map(({ text }) => text).join(',')}]`);
    for (const { part } of open) part[2] = name;
  }
}
