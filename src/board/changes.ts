import { reportOf, type ChangeReport } from '../scoring/change-report.ts';
import { diff } from '../scoring/diff.ts';
import { contextOf, registerOf, type Register } from '../scoring/history.ts';
import type { Board } from './board.ts';

/** What changed from one release of a sound board to another. */
export async function changesBetween(board: Board, from: string, to: string): Promise<ChangeReport> {
  const [start, end] = [board.info(from), board.info(to)];
  const known = new Set([start, end, ...board.earlier(start), ...board.earlier(end)]);
  const registers: Register[] = [];
  for (const info of board.releases.filter((each) => known.has(each))) {
    const release = await board.load(info);
    registers.push(registerOf(release, release.removals));
  }
  return reportOf(
    diff(await board.load(start), await board.load(end), contextOf(registers, start.id, end.id)),
  );
}
