import type { SourceFile } from '../tables/source-file.ts';

/** A release's files, which are not read at the top of the folder. */
export const MISPLACED = ['models.csv', 'scores.csv', 'scores.json', 'release.json'];

/** A data folder, on disk or in memory. */
export interface Folder {
  /** As messages name it. */
  path: string;
  /** By path inside the folder, such as `releases/v1/scores.csv`. */
  files: ReadonlyMap<string, SourceFile>;
  /** Set where the folder was made in memory from score files. */
  imported?: {
    /** The columns of numbers that were not read. */
    leftOut: string[];
    /** Nothing gives the release's date, so that the one in its release.json only stands in. */
    undated: boolean;
  };
}

/** The files under `prefix` (which ends in `/`), in a fixed order. */
export function filesUnder(folder: Folder, prefix: string): [path: string, file: SourceFile][] {
  return [...folder.files].filter(([path]) => path.startsWith(prefix)).sort(([a], [b]) => (a < b ? -1 : 1));
}
