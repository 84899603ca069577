export type Content = string | Uint8Array;

/** One file of the site. Its content is made when it is asked for. */
export interface Output {
  /** Relative to the site's root, with `/`. */
  path: string;
  content(): Content | Promise<Content>;
}

export type Write = (outputs: Iterable<Output> | AsyncIterable<Output>) => Promise<void>;

/** Where a site's files go. */
export interface Sink {
  write: Write;
  /**
   * Runs `produce`, or gives the files and result that an earlier build got under the same key. The result
   * must be plain data; undefined is not kept.
   */
  reuse<T>(key: string, produce: (write: Write) => Promise<T | undefined>): Promise<T | undefined>;
}

export function jsonOutput(path: string, value: () => unknown): Output {
  return { path, content: () => JSON.stringify(value()) };
}

/** Works a value out at most once, and only if it is needed. */
export function lazy<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}
