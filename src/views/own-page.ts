import type { ReleaseFacts } from '../../schemas/api.ts';
import type { Board } from '../board/board.ts';
import { handleOf, type Board as Handle } from '../board/handle.ts';
import { placementOf, type PlacementOptions } from '../board/markdown/placements.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { place, type Placed } from './prose.ts';

/** What a project's own page may ask for. */
export interface OwnPageView {
  name: string;
  board: Handle;
  ranking(options: PlacementOptions): Promise<Placed>;
}

/** `facts` are those of every release. */
export function ownPageView(board: Board, name: string, facts: readonly ReleaseFacts[]): OwnPageView {
  return {
    name,
    board: handleOf(board, []),
    async ranking(options) {
      const placement = placementOf('ranking', options, board.releases);
      if ('remedy' in placement) throw new UsageError(`<Ranking>: ${placement.message}. ${placement.remedy}`);
      return place(board, placement, facts);
    },
  };
}
