import { bisectRight } from 'd3-array';
import type { ScoreRow } from '../../board/files/records.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { readFigure } from '../../tables/number.ts';
import { halfWidth } from '../../tables/spelling.ts';

export interface Ranked {
  rank: number;
  row: ScoreRow;
}

const MEDALS = new Map([
  ['🥇', 1],
  ['🏅', 1],
  ['🏆', 1],
  ['🥈', 2],
  ['🥉', 3],
]);

/** A dash, or a picture that is no medal, marks a row that is listed and takes no rank. */
export function readRank(text: string): number | 'unranked' | undefined {
  const bare = halfWidth(text).replaceAll('\ufe0f', '').trim();
  const figure = readFigure(bare.replace(/^[#=T第]|(?<=\d)[.=]$/g, ''));
  if (typeof figure !== 'string') return figure.value;
  return (
    MEDALS.get(bare) ?? (/^(?:[-–—]{1,3}|\p{Extended_Pictographic})$/u.test(bare) ? 'unranked' : undefined)
  );
}

/** The fewest rows without which the ranks follow the scores: all but a longest ordered subsequence. */
function outOfOrder(ranked: Ranked[], sign: number): Ranked[] {
  const valueOf = ({ row }: Ranked) => sign * (row.score ?? 0);
  const sorted = ranked.toSorted((a, b) => a.rank - b.rank || valueOf(a) - valueOf(b));
  const [ends, values, before]: [Ranked[], number[], Map<Ranked, Ranked | undefined>] = [[], [], new Map()];
  for (const one of sorted) {
    const length = bisectRight(values, valueOf(one));
    before.set(one, ends[length - 1]);
    [ends[length], values[length]] = [one, valueOf(one)];
  }
  const inOrder = new Set<Ranked>();
  for (let one = ends.at(-1); one; one = before.get(one)) inOrder.add(one);
  return sorted.filter((one) => !inOrder.has(one));
}

/** Which end the ranks put first, without exception. */
export function ranksRun(ranked: Ranked[]): 'higher' | 'lower' | undefined {
  const [notRising, notFalling] = [outOfOrder(ranked, 1).length, outOfOrder(ranked, -1).length];
  if (notRising === 0 && notFalling >= 2) return 'lower';
  return notFalling === 0 && notRising >= 2 ? 'higher' : undefined;
}

/** Warns of each printed rank that its score contradicts. */
export function auditRanks(ranked: Ranked[], better: 'higher' | 'lower', problems: Problems): void {
  const sign = better === 'higher' ? -1 : 1;
  const odd = outOfOrder(ranked, sign);
  const [first] = odd;
  const remedy = 'Check the score against its source; the board ranks by score.';
  if (first && odd.length > Math.min(Math.max(3, ranked.length / 5), 30)) {
    const message = `the printed ranks of ${odd.length} of ${ranked.length} models do not follow ${quote(first.row.dimension)}`;
    problems.warn('printed-rank', first.row.place, message, remedy);
    return;
  }
  for (const { rank, row } of odd) {
    const due = 1 + ranked.filter((other) => sign * (other.row.score ?? 0) < sign * (row.score ?? 0)).length;
    const message = `${quote(row.model)} is printed at rank ${rank}, but its ${row.score} on ${quote(row.dimension)} would rank ${due}`;
    problems.warn('printed-rank', row.place, message, remedy);
  }
}
