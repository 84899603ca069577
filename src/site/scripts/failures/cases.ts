import type {
  AnswerRow,
  QuestionRow,
  RestRow,
  Series,
  DimensionItems,
  ModelItems,
  Texts,
} from '../../../views/failure-library.ts';
import type { Archive } from './archive.ts';

/** One dimension of one release, and where to load its rows from. */
export interface Library {
  archive: Archive;
  dimensionItems: DimensionItems;
}

/** A question, as far as it loads with a page. */
export interface Case {
  row: QuestionRow;
  /** Of the models with a record of it. Absent where none missed it. */
  misses?: { missed: number; asked: number; agreed: boolean; example: number };
}

export async function questionAt(
  { archive, dimensionItems }: Library,
  position: number,
): Promise<QuestionRow> {
  const [row] = await archive.at(dimensionItems.questions, position);
  return row ?? [position, [null, null], 0, '', []];
}

export async function caseAt(library: Library, position: number): Promise<Case> {
  const [row, [miss]] = await Promise.all([
    questionAt(library, position),
    library.archive.at(library.dimensionItems.misses, position),
  ]);
  return {
    row,
    misses: miss && { missed: miss[1], asked: miss[2], agreed: miss[3] === 1, example: miss[4] },
  };
}

/** A row for each run, and none where the model has no record of the question. */
export async function answersAt(
  { archive }: Library,
  model: ModelItems,
  position: number,
): Promise<AnswerRow[]> {
  const wrong = await archive.at(model.wrong, position);
  return wrong.length > 0 ? wrong : archive.at(model.right, position);
}

/** A row's texts with their rests. `run` tells a model's answers to one question apart. */
export async function wholeTexts(
  archive: Archive,
  rests: Series<RestRow>,
  [position, heads, clipped]: QuestionRow | AnswerRow,
  run: string | null = null,
): Promise<Texts> {
  if (!clipped) return heads;
  const [first, second] = (await archive.at(rests, position)).find((row) => row[2] === run)?.[1] ?? [];
  return [heads[0] && heads[0] + (first ?? ''), heads[1] && heads[1] + (second ?? '')];
}

/** The position of the question with this id. Ids are sorted only within a release, so it takes a scan. */
export async function positionOf(library: Library, item: string, hint?: number): Promise<number | undefined> {
  if (hint !== undefined && (await questionAt(library, hint))[3] === item) return hint;
  for await (const rows of library.archive.scan(library.dimensionItems.questions, true)) {
    const found = rows.find((row) => row[3] === item);
    if (found) return found[0];
  }
  return undefined;
}
