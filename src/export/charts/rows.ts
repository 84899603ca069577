import { max } from 'd3-array';
import type { Row, Rows } from '../../views/charts/chart.ts';
import {
  BADGE,
  colourOf,
  emblemOf,
  KEY_LINE,
  legend,
  line,
  path,
  point,
  radiusOf,
  SMALL,
  tag,
  text,
  TEXT,
  withTip,
  type Drawing,
  type Pen,
} from './pen.ts';
import { scaleOf } from './scale.ts';
import { fitted, widthOf } from './text.ts';

const ROW = 32;
const AXIS = 36;
/** Below this width, a row's words stand above its marks. */
const NARROW = 480;

/** With a legend of one line. */
export function rowsHeight({ rows, keys }: Rows): number {
  return (keys.length > 0 ? KEY_LINE : 0) + rows.length * ROW + AXIS;
}

function valuesOf({ bar, interval = [], marks }: Omit<Row, 'interval'> & { interval?: number[] }): number[] {
  return [...(bar ? [bar.from, bar.to] : []), ...interval, ...marks.map(({ value }) => value)];
}

export function drawRows({ rows, axis, keys, dodge }: Rows, width: number, pen: Pen): Drawing {
  const head = legend(keys, width, Infinity, pen);
  const narrow = width < NARROW;
  const indent = rows.some((row) => emblemOf(row, pen)) ? 2 * BADGE + 7 : 0;
  const figures = max(rows, ({ figure }) => widthOf(figure, TEXT)) ?? 0;
  const longest = max(rows, ({ label }) => widthOf(label, TEXT)) ?? 0;
  const room = narrow ? width - figures - indent - 8 : Math.min(longest + 1, 0.36 * width);
  const [left, right] = narrow ? [indent + 10, width - 14] : [indent + room + 18, width - figures - 18];
  const scale = scaleOf(axis, rows.flatMap(valuesOf), [left, right], Math.max(64, width / 10));
  const bottom = head.height + rows.length * ROW + 2;
  const middle = { 'text-anchor': 'middle' };
  const content = [
    head.content,
    text(fitted(axis.title, SMALL, right - left), (left + right) / 2, bottom + 27, SMALL, pen.muted, middle),
    ...scale.ticks.flatMap(({ value, label }) => [
      line(
        path`M${scale.at(value)} ${narrow ? bottom : head.height + 4}V${bottom + 4}`,
        narrow ? pen.muted : pen.line,
      ),
      text(label, scale.at(value), bottom + 12, SMALL, pen.muted, middle),
    ]),
  ];
  rows.forEach((row, index) => {
    const { label, figure, bar, interval, marks } = row;
    const centre = head.height + (index + 0.5) * ROW + 2;
    const [wordsY, y] = narrow ? [centre - 8, centre + 7] : [centre, centre];
    if (emblemOf(row, pen)) content.push(point(row, BADGE + 1, wordsY, BADGE, pen));
    content.push(
      withTip(label, text(fitted(label, TEXT, room), indent, wordsY, TEXT, pen.ink)),
      text(figure, width, wordsY, TEXT, pen.ink, { 'text-anchor': 'end' }),
    );
    if (marks.length > 0) content.push(line(path`M${left - 8} ${y}H${right + 8}`, pen.line));
    if (bar) {
      const [from, to, colour] = [scale.at(bar.from), scale.at(bar.to), colourOf(bar, pen)];
      const thick = marks.length > 0 ? 6 : narrow ? 10 : 18;
      const paint = {
        fill: colour,
        'fill-opacity': bar.hollow ? 0.2 : marks.length > 0 ? 0.5 : 0.9,
        stroke: bar.hollow ? colour : undefined,
      };
      content.push(
        tag('rect', {
          x: Math.min(from, to),
          y: y - thick / 2,
          width: Math.abs(to - from),
          height: thick,
          ...paint,
        }),
      );
    }
    if (interval)
      content.push(
        line(path`M${scale.at(interval[0])} ${y - 3}v6m0 -3H${scale.at(interval[1])}m0 -3v6`, pen.ink),
      );
    marks.forEach((mark, place) => {
      const offset = dodge ? (place - (marks.length - 1) / 2) * Math.min(6, 12 / marks.length) : 0;
      const r = narrow ? 4.5 : radiusOf(mark, pen);
      content.push(withTip(mark.tip, point(mark, scale.at(mark.value), y + offset, r, pen)));
    });
  });
  return { content: content.join(''), height: bottom + AXIS - 2 };
}
