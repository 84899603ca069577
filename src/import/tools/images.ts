import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { IMAGE_FOLDER, imageType, isImageName } from '../../board/images.ts';
import { streamedFile, type SourceFile } from '../../tables/source-file.ts';

/** Items may name any picture that was given with them. */
export function withImages(claimed: SourceFile[], all: readonly SourceFile[]): SourceFile[] {
  return claimed.length > 0 ? [...claimed, ...all.filter(({ path }) => isImageName(path))] : [];
}

export function withoutImages(files: readonly SourceFile[]): SourceFile[] {
  return files.filter(({ path }) => !isImageName(path));
}

/** Empty where it is not base64. */
function decoded(uri: string): Uint8Array {
  let text = '';
  try {
    text = atob(uri.slice(uri.indexOf(',') + 1));
  } catch {
    // Then it is no picture, like any other bytes of an unknown type.
  }
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at += 1) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** A picture is named after its content, so models and releases share it. */
function pathOf(bytes: Uint8Array): string | undefined {
  const type = imageType(bytes);
  return type && `${IMAGE_FOLDER}${bytesToHex(sha256(bytes)).slice(0, 20)}.${type}`;
}

/** Every model's items name the same files. */
const PATHS = new WeakMap<SourceFile, string | undefined>();

/** The pictures that items bring along. */
export class Pictures {
  /** By path in the board. */
  readonly files = new Map<string, SourceFile>();

  /** Gives its path in the board, if it is a picture that a board can hold. */
  addFile(file: SourceFile): string | undefined {
    if (!PATHS.has(file)) PATHS.set(file, pathOf(file.bytes()));
    return this.#add(PATHS.get(file), file.chunks);
  }

  #add(path: string | undefined, chunks: SourceFile['chunks']): string | undefined {
    if (path) this.files.set(path, streamedFile(path, chunks));
    return path;
  }

  /** A `data:` address. It is not held: `again` fetches it when the picture is written. */
  addEmbedded(uri: string, again: () => Promise<string>): string | undefined {
    if (!/^data:[^,]{0,99};base64,/.test(uri)) return undefined;
    return this.#add(pathOf(decoded(uri)), async function* () {
      yield decoded(await again());
    });
  }
}
