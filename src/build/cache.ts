import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { rename } from '../store/rename.ts';
import { removeAbandoned, withScratch } from '../store/scratch.ts';
import type { Content } from './output.ts';

export interface KeptFile {
  path: string;
  size: number;
  hash: string;
}

interface Manifest<T> {
  /** The board and base path whose builds use it. */
  owner: string;
  files: (KeptFile & { modified: number })[];
  result: T;
}

const SCRATCH = '.new-';

export function hashContent(content: Content): string {
  return createHash('sha1').update(content).digest('base64');
}

/** A hard link where the disk allows, else a copy. */
function link(from: string, to: string): void {
  try {
    fs.linkSync(from, to);
  } catch {
    fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL);
  }
}

/** Files that earlier builds made, by key. Whatever is wrong with an entry only makes it a miss. */
export class Cache {
  readonly #folder: string;
  readonly #owner: string;
  readonly #used = new Set<string>();

  constructor(folder: string, owner: string) {
    this.#folder = path.resolve(folder, 'bangdan-1');
    this.#owner = hashContent(owner);
  }

  #read<T>(key: string): Manifest<T> | undefined {
    try {
      const [hash, bytes] = deserialize(fs.readFileSync(path.join(this.#folder, key, 'manifest')));
      return hash === key + hashContent(bytes) ? deserialize(bytes) : undefined;
    } catch {
      return undefined;
    }
  }

  /** Links an entry's files to where `place` says, if every one is as it was kept. */
  restore<T>(key: string, place: (name: string) => string): Manifest<T> | undefined {
    this.#used.add(key);
    const manifest = this.#read<T>(key);
    const placed: string[] = [];
    try {
      for (const [index, file] of manifest?.files.entries() ?? []) {
        const [kept, target] = [path.join(this.#folder, key, String(index)), place(file.path)];
        link(kept, target);
        placed.push(target);
        // Editing a built page edits its link here too, so only an untouched file is trusted unread.
        const { size, mtimeMs } = fs.statSync(kept);
        if (
          size !== file.size ||
          (mtimeMs !== file.modified && hashContent(fs.readFileSync(target)) !== file.hash)
        )
          throw new Error('damaged');
      }
      return manifest;
    } catch {
      for (const target of placed) fs.rmSync(target, { force: true });
      return undefined;
    }
  }

  /** Keeps files that were just written under `site`. A cache that cannot be written costs only time. */
  async keep(key: string, site: string, written: KeptFile[], result: unknown): Promise<void> {
    const entry = path.join(this.#folder, key);
    await withScratch(path.join(this.#folder, SCRATCH), async (scratch) => {
      const files = written.map((file, index) => {
        const kept = path.join(scratch, String(index));
        link(path.join(site, file.path), kept);
        return { ...file, modified: fs.statSync(kept).mtimeMs };
      });
      // JSON would give back another result: null for undefined, and copies of what was one object.
      const bytes = serialize({ owner: this.#owner, files, result });
      fs.writeFileSync(path.join(scratch, 'manifest'), serialize([key + hashContent(bytes), bytes]));
      fs.rmSync(entry, { recursive: true, force: true });
      rename(scratch, entry);
    }).catch(() => undefined);
  }

  /** Drops this board's entries that the build did not use, and any that are damaged. */
  prune(): void {
    const isStale = (key: string) =>
      !this.#used.has(key) && !key.startsWith('.') && (this.#read(key)?.owner ?? this.#owner) === this.#owner;
    try {
      removeAbandoned(path.join(this.#folder, SCRATCH));
      for (const key of fs.readdirSync(this.#folder).filter(isStale))
        fs.rmSync(path.join(this.#folder, key), { recursive: true, force: true });
    } catch {
      // A cache that is read-only, or no folder at all, costs only time.
    }
  }
}
