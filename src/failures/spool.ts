import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { NumberList } from '../board/number-list.ts';

const BUFFER = 1 << 20;
const WINDOW = 1 << 16;

/** Keeps texts in a temporary file, so that memory holds only a number for each. */
export class Spool {
  #file: number;
  #starts = new NumberList(Float64Array);
  #end = 0;
  #pending: string[] = [];
  #written = 0;
  #window = { start: 0, bytes: Buffer.alloc(0) };
  #lastEnd = 0;

  /** The file loses its name at once, so that not even a killed build leaves it behind. */
  constructor() {
    const name = path.join(os.tmpdir(), `bangdan-items-${randomUUID()}`);
    this.#file = fs.openSync(name, 'wx+', 0o600);
    fs.rmSync(name);
  }

  /** Gives the number under which `value` can be taken again. */
  put(value: unknown): number {
    const text = JSON.stringify(value);
    this.#pending.push(text);
    this.#starts.push(this.#end);
    this.#end += Buffer.byteLength(text);
    if (this.#end - this.#written > BUFFER) this.#flush();
    return this.#starts.length - 1;
  }

  sizeOf(number: number): number {
    return (
      (number + 1 < this.#starts.length ? this.#starts.get(number + 1) : this.#end) - this.#starts.get(number)
    );
  }

  take<T>(number: number): T {
    if (this.#pending.length > 0) this.#flush();
    const start = this.#starts.get(number);
    const end = start + this.sizeOf(number);
    if (start < this.#window.start || end > this.#window.start + this.#window.bytes.length) {
      // Reading ahead pays only while texts are taken in about the order in which they were put.
      const near = start >= this.#lastEnd && start - this.#lastEnd < WINDOW / 8;
      const bytes = Buffer.allocUnsafe(Math.max(end - start, near ? WINDOW : 0));
      this.#window = {
        start,
        bytes: bytes.subarray(0, fs.readSync(this.#file, bytes, 0, bytes.length, start)),
      };
    }
    this.#lastEnd = end;
    return JSON.parse(
      this.#window.bytes.toString('utf8', start - this.#window.start, end - this.#window.start),
    );
  }

  close(): void {
    fs.closeSync(this.#file);
  }

  #flush(): void {
    fs.appendFileSync(this.#file, this.#pending.join(''));
    [this.#pending, this.#written] = [[], this.#end];
  }
}
