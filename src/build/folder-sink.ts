import fs from 'node:fs';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { promisify } from 'node:util';
import { DataError } from '../diagnostics/errors.ts';
import { hashContent, type Cache, type KeptFile } from './cache.ts';
import type { Output, Sink, Write } from './output.ts';

/** Writes under way at once, so that the disk works while the next page is rendered. */
const IN_FLIGHT = 16;

// It costs the main thread less than the file handles of fs.promises do.
const writeFile = promisify(fs.writeFile);

/** Writes a site into a new folder. */
export class FolderSink implements Sink {
  /** The size of every file so far, by path. */
  readonly sizes = new Map<string, number>();
  reused = 0;
  readonly #folder: string;
  readonly #cache: Cache | undefined;
  readonly #made = new Set<string>();

  constructor(folder: string, cache?: Cache) {
    this.#folder = folder;
    this.#cache = cache;
  }

  #place(name: string): string {
    const folders = [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index));
    if (this.#made.has(name) || [name, ...folders].some((each) => this.sizes.has(each))) {
      const remedy =
        'If one is in the board’s static/ folder, rename it; otherwise rename the model or dimension.';
      throw DataError.of('same-path', { file: name }, 'two files of the site have this path', remedy);
    }
    for (const folder of folders) {
      if (!this.#made.has(folder)) fs.mkdirSync(`${this.#folder}/${folder}`, { recursive: true });
      this.#made.add(folder);
    }
    return `${this.#folder}/${name}`;
  }

  async #write(outputs: Iterable<Output> | AsyncIterable<Output>, kept?: KeptFile[]): Promise<void> {
    const pending: Promise<void>[] = [];
    try {
      for await (const { path: name, content } of outputs) {
        const [file, made] = [this.#place(name), await content()];
        const size = Buffer.byteLength(made);
        this.sizes.set(name, size);
        kept?.push({ path: name, size, hash: hashContent(made) });
        // Never over an existing file: it could be a link into the cache.
        const writing = writeFile(file, made, { flag: 'wx' });
        writing.catch(() => undefined);
        if (pending.push(writing) >= IN_FLIGHT) await pending.shift();
        // Each step of a write, and each record for Pagefind, waits for the event loop.
        await yieldToEvents();
      }
      await Promise.all(pending);
    } finally {
      await Promise.allSettled(pending);
    }
  }

  write: Write = (outputs) => this.#write(outputs);

  async reuse<T>(key: string, produce: (write: Write) => Promise<T | undefined>): Promise<T | undefined> {
    if (!this.#cache) return produce(this.write);
    const found = this.#cache.restore<T>(key, (name) => this.#place(name));
    for (const { path: name, size } of found?.files ?? []) this.sizes.set(name, size);
    this.reused += found?.files.length ?? 0;
    if (found) return found.result;
    const kept: KeptFile[] = [];
    const result = await produce((outputs) => this.#write(outputs, kept));
    if (result !== undefined) await this.#cache.keep(key, this.#folder, kept, result);
    return result;
  }
}
