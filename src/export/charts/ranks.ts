import { max } from 'd3-array';
import type { Ranks } from '../../views/charts/chart.ts';
import {
  BADGE,
  colourOf,
  emblemOf,
  line,
  path,
  point,
  SMALL,
  text,
  TEXT,
  withTip,
  type Drawing,
  type Pen,
} from './pen.ts';
import { fitted, widthOf } from './text.ts';

const [HEAD, ROW, NODE] = [40, 26, 9];
/** The least room for a column and its names. Older releases are left out to keep it. */
const COLUMN = 200;
/** The share of a column that is kept for lines to change places in, clear of the names. */
const CROSSING = 0.3;

export function ranksHeight({ columns }: Ranks): number {
  return HEAD + ROW * (max(columns, ({ places }) => places.length) ?? 0);
}

export function drawRanks(chart: Ranks, width: number, pen: Pen): Drawing {
  const longest = max(chart.columns.at(-1)?.places ?? [], ({ label }) => widthOf(label, TEXT)) ?? 0;
  const last = Math.min(longest + 44, Math.max(0.3 * width, 190));
  const columns = chart.columns.slice(-Math.max(2, 1 + Math.floor((width - last) / COLUMN)));
  const step = (width - last - NODE) / (columns.length - 1);
  const height = ranksHeight(chart);
  const yOf = (place: number) => HEAD + (place + 0.5) * ROW;
  const content = columns.flatMap(({ release, broken, places }, index) => {
    const [x, next] = [NODE + 1 + index * step, columns[index + 1]];
    const joined = next?.places.some(({ from }) => from !== undefined);
    const room = next ? (joined ? (1 - CROSSING) * step - NODE : step - 3 * NODE) : width - x - NODE;
    const size = next ? SMALL : TEXT;
    const named = places.map((place) => {
      const badged = !next && emblemOf(place, pen);
      const indent = badged ? 2 * BADGE + 9 : 4;
      const label = fitted(place.label, size, room - indent + 1);
      return { place, badged, label, start: x + NODE + indent };
    });
    const endOf = ({ start, label }: (typeof named)[number]) => start + widthOf(label, size) + 3;
    const [clear, arrival] = [max(named, endOf) ?? x, x + step - NODE];
    const half = (clear + arrival) / 2;
    const head = next ? step - 2 * NODE : room + NODE;
    return [
      text(fitted(release, TEXT, head), x - NODE, 10, TEXT, pen.ink, { 'font-weight': 700 }),
      ...(broken && index > 0
        ? [
            line(path`M${x - NODE - 6} 0V${height}`, pen.muted, 1, 'dashed'),
            text(fitted(broken, SMALL, head), x - NODE, 26, SMALL, pen.muted),
          ]
        : []),
      ...named.flatMap((each, row) => {
        const { place, badged, label, start } = each;
        const onward = next?.places.findIndex(({ from }) => from === row) ?? -1;
        const [y, after] = [yOf(row), yOf(onward)];
        const course = path`M${endOf(each)} ${y}H${clear}C${half} ${y} ${half} ${after} ${arrival} ${after}`;
        return [
          onward < 0 ? '' : line(course, colourOf(place, pen), 2),
          withTip(place.tip, point(place, x, y, NODE, pen, String(place.rank))),
          badged
            ? point({ ...place, shape: 'square', hollow: false }, x + NODE + 5 + BADGE, y, BADGE, pen)
            : '',
          text(label, start, y, size, next ? pen.muted : pen.ink),
        ];
      }),
    ];
  });
  return { content: content.join(''), height };
}
