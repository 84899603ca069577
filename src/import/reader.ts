import * as z from 'zod';
import { DimensionNode } from '../../schemas/dimensions.ts';
import { Score } from '../../schemas/scores.ts';
import { Name } from '../../schemas/text.ts';
import { quote, type Place } from '../diagnostics/diagnostic.ts';
import { DataError } from '../diagnostics/errors.ts';
import { conform } from '../diagnostics/schema.ts';
import type { SourceFile } from '../tables/source-file.ts';
import type { Format } from './reading.ts';
import { nodesOf } from './trees.ts';

const ReaderResult = z.strictObject({
  scores: z.array(
    Score.omit({ values: true }).extend({
      model: Name,
      dimension: Name,
      place: z.strictObject({ file: Name, line: z.int().min(1).optional() }),
    }),
  ),
  trees: z.array(DimensionNode).optional(),
  notes: z.array(z.string()).optional(),
});

/** A project's own format. It is the part of `Format`, which the built-in tools implement, that is promised. */
export interface Reader {
  name: string;
  /** Those of `files` that are in this format. */
  claim(files: readonly SourceFile[]): SourceFile[] | Promise<SourceFile[]>;
  read(files: readonly SourceFile[]): z.input<typeof ReaderResult> | Promise<z.input<typeof ReaderResult>>;
}

const Placed = z.object({ scores: z.array(z.unknown()) });
const WithPlace = z.object({ place: ReaderResult.shape.scores.element.shape.place });

/** The place that the reader gave to the score which `path` leads into. */
function placeIn(result: unknown, [key, index]: readonly PropertyKey[]): Place | undefined {
  if (key !== 'scores' || typeof index !== 'number') return undefined;
  return WithPlace.safeParse(Placed.safeParse(result).data?.scores[index]).data?.place;
}

/** A reader's results are checked as a file's are. `placeOf` finds the line of the project's code that threw. */
export function formatOf(reader: Reader, config: Place, placeOf: (error: unknown) => Place): Format {
  async function guarded<T>(work: () => T | Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      const message = `the reader ${quote(reader.name)} failed: ${String(error)}`;
      throw DataError.of('reader', placeOf(error), message, 'Correct the reader, or the file that it read.');
    }
  }
  return {
    name: reader.name,
    claim: (files) =>
      guarded(async () => {
        const claimed = await reader.claim(files);
        if (Array.isArray(claimed) && claimed.every((file) => files.includes(file))) return claimed;
        throw new TypeError('claim must return a list of the files that it was given');
      }),
    async read(files, _map, problems) {
      const value = await guarded(() => reader.read(files));
      const located = { value, placeOf: (path: readonly PropertyKey[]) => placeIn(value, path) ?? config };
      const { scores = [], trees = [], notes = [] } = conform(ReaderResult, located, problems) ?? {};
      const described = new Set(nodesOf(trees).map(({ id }) => id));
      const others = new Set(scores.map(({ dimension }) => dimension).filter((id) => !described.has(id)));
      const leaves = [...others].map((id) => ({ id, metric: { name: 'score' } }));
      return { scores, trees: [...trees, ...leaves], models: [], items: [], notes };
    },
  };
}
