import { max } from 'd3-array';
import type { Ranks } from '../../views/charts/chart.ts';
import {
  BADGE,
  colourOf,
  emblemOf,
  halo,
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
const COLUMN = 140;

export function ranksHeight({ columns }: Ranks): number {
  return HEAD + ROW * (max(columns, ({ places }) => places.length) ?? 0);
}

/** A name stands where its line ends, which is the one place with no line of its own to the right. */
export function drawRanks(chart: Ranks, width: number, pen: Pen): Drawing {
  const longest = max(chart.columns.at(-1)?.places ?? [], ({ label }) => widthOf(label, TEXT)) ?? 0;
  const last = Math.min(longest + 44, Math.max(0.3 * width, 190));
  const columns = chart.columns.slice(-Math.max(2, 1 + Math.floor((width - last) / COLUMN)));
  const step = (width - last - NODE) / (columns.length - 1);
  const height = ranksHeight(chart);
  const yOf = (place: number) => HEAD + (place + 0.5) * ROW;
  const [lines, rest]: [string[], string[]] = [[], []];
  columns.forEach(({ release, broken, places }, index) => {
    const [x, next] = [NODE + 1 + index * step, columns[index + 1]];
    const room = next ? step - 2 * NODE - 14 : width - x - NODE;
    rest.push(text(fitted(release, TEXT, room + NODE), x - NODE, 10, TEXT, pen.ink, { 'font-weight': 700 }));
    if (broken && index > 0) {
      lines.push(line(path`M${x - NODE - 6} 0V${height}`, pen.muted, 1, 'dashed'));
      rest.push(text(fitted(broken, SMALL, room + 2 * NODE), x - NODE, 26, SMALL, pen.muted));
    }
    places.forEach((place, row) => {
      const y = yOf(row);
      if (place.from !== undefined && index > 0) {
        const [before, half] = [yOf(place.from), x - step / 2];
        lines.push(
          line(
            path`M${x - step} ${before}C${half} ${before} ${half} ${y} ${x} ${y}`,
            colourOf(place, pen),
            2,
          ),
        );
      }
      rest.push(withTip(place.tip, point(place, x, y, NODE, pen, String(place.rank))));
      if (next?.places.some(({ from }) => from === row)) return;
      const badged = !next && emblemOf(place, pen);
      if (badged)
        rest.push(point({ ...place, shape: 'square', hollow: false }, x + NODE + 5 + BADGE, y, BADGE, pen));
      const indent = badged ? 2 * BADGE + 9 : 4;
      const [size, fill] = next ? [SMALL, pen.muted] : [TEXT, pen.ink];
      rest.push(
        text(
          fitted(place.label, size, room - indent + (next ? 4 : 1)),
          x + NODE + indent,
          y,
          size,
          fill,
          halo(pen),
        ),
      );
    });
  });
  return { content: [...lines, ...rest].join(''), height };
}
