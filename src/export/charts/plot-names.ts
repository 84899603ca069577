import { least, sort, sum } from 'd3-array';
import {
  boxAround,
  LABEL_HEIGHT,
  Labels,
  type Box,
  type Corner,
  type Obstacles,
  type Spot,
} from './labels.ts';
import { halo, line, path, SMALL, text, type Pen } from './pen.ts';
import { widthOf } from './text.ts';

/** These first leads are named even where that hides other points. */
const ALWAYS_NAMED = 2;
/** More leads than this cannot all be named, so they keep their order of importance. */
const MOST_REORDERED = 16;
const ATTEMPTS = 6;
/** What a lead without a name costs, in the units of a label's `cost`. */
const UNNAMED = 250;

interface Level {
  y: number;
  words: string;
}

interface Point {
  at: Corner;
  r: number;
  words: string;
  lead?: boolean;
}

const roomFor = (words: string) => widthOf(words, SMALL) + 4;

/** Above or below a level's line: at either end, or else along it. */
function spotsAlong({ y, words }: Level, { left, right }: Box): Spot[] {
  const width = roomFor(words);
  return [0, 1, 0.5, 0.25, 0.75].flatMap((share) =>
    [-1, 1].map((side): Spot => {
      const x = left + width / 2 + share * (right - left - width - 1);
      const box = boxAround(x, y + side * (LABEL_HEIGHT / 2 + 0.6), width, LABEL_HEIGHT);
      return { ...box, anchor: share === 1 ? 'end' : 'start' };
    }),
  );
}

/**
 * The names of a plot's levels and points, and their leader lines. An early label can take the only place that a
 * later one had, so the leads are placed again, the worst served first, and the best result is kept.
 */
export function plotNames(
  bounds: Box,
  obstacles: Obstacles,
  levels: readonly Level[],
  points: readonly Point[],
  pen: Pen,
): { leaders: string; texts: string } {
  const leads = points.filter(({ lead }) => lead);
  const first = leads.slice(0, ALWAYS_NAMED);
  const attempts = [];
  const owed = new Map<Point, number>();
  do {
    const labels = new Labels(bounds, obstacles);
    const ruled = levels.map((level) => ({ ...level, spot: labels.take(spotsAlong(level, bounds)) }));
    const led = sort(leads, (point) => -(owed.get(point) ?? 0)).map((point) => {
      const must = first.includes(point);
      const spot = labels.beside(point.at, point.r, roomFor(point.words), must ? 'must' : 'leader');
      const cost = spot?.cost ?? (must ? 4 : 1) * UNNAMED;
      owed.set(point, (owed.get(point) ?? 0) + cost);
      return { ...point, spot, cost };
    });
    attempts.push({ labels, ruled, led });
  } while (attempts.length < ATTEMPTS && leads.length <= MOST_REORDERED);
  const best = least(attempts, ({ led }) => sum(led, ({ cost }) => cost));
  const { labels, ruled = [], led = [] } = best ?? {};
  const others = points
    .filter(({ lead }) => !lead)
    .map((point) => ({ ...point, spot: labels?.beside(point.at, point.r, roomFor(point.words), 'beside') }));
  const write = ({ words, spot, lead }: { words: string; spot?: Spot; lead?: boolean }) => {
    if (!spot) return '';
    const { left, right, top, anchor } = spot;
    const x = { start: left + 2, middle: (left + right) / 2, end: right - 2 }[anchor];
    const look = { ...halo(pen), 'text-anchor': anchor };
    return text(words, x, top + LABEL_HEIGHT / 2, SMALL, lead ? pen.ink : pen.muted, look);
  };
  const leaders = led.map(({ at: [x, y], spot }) =>
    spot?.leader ? line(path`M${x} ${y}L${spot.leader[0]} ${spot.leader[1]}`, pen.muted, 0.7) : '',
  );
  return { leaders: leaders.join(''), texts: [...ruled, ...led, ...others].map(write).join('') };
}
