/** A file on disk, in memory or dropped on a page. */
export interface SourceFile {
  /** As messages name it; folders are separated by `/`. */
  path: string;
  size: number;
  bytes(): Uint8Array;
  /** The same bytes, for files too large to hold. */
  chunks(): AsyncIterable<Uint8Array>;
  /** Some of the bytes, where they can be had without the rest. */
  range?(start: number, end: number): Uint8Array;
}

export function rangeOf(file: SourceFile, start: number, end: number): Uint8Array {
  return file.range?.(start, end) ?? file.bytes().subarray(start, end);
}

export function fileInMemory(path: string, content: string | Uint8Array): SourceFile {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return {
    path,
    size: bytes.length,
    bytes: () => bytes,
    async *chunks() {
      yield bytes;
    },
  };
}

/** A file that is made while it is written, and so can only be streamed. */
export function streamedFile(path: string, chunks: SourceFile['chunks']): SourceFile {
  const bytes = () => {
    throw new Error(`${path} is read through chunks().`);
  };
  return { path, size: 0, bytes, chunks };
}
