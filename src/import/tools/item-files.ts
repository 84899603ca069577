import { readItemLines } from '../../board/files/item-lines.ts';
import type { Format } from '../reading.ts';
import { withImages, withoutImages } from './images.ts';
import { ItemStore } from './item-store.ts';
import { sniff } from './paths.ts';

function isItems(head: string): boolean {
  const line = head.trimStart().split('\n', 1)[0] ?? '';
  return (
    line.startsWith('{') &&
    ['model', 'dimension', 'item'].every((key) => new RegExp(`[{,]\\s*"${key}"\\s*:`).test(line))
  );
}

/** bangdan's own items, such as a selection downloaded from a failure library. */
export const itemFiles: Format = {
  name: 'items',
  claim: async (files) => withImages(await sniff(files, /\.(jsonl|ndjson)(\.gz)?$/i, isItems), files),
  async read(files, map, problems) {
    const store = new ItemStore(files);
    for (const file of map.skipItems ? [] : withoutImages(files)) {
      for await (const records of readItemLines(file, problems))
        for (const record of records) store.add(record);
    }
    return store.reading(map, [], problems);
  },
};
