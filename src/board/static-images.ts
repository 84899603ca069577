import { imageMeta } from 'image-meta';
import { didYouMean } from '../diagnostics/nearest.ts';
import { filesUnder, type Folder } from './folder.ts';

export interface Image {
  /** Its path inside static/. */
  name: string;
  width: number;
  height: number;
}

export interface Mistake {
  code: string;
  message: string;
  remedy: string;
}

/** An image of the static/ folder with its size, so that a page can keep its place free. */
export function readImage(folder: Folder, name: string): Image | Mistake {
  const file = folder.files.get(`static/${name}`);
  if (!file) {
    const known = filesUnder(folder, 'static/').map(([path]) => path.slice('static/'.length));
    return {
      code: 'missing-file',
      message: `there is no file static/${name}`,
      remedy: `${didYouMean(name, known)}Put it in ${folder.path}/static/, and give its path inside that folder.`,
    };
  }
  try {
    const { width, height, orientation = 1 } = imageMeta(file.bytes());
    // From 5 on, an Exif orientation is a quarter turn.
    return orientation > 4 ? { name, width: height, height: width } : { name, width, height };
  } catch {
    return {
      code: 'bad-image',
      message: `static/${name} is not an image whose size can be read`,
      remedy: 'Save it as PNG, JPEG or WebP, or as SVG with a viewBox.',
    };
  }
}
