import { createHash } from 'node:crypto';
import { correctionsOf } from '../board/order.ts';
import type { ReleaseInfo } from '../board/releases.ts';
import { keyOf } from '../store/hashes.ts';
import type { SourceFile } from '../tables/source-file.ts';
import type { Site } from './site.ts';

/** Larger files are streamed. */
const WHOLE = 1 << 24;

async function hashOf(file: SourceFile): Promise<string> {
  const hash = createHash('sha256');
  if (file.size <= WHOLE) hash.update(file.bytes());
  else for await (const chunk of file.chunks()) hash.update(chunk);
  return hash.digest('hex');
}

/** Releases share the board's pictures, which only the failure library shows. */
export async function libraryKey({ board }: Site, latest: string): Promise<string> {
  const images = [];
  for (const [name, file] of board.info().images) images.push([name, await hashOf(file)]);
  return `${keyOf(latest, images)}-failures`;
}

/**
 * For each release, a key that changes with anything that its files in the site depend on. Each covers the
 * one before it, which holds its base and the history that its changelog draws on.
 */
export async function releaseKeys({
  board,
  generator,
  base,
  origin,
  hasFailures,
}: Site): Promise<Map<ReleaseInfo, string>> {
  const titles = board.prose.map(({ name, title }) => [name, title]);
  let key = keyOf(
    generator.fingerprint,
    // Its Unicode tables decide how names are folded and which script they are in.
    process.versions.unicode,
    base,
    origin,
    hasFailures,
    board.settings,
    [...board.messages],
    titles,
  );
  const keys = new Map<ReleaseInfo, string>();
  const trees = new Set(board.releases.map(({ nodes }) => nodes));
  const treeKeys = new Map([...trees].map((nodes) => [nodes, keyOf(nodes)]));
  for (const info of board.releases) {
    const files = [];
    for (const [name, file] of info.files) files.push([name, await hashOf(file)]);
    key = keyOf(
      key,
      info.id,
      files,
      treeKeys.get(info.nodes),
      // Warnings are kept too, and name lines of the tree's file.
      info.files.has('dimensions.json') || (await hashOf(info.tree.file)),
      board.seals.get(info.id),
      correctionsOf(board.releases, info.id),
    );
    keys.set(info, key);
  }
  return keys;
}
