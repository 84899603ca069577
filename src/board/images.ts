import { quote, type Place } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { rangeOf, type SourceFile } from '../tables/source-file.ts';

/** Unlike static/, it is published only as far as the items of public dimensions name its files. */
export const IMAGE_FOLDER = 'images/';

/** Static hosts refuse larger files. */
const LARGEST = 20_000_000;

/** By their first bytes. SVG is not among them, since it can run scripts. */
const TYPES = {
  png: /^\x89PNG/,
  jpg: /^\xff\xd8\xff/,
  gif: /^GIF8/,
  webp: /^RIFF.{4}WEBP/s,
  avif: /^.{4}ftypavi/s,
};

export const isImageName = (path: string) => /\.(png|jpe?g|gif|webp|avif)$/i.test(path);

/** The ending that a picture is published with. Undefined for anything that a board cannot show. */
export function imageType(bytes: Uint8Array, size = bytes.length): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  return size > LARGEST ? undefined : Object.entries(TYPES).find(([, start]) => start.test(head))?.[0];
}

/** Checks each name once. A name is only ever looked up among the listed files, so it cannot lead elsewhere. */
export function imageChecker(images: ReadonlyMap<string, SourceFile>, problems: Problems) {
  const seen = new Set<string>();
  return (name: string, place: Place): void => {
    if (seen.has(name)) return;
    seen.add(name);
    const file = images.get(name);
    if (!file) {
      const remedy = `Put the file itself, not a link to it, in the board’s ${IMAGE_FOLDER} folder, and name it as "${IMAGE_FOLDER}q1.png".`;
      problems.error('image', place, `the board has no image ${quote(name)}`, remedy);
    } else if (!imageType(rangeOf(file, 0, 12), file.size)) {
      const message = `${quote(name)} is not a PNG, JPEG, GIF, WebP or AVIF picture of at most 20 MB`;
      problems.error('image', place, message, 'Save it as one.');
    }
  };
}
