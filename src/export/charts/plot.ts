import { max, pairs } from 'd3-array';
import type { Plot } from '../../views/charts/chart.ts';
import { boxAround, LABEL_HEIGHT, Labels, overlap, type Box, type Spot } from './labels.ts';
import {
  BADGE,
  halo,
  legend,
  line,
  path,
  point,
  radiusOf,
  SMALL,
  text,
  withTip,
  type Drawing,
  type Pen,
} from './pen.ts';
import { scaleOf } from './scale.ts';
import { fitted, widthOf } from './text.ts';

/** With more square pixels than this for each point, every point gets its mark and, if it fits, its name. */
const ROOMY = 3500;
/** These first leads are named even where that hides other points. */
const ALWAYS_NAMED = 2;
const DOT = 3.2;

type Corner = [x: number, y: number];

function cornersOf(points: Corner[], steps: boolean | undefined, right: number): Corner[] {
  if (!steps) return points;
  return points.flatMap(([x, y], index): Corner[] => [
    [x, y],
    [points[index + 1]?.[0] ?? right, y],
  ]);
}

function boxBetween([fromX, fromY]: Corner, [toX, toY]: Corner): Box {
  return boxAround(
    (fromX + toX) / 2,
    (fromY + toY) / 2,
    Math.abs(toX - fromX) + 1,
    Math.abs(toY - fromY) + 1,
  );
}

export function drawPlot(plot: Plot, width: number, height: number, pen: Pen): Drawing {
  const keys = legend(plot.keys, width, height > 400 ? 3 : width < 480 ? 2 : 1, pen);
  const [top, bottom] = [keys.height + 4, height - (plot.x.title ? 32 : 20)];
  const heights = [...plot.dots, ...plot.levels].map((each) => each.y);
  const y = scaleOf(plot.y, heights, [bottom - 10, top + 26], Math.max(30, height / 10));
  const left = 8 + (max(y.ticks, ({ label }) => widthOf(label, SMALL)) ?? 0);
  const x = scaleOf(
    plot.x,
    plot.dots.map((dot) => dot.x),
    [left + 18, width - 24],
    76,
  );
  const middle = { 'text-anchor': 'middle' };
  const axes = [
    text(fitted(plot.y.title, SMALL, width), 0, top + 7, SMALL, pen.muted, { 'font-weight': 700 }),
    text(fitted(plot.x.title, SMALL, width - left), (left + width) / 2, height - 7, SMALL, pen.muted, middle),
    line(path`M${left} ${bottom}H${width}`, pen.muted),
    ...y.ticks.flatMap(({ value, label }) => [
      line(path`M${left} ${y.at(value)}H${width}`, pen.line),
      text(label, left - 6, y.at(value), SMALL, pen.muted, { 'text-anchor': 'end' }),
    ]),
    ...x.ticks.flatMap(({ value, label }) => [
      line(path`M${x.at(value)} ${bottom}v4`, pen.muted),
      text(label, x.at(value), bottom + 12, SMALL, pen.muted, middle),
    ]),
  ];

  const courses = plot.lines.map(({ points, steps, stroke }) => ({
    stroke,
    corners: cornersOf(
      points.map(([across, up]) => [x.at(across), y.at(up)]),
      steps,
      width,
    ),
  }));
  const roomy = (width - left) * (bottom - top) > ROOMY * plot.dots.length;
  const marked: Box[] = [];
  const dots = plot.dots.map((dot) => {
    const at = { x: x.at(dot.x), y: y.at(dot.y) };
    const wanted = dot.lead || roomy ? radiusOf(dot, pen) : DOT;
    const crowded = marked.some((box) => overlap(box, boxAround(at.x, at.y, 1.5 * wanted)));
    const r = crowded ? DOT : wanted;
    const box = boxAround(at.x, at.y, 2 * r);
    if (dot.lead || roomy) marked.push(box);
    return { dot, ...at, r, box };
  });

  const strokes = courses.flatMap(({ corners }) => pairs(corners, boxBetween));
  const title = { left: 0, top, right: 1.1 * widthOf(plot.y.title, SMALL) + 6, bottom: top + LABEL_HEIGHT };
  const labels = new Labels(
    { left, top, right: width, bottom },
    [title, ...marked],
    [
      ...dots.map(({ box }) => box),
      ...plot.levels.map((level) => boxBetween([left, y.at(level.y)], [width, y.at(level.y)])),
      // A line through a name is worse than a dot under it.
      ...strokes,
      ...strokes,
      ...strokes,
    ],
  );
  const room = Math.min(210, 0.42 * width);
  const write = (words: string, spot: Spot, fill: string) =>
    text(words, spot.left + 1, spot.top + LABEL_HEIGHT / 2, SMALL, fill, halo(pen));
  const levels = plot.levels.map(({ y: value, label }) => {
    const [words, level] = [fitted(label, SMALL, 1.4 * room), y.at(value)];
    const wide = widthOf(words, SMALL) + 2;
    const spots = [0, 1, 0.5, 0.25, 0.75].flatMap((share) =>
      [-1, 1].map((side) =>
        boxAround(
          left + 2 + wide / 2 + share * (width - left - wide - 4),
          level + side * 7.5,
          wide,
          LABEL_HEIGHT,
        ),
      ),
    );
    const spot = labels.take(spots, Infinity);
    return {
      rule: withTip(label, line(path`M${left} ${level}H${width}`, pen.muted, 1, 'dotted')),
      name: spot ? write(words, spot, pen.muted) : '',
    };
  });
  const names = dots
    .filter(({ dot }) => dot.lead || roomy)
    .map(({ dot, x: across, y: up, r }, index) => {
      const tolerance = !dot.lead ? 0 : index < ALWAYS_NAMED ? Infinity : 2;
      const words = fitted(dot.label, SMALL, room);
      const spot = labels.beside(across, up, r, widthOf(words, SMALL) + 2, tolerance);
      return {
        leader: spot?.leader
          ? line(path`M${across} ${up}L${spot.leader[0]} ${spot.leader[1]}`, pen.muted, 0.7)
          : '',
        name: spot ? write(words, spot, dot.lead ? pen.ink : pen.muted) : '',
      };
    });

  const content = [
    keys.content,
    ...axes,
    ...levels.map(({ rule }) => rule),
    ...courses.map(({ corners, stroke }) =>
      corners.length > 1
        ? line(`M${corners.map(([across, up]) => path`${across} ${up}`).join('L')}`, pen.muted, 1.3, stroke)
        : '',
    ),
    ...names.map(({ leader }) => leader),
    ...dots
      .toReversed()
      .sort((a, b) => Number(a.r >= BADGE) - Number(b.r >= BADGE))
      .map(({ dot, x: across, y: up, r }) =>
        withTip(dot.tip, point(dot, across, up, r, pen), { opacity: dot.lead || roomy ? undefined : 0.7 }),
      ),
    ...[...levels, ...names].map(({ name }) => name),
  ];
  return { content: content.join(''), height };
}
