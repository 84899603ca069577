import type { Problems } from '../diagnostics/problems.ts';
import { whyNoChart } from '../scoring/chart-kinds.ts';
import { rankingOf } from '../scoring/standings.ts';
import type { Board } from './board.ts';
import type { Placement } from './markdown/placements.ts';

async function chartFault(board: Board, { info, dimension, chart }: Placement): Promise<string | undefined> {
  if (!chart) return undefined;
  const release = await board.load(info);
  const ranking = rankingOf(release, release.outline.byId.get(dimension ?? '') ?? release.outline.headline);
  return whyNoChart({ release, ranking }, chart);
}

/** Reports the mistakes in the board's Markdown pages. */
export async function checkPages(board: Board, problems: Problems): Promise<void> {
  // A release that could not be read would be reported again, as unknown to each page.
  if (board.prose.length === 0 || problems.errors > 0) return;
  const { renderMarkdown } = await import('./markdown/render.ts');
  for (const { name, sources } of board.prose) {
    for (const { markdown, file, firstLine } of Object.values(sources)) {
      const { placements, mistakes } = renderMarkdown(board, name, markdown, '/');
      // bangdan 0.1 let any page pass, so a page that could be from then still does.
      const mayBeOld = board.settings.home === undefined && placements.length === 0;
      for (const { code, line, message, remedy } of mistakes) {
        const level = mayBeOld && code !== 'bad-placement' ? 'note' : 'error';
        problems[level](code, { file, line: firstLine + line }, message, remedy);
      }
      for (const placement of placements) {
        const fault = await chartFault(board, placement);
        if (!fault) continue;
        problems.error(
          'bad-placement',
          { file, line: firstLine + placement.line },
          fault,
          'Choose another kind, dimension or release, or remove the chart.',
        );
      }
    }
  }
}
