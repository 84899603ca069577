import { configure, Reader, registerCodec, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { Decompress } from 'fzstd';
import { rangeOf, type SourceFile } from '../../../tables/source-file.ts';

/** Gives a document's bytes, a chunk at a time. */
export type Member = (take: (chunk: Uint8Array) => void) => Promise<unknown>;

class FileReader extends Reader<SourceFile> {
  constructor(readonly file: SourceFile) {
    super(file);
    this.size = file.size;
  }

  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    return new Uint8Array(rangeOf(this.file, start, start + length));
  }
}

/** Node 20 and most browsers have no zstd of their own. */
class ZstdStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor() {
    const zstd = new Decompress();
    super({
      start: (output) => void (zstd.ondata = (chunk) => output.enqueue(chunk)),
      transform: (chunk) => zstd.push(chunk),
      flush: () => zstd.push(new Uint8Array(), true),
    });
  }
}

// A chunk is unpacked at once, and a transcript that repeats itself can unpack to a thousand times its size.
configure({ chunkSize: 1 << 14 });
registerCodec({ compressionMethod: 93, format: 'zstd', DecompressionStream: ZstdStream });

/** An archive's members by name. Of two with one name the later counts, which is how Inspect replaces a sample. */
export async function membersOf(file: SourceFile): Promise<Map<string, Member>> {
  const reader = new ZipReader(new FileReader(file), { useWebWorkers: false, checkCrc32: true });
  const members = new Map<string, Member>();
  for await (const entry of reader.getEntriesGenerator()) {
    if (!entry.directory)
      members.set(entry.filename, (write) => entry.getData(new WritableStream({ write })));
  }
  return members;
}
