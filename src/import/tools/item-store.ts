import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { MapFile } from '../../../schemas/map.ts';
import { spellVerdict, type ItemRecord } from '../../board/files/item-lines.ts';
import { describePlace, quote, type Place } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import type { SourceFile } from '../../tables/source-file.ts';
import type { ItemBatch, Reading } from '../reading.ts';
import { Pictures } from './images.ts';
import { above } from './paths.ts';

interface Held {
  blocks: Uint8Array[];
  open: string;
  pictures: Pictures;
}

const BLOCK = 1 << 15;

/**
 * Sorts the records of files that mix models and dimensions into batches. They are held compressed, because
 * reading the file anew for each batch would take time in proportion to the square of its size.
 */
export class ItemStore {
  #dimensions = new Map<string, Map<string, Held>>();
  #count = 0;
  #first: Place | undefined;

  #files: ReadonlyMap<string, SourceFile>;

  /** `files` hold the pictures that items name. */
  constructor(files: readonly SourceFile[]) {
    this.#files = new Map(files.map((file) => [file.path, file]));
  }

  /** A name is looked for from the items' folder upwards. One that is not found may be the board's already. */
  #copied(name: string, { file }: Place, pictures: Pictures): string {
    const paths = file.split('/').map((_, up) => above(file, up + 1) + name.replace(/^\.\//, ''));
    const found = paths.map((path) => this.#files.get(path)).find(Boolean);
    return (found && pictures.addFile(found)) ?? name;
  }

  add({ model, dimension, verdict, place, item, ...rest }: ItemRecord): void {
    const models = this.#dimensions.get(dimension) ?? new Map<string, Held>();
    const held = models.get(model) ?? { blocks: [], open: '', pictures: new Pictures() };
    this.#dimensions.set(dimension, models.set(model, held));
    const image = rest.image?.map((name) => this.#copied(name, place, held.pictures));
    held.open += `${JSON.stringify([{ item, ...spellVerdict(verdict), ...rest, image }, place])},`;
    this.#count += 1;
    this.#first ??= { file: place.file };
    if (held.open.length > BLOCK)
      [held.blocks[held.blocks.length], held.open] = [deflateSync(strToU8(held.open), { level: 1 }), ''];
  }

  *#records({ blocks, open }: Held): Generator<[Pick<ItemRecord, 'item' | 'run'>, Place]> {
    for (const block of [...blocks, open]) {
      const text = typeof block === 'string' ? block : strFromU8(inflateSync(block));
      yield* JSON.parse(`[${text.slice(0, -1)}]`);
    }
  }

  /** The data folder would catch a repeat too, but could name only its own lines and not the user's. */
  #reportRepeat(held: Held, model: string, problems: Problems): void {
    const seen = new Map<string, Place>();
    for (const [{ item, run }, place] of this.#records(held)) {
      const key = JSON.stringify([item, run]);
      const twin = seen.get(key);
      if (twin) {
        const remedy = 'Remove one, or give each its own "run" if the question was asked more than once.';
        return problems.error(
          'repeated-item',
          place,
          `item ${quote(item)} of ${quote(model)} is also at ${describePlace(twin)}`,
          remedy,
        );
      }
      seen.set(key, place);
    }
  }

  reading({ completeItems }: MapFile, notes: string[], problems: Problems): Reading {
    const complete = completeItems === true;
    const items = [...this.#dimensions].flatMap(([dimension, models]) =>
      [...models].map(([model, held]): ItemBatch => {
        this.#reportRepeat(held, model, problems);
        const records = () => this.#records(held);
        return {
          model,
          dimension,
          complete,
          images: held.pictures.files,
          async *items() {
            for (const [item] of records()) yield item;
          },
        };
      }),
    );
    if (completeItems === undefined && this.#first) {
      const remedy =
        'Set "completeItems" in the map: true if they are the whole run, false if they are a sample.';
      problems.warn(
        'items-only',
        this.#first,
        'these items are taken as a sample, and give no scores',
        remedy,
      );
    }
    const role = complete ? 'are the whole run, and give the scores' : 'only illustrate the scores';
    const trees = [...this.#dimensions.keys()].map((id) => ({ id }));
    return { scores: [], models: [], trees, items, notes: [...notes, `The ${this.#count} items ${role}.`] };
  }
}
