import { parsePython } from './python-json.ts';

export type Path = readonly (string | number)[];

/** `enter` offers a container's members one by one, and keeps any other value. */
export type Action = 'enter' | 'keep' | 'skip';

/** A value that was kept, or passed over, and the bytes that it takes in the document. */
export interface Picked {
  path: Path;
  value?: unknown;
  start: number;
  end: number;
}

const [QUOTE, BACKSLASH, COMMA, COLON] = [0x22, 0x5c, 0x2c, 0x3a];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/**
 * Takes some values out of a JSON document that is too large to hold, and passes over the rest unparsed.
 * Throws a SyntaxError where the document is malformed or cut short.
 */
export class JsonPicker {
  #path: (string | number)[] = [];
  #action: Action | 'key' = 'enter';
  /** The depth inside a value that is not entered. */
  #nested = 0;
  #inString = false;
  #escaped = false;
  #closed = false;
  /** The start of the current key or value, and as much of it as earlier chunks held. */
  #start = 0;
  #held = '';
  #offset = 0;
  #decoder = new TextDecoder();

  constructor(
    readonly choose: (path: Path) => Action,
    readonly found: (picked: Picked) => void,
  ) {}

  push(chunk: Uint8Array): void {
    for (let at = 0; at < chunk.length; at += 1) {
      if (this.#inString) at = this.#passString(chunk, at);
      else if (chunk[at] === QUOTE) this.#inString = true;
      else this.#step(chunk, at);
    }
    if (this.#action !== 'skip') this.#held += this.#decoder.decode(this.#rest(chunk), { stream: true });
    this.#offset += chunk.length;
  }

  end(): void {
    if (!this.#closed || this.#nested > 0 || this.#inString)
      throw new SyntaxError('The document is cut short.');
  }

  #passString(chunk: Uint8Array, from: number): number {
    let at = this.#escaped ? from + 1 : from;
    while (at < chunk.length && chunk[at] !== QUOTE) at += chunk[at] === BACKSLASH ? 2 : 1;
    this.#inString = at >= chunk.length;
    this.#escaped = at > chunk.length;
    return at;
  }

  #step(chunk: Uint8Array, at: number): void {
    const byte = chunk[at];
    if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (this.#nested > 0 || this.#action !== 'enter') this.#nested += 1;
      else this.#begin(this.#path.length, byte === OPEN_LIST ? 0 : undefined, at);
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      if (this.#nested > 0) this.#nested -= 1;
      else this.#close(chunk, at);
    } else if (this.#nested === 0 && byte === COLON) {
      this.#begin(this.#path.length - 1, String(parsePython(this.#text(chunk, at))), at);
    } else if (this.#nested === 0 && byte === COMMA) {
      this.#finish(chunk, at);
      const key = this.#path.at(-1);
      this.#begin(this.#path.length - 1, typeof key === 'number' ? key + 1 : undefined, at);
    }
  }

  /** Without `key`, an object's next key comes first. */
  #begin(depth: number, key: string | number | undefined, at: number): void {
    if (depth < 0) throw new SyntaxError('More follows the document.');
    this.#path[depth] = key ?? '';
    this.#action = key === undefined ? 'key' : this.choose(this.#path);
    [this.#start, this.#held] = [this.#offset + at + 1, ''];
  }

  #close(chunk: Uint8Array, at: number): void {
    this.#finish(chunk, at);
    if (this.#path.pop() === undefined) throw new SyntaxError('More follows the document.');
    // No value is pending until the next comma, as before a key.
    this.#begin(this.#path.length, undefined, at);
    this.#path.pop();
    this.#closed = this.#path.length === 0;
  }

  #finish(chunk: Uint8Array, at: number): void {
    const where = { path: [...this.#path], start: this.#start, end: this.#offset + at };
    if (this.#action === 'skip') return this.found(where);
    const text = this.#text(chunk, at);
    if (text.trim() === '') return;
    if (this.#action === 'key') throw new SyntaxError('A key has no value.');
    this.found({ ...where, value: parsePython(text) });
  }

  #rest(chunk: Uint8Array, end?: number): Uint8Array {
    return chunk.subarray(Math.max(this.#start - this.#offset, 0), end);
  }

  #text(chunk: Uint8Array, end: number): string {
    return this.#held + this.#decoder.decode(this.#rest(chunk, end));
  }
}
