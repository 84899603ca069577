import fs from 'node:fs';
import path from 'node:path';
import { describe } from '../../src/diagnostics/diagnostic.ts';
import { Problems } from '../../src/diagnostics/problems.ts';
import { TOOLS } from '../../src/import/tools/index.ts';
import { fileInMemory } from '../../src/tables/source-file.ts';
import { readFiles, REAL, ROOT } from './files.ts';

export const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

/** Reads `{ path: text | bytes | JSON value }` with the one tool that claims any of it. */
export async function produce(contents, map = {}) {
  const files = Object.entries(contents).map(([name, content]) => {
    const raw = typeof content === 'string' || content instanceof Uint8Array;
    return fileInMemory(name, raw ? content : JSON.stringify(content, null, 2));
  });
  const claims = await Promise.all(
    TOOLS.map(async (format) => ({ format, claimed: await format.claim(files) })),
  );
  const [claim, rival] = claims.filter(({ claimed }) => claimed.length > 0);
  if (rival) throw new Error(`Both ${claim.format.name} and ${rival.format.name} claim these files.`);
  if (!claim) return undefined;
  const problems = new Problems();
  const reading = await claim.format.read(claim.claimed, map, problems);
  const said = (severity) => problems.list.filter((problem) => problem.severity === severity).map(describe);
  const find = (rows) => (dimension, model) =>
    rows.find((row) => row.dimension === dimension && (!model || row.model === model));
  const nodes = (trees) => trees.flatMap((tree) => [tree, ...nodes(tree.children ?? [])]);
  return {
    ...reading,
    format: claim.format.name,
    unclaimed: files.filter((file) => !claim.claimed.includes(file)).map((file) => file.path),
    errors: said('error'),
    warnings: said('warning'),
    names: [...new Set(reading.scores.map(({ model }) => model))].sort(),
    row: find(reading.scores),
    batch: find(reading.items),
    node: (id) => nodes(reading.trees).find((node) => node.id === id),
    async itemsOf(dimension, model) {
      const items = [];
      for await (const item of find(reading.items)(dimension, model).items()) items.push(item);
      return items;
    },
  };
}

/** Reads a folder of publishers' files. */
export function produceReal(folder, map) {
  const files = Object.entries(readFiles(fs.realpathSync(path.join(REAL, folder))));
  return produce(Object.fromEntries(files.map(([name, bytes]) => [`${folder}/${name}`, bytes])), map);
}

/** A folder of tests/fixtures/tools, as `{ path: bytes }`. All its names and figures are made up. */
export const toolFixture = (folder) => readFiles(path.join(ROOT, 'tests/fixtures/tools', folder));

/** A picture of one pixel. `mark` makes it another file. */
export const png = (mark = '') =>
  Buffer.concat([
    Buffer.from(
      'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
      'base64',
    ),
    Buffer.from(mark),
  ]);
