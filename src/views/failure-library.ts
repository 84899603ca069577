import type { Text } from '../../schemas/text.ts';

// The files of a failure library, which src/failures writes and src/site/scripts/failures reads.

/** Under the base path. It holds INDEX_FILE, and gzipped JSON and pictures named after their content. */
export const LIBRARY_FOLDER = 'items/';
export const INDEX_FILE = 'index.json';

export function libraryFile(name: string): string {
  return `${name}.json.gz`;
}

/** Every row starts with its key, which is mostly a question's position in its dimension. */
export type PackedRow = readonly [key: number, ...rest: unknown[]];

/** Consecutive rows: one entry of the list in a file. */
export type Part = [first: number, last: number, file: string, slot: number];

/** Rows in the order of their keys, cut into parts that load by themselves. */
export interface Series<R extends PackedRow> {
  parts: Part[];
  /** The rows of `parts` are themselves parts, which keeps a long series from swelling its dimension’s file. */
  nested?: true;
  /** Never set: it ties the type of the rows to the series. */
  row?: R;
}

/** Two texts. Where either is long, both stop early and go on in a series of rests. */
export type Texts = [first: string | null, second: string | null];
export type RestRow = [position: number, texts: Texts, run: string | null];

/** A question's pictures, as files of the library, and what they show. */
export type Pictures = [files: string[], alt: string | null];

/** The texts are the question and the expected answer. */
export type QuestionRow = [
  position: number,
  texts: Texts,
  clipped: 0 | 1,
  item: string,
  tags: string[],
  pictures?: Pictures,
];

/** The texts are the answer and what the grader extracted from it. */
export type AnswerRow = [position: number, texts: Texts, clipped: 0 | 1, run: string | null, verdict: number];

/** The mean over runs. */
export type VerdictRow = [position: number, verdict: number, cluster?: number];

/** `agreed`: every model that was asked gave one same wrong answer. `example`: the index of one that missed. */
export type MissRow = [position: number, missed: number, asked: number, agreed: 0 | 1, example: number];

/** One model's items on one dimension. A private dimension has no answers. */
export interface Answers {
  /** Questions with less than full credit. */
  missed: number;
  verdicts: Series<VerdictRow>;
  /** Every run of the questions that it missed. */
  wrong: Series<AnswerRow>;
  right: Series<AnswerRow>;
  rests: Series<RestRow>;
}

export interface ModelItems extends Answers {
  name: string;
  questions: number;
  /** The items are the whole run. */
  complete: boolean;
  /** Every question was run once, and is right or wrong. */
  binary: boolean;
}

export interface QuestionList {
  questions: Series<QuestionRow>;
  rests: Series<RestRow>;
  /** The commonest first. */
  tags: string[];
}

export interface Misses {
  /** The questions that any model missed. */
  misses: Series<MissRow>;
  /** The same, with those that the most models missed first. */
  ranking: Series<[rank: number, position: number]>;
  counts: { any: number; most: number; agreed: number };
}

/** What one release holds for one dimension. Releases that hold the same share the file. */
export interface DimensionItems extends QuestionList, Misses {
  private: boolean;
  models: ModelItems[];
  /** The length of all its texts, so that a page can tell whether it is cheap to show many at once. */
  size: number;
}

export interface CatalogueDimension {
  id: string;
  title: Text;
  /** Root first. */
  above: { id: string; title: Text }[];
  private: boolean;
  dimensionItems: string;
}

/** One release's dimensions that have items, in the order of its tree. */
export type Catalogue = CatalogueDimension[];

/** Every release, oldest first. One without items has no catalogue. */
export type LibraryIndex = { id: string; catalogue?: string }[];
