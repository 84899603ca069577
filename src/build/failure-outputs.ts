import { libraryFiles, privateDimensions } from '../failures/library.ts';
import type { History } from './history.ts';
import type { Output } from './output.ts';
import type { Site } from './site.ts';

/** The /failures/ page and the files that it loads. They are cached together, under the latest release's key. */
export async function* failureOutputs(site: Site, history: History): AsyncGenerator<Output> {
  const { board } = site;
  yield* site.pages('failures', 'failures/', history.facts, () => true);
  const scope = { releases: board.releases, hidden: privateDimensions(board) };
  for await (const { path, content } of libraryFiles(board, scope)) yield { path, content: () => content };
}
