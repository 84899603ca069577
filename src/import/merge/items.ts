import { group } from 'd3-array';
import { Gzip } from 'fflate';
import type { LoadedRelease } from '../../board/loaded-release.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { slug } from '../../routes/slug.ts';
import { streamedFile, type SourceFile } from '../../tables/source-file.ts';
import type { ItemBatch, Reading } from '../reading.ts';

const PIECE = 1 << 18;

/** The same items give the same bytes: the gzip header has no time, and the compressor is not the platform's. */
async function* gzipped(batches: ItemBatch[]): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const gzip = new Gzip({ mtime: 0, level: 4 }, (chunk) => ready.push(chunk));
  const encoder = new TextEncoder();
  let text = '';
  for (const batch of batches) {
    const { model, dimension } = batch;
    for await (const item of batch.items()) {
      text += `${JSON.stringify({ model, dimension, ...item })}\n`;
      if (text.length < PIECE) continue;
      gzip.push(encoder.encode(text));
      text = '';
      yield* ready.splice(0);
    }
  }
  gzip.push(encoder.encode(text), true);
  yield* ready;
}

export const itemPath = (dimension: string, model: string) =>
  `items/${slug(dimension)}/${slug(model)}.jsonl.gz`;

/** A file for each model and dimension, by path inside the release's folder. */
export function itemFiles(batches: ItemBatch[], folder: string): Map<string, SourceFile> {
  const files = [...group(batches, ({ dimension, model }) => itemPath(dimension, model))];
  return new Map(files.map(([name, own]) => [name, streamedFile(`${folder}/${name}`, () => gzipped(own))]));
}

/** The dimensions on which every model's items are the whole run, once these batches are in the release. */
export function completeDimensions(reading: Reading, release: LoadedRelease, problems: Problems): string[] {
  const runs = new Map<string, Map<string, boolean>>();
  for (const [id, tallies] of release.tallies) {
    const own = [...tallies].filter(([, { origin }]) => origin.release === release.id);
    if (own.length > 0) runs.set(id, new Map(own.map(([model, { complete }]) => [model, complete])));
  }
  for (const [id, byModel] of group(
    reading.items,
    (batch) => batch.dimension,
    (batch) => batch.model,
  )) {
    const known = runs.get(id) ?? new Map<string, boolean>();
    for (const [model, batches] of byModel)
      known.set(
        model,
        batches.every(({ complete }) => complete),
      );
    runs.set(id, known);
  }
  const scored = group(
    reading.scores,
    (row) => row.dimension,
    (row) => row.model,
  );
  return [...runs].flatMap(([id, byModel]) => {
    if ([...byModel.values()].every(Boolean)) return [id];
    const hasScore = (model: string) => release.scores.get(id)?.has(model) || scored.get(id)?.has(model);
    const [model] = [...byModel].find(([name, complete]) => complete && !hasScore(name)) ?? [];
    if (model !== undefined) {
      const message = `the items of ${quote(model)} give its score on ${quote(id)}, but other models' items there are only a sample`;
      problems.error(
        'mixed-items',
        { file: release.info.path },
        message,
        'Leave the samples out with "skipItems": true in the map.',
      );
    }
    return [];
  });
}
