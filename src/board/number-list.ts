/**
 * A growing list of numbers outside the JavaScript heap. The collector lets that heap swell to several times
 * what is in use, so millions of records in plain arrays would not stay within 1 GB.
 */
export class NumberList {
  length = 0;
  #values: Int32Array | Float64Array;

  constructor(readonly kind: Int32ArrayConstructor | Float64ArrayConstructor = Int32Array) {
    this.#values = new kind(8);
  }

  push(value: number): void {
    if (this.length === this.#values.length) {
      const values = new this.kind(Math.ceil(this.length * 1.5));
      values.set(this.#values);
      this.#values = values;
    }
    this.#values[this.length++] = value;
  }

  get(index: number): number {
    return this.#values[index] ?? 0;
  }

  set(index: number, value: number): void {
    this.#values[index] = value;
  }

  /** The indexes, in the order that `compare` gives them, and otherwise as they were pushed. */
  order(compare: (a: number, b: number) => number): Int32Array {
    return new Int32Array(this.length).map((_, index) => index).sort((a, b) => compare(a, b) || a - b);
  }
}
