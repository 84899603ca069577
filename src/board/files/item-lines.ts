import { Item } from '../../../schemas/item.ts';
import type { Place } from '../../diagnostics/diagnostic.ts';
import { DataError } from '../../diagnostics/errors.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { conform } from '../../diagnostics/schema.ts';
import { streamLines } from '../../tables/line-stream.ts';
import type { SourceFile } from '../../tables/source-file.ts';

/** Keeps any published file under 20 MB, even at three bytes a character. */
export const LONGEST_ITEM = 4_000_000;

/** After this many, a file is evidently of another kind, and more messages would bury the first. */
const MOST_FAULTS = 50;

/** An item with one spelling for each thing: ids and texts are strings, and the verdict is from 0 to 1. */
export interface ItemRecord {
  model: string;
  dimension: string;
  item: string;
  verdict: number;
  question?: string;
  expected?: string;
  answer?: string;
  extracted?: string;
  /** Paths in the board's folder. */
  image?: string[];
  alt?: string;
  tags?: string[];
  cluster?: string;
  run?: string;
  place: Place;
}

function verdictOf({ correct, score }: Item, place: Place, problems: Problems): number | undefined {
  if (typeof score !== 'number') {
    if (typeof correct === 'boolean') return Number(correct);
    const remedy = 'Add "correct": true or false, or a "score" from 0 to 1.';
    problems.error('invalid-item', place, 'the item has no verdict', remedy);
    return undefined;
  }
  if (typeof correct !== 'boolean' || score === Number(correct)) return score;
  problems.error(
    'invalid-item',
    place,
    `"correct" is ${correct} but "score" is ${score}`,
    'Keep one of them.',
  );
  return undefined;
}

export function checkItem(value: unknown, place: Place, problems: Problems): ItemRecord | undefined {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    problems.error('invalid-item', place, 'the line is not a JSON object', 'Write one { … } a line.');
    return undefined;
  }
  const item = conform(Item, { value, placeOf: () => place }, problems);
  const verdict = item && verdictOf(item, place, problems);
  if (!item || verdict === undefined) return undefined;
  return {
    model: item.model,
    dimension: item.dimension,
    item: item.item.toString(),
    verdict,
    question: item.question?.toString(),
    expected: item.expected?.toString(),
    answer: item.answer?.toString(),
    extracted: item.extracted?.toString(),
    image: typeof item.image === 'string' ? [item.image] : (item.image ?? undefined),
    alt: item.alt?.toString(),
    tags: item.tags ?? undefined,
    cluster: item.cluster?.toString(),
    run: item.run?.toString(),
    place,
  };
}

function parseItem(line: string, place: Place, problems: Problems): ItemRecord | undefined {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    const remedy =
      'Write one whole JSON object a line; a last line like this means that the file was cut short.';
    problems.error('json', place, 'the line is not valid JSON', remedy);
    return undefined;
  }
  return checkItem(value, place, problems);
}

/** Streams the sound lines of an items file in batches, and reports the others. */
export async function* readItemLines(file: SourceFile, problems: Problems): AsyncGenerator<ItemRecord[]> {
  let faults = 0;
  try {
    for await (const { first, lines } of streamLines(file, LONGEST_ITEM)) {
      const records: ItemRecord[] = [];
      for (const [index, line] of lines.entries()) {
        if (line.trim() === '') continue;
        const place = { file: file.path, line: first + index };
        const record = parseItem(line, place, problems);
        if (record) records.push(record);
        else if (++faults === MOST_FAULTS) {
          const message = `reading stopped after ${MOST_FAULTS} malformed lines`;
          throw DataError.of('invalid-item', place, message, 'Correct those, and run again.');
        }
      }
      yield records;
    }
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    problems.addAll(error.diagnostics);
  }
}

/** A verdict as a line of an items file spells it. */
export function spellVerdict(verdict: number): Pick<Item, 'correct' | 'score'> {
  return verdict === 0 || verdict === 1 ? { correct: verdict === 1 } : { score: verdict };
}
