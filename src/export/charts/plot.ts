import { max, pairs } from 'd3-array';
import type { Plot } from '../../views/charts/chart.ts';
import { boxAround, boxBetween, overlap, type Box, type Corner } from './labels.ts';
import {
  BADGE,
  KEY_LINE,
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
import { plotNames } from './plot-names.ts';
import { scaleOf } from './scale.ts';
import { fitted, widthOf } from './text.ts';

/** With more square pixels than this for each point, every point gets its mark and, if it fits, its name. */
const ROOMY = 3500;
const DOT = 3.2;

function cornersOf(points: Corner[], steps: boolean | undefined, right: number): Corner[] {
  if (!steps) return points;
  return points.flatMap(([x, y], index): Corner[] => [
    [x, y],
    [points[index + 1]?.[0] ?? right, y],
  ]);
}

export function drawPlot(plot: Plot, width: number, height: number, pen: Pen): Drawing {
  // The vertical axis is named on the legend's first line.
  const title = fitted(plot.y.title, SMALL, plot.keys.length > 0 ? width / 2 : width);
  const indent = 1.1 * widthOf(title, SMALL) + 14;
  const keys = legend(plot.keys, width, height > 400 ? 3 : width < 480 ? 2 : 1, pen, indent);
  const [top, bottom] = [Math.max(keys.height, KEY_LINE) + 2, height - (plot.x.title ? 32 : 20)];
  const heights = [...plot.dots, ...plot.levels].map((each) => each.y);
  const y = scaleOf(plot.y, heights, [bottom - 10, top + 30], Math.max(30, height / 10));
  const left = 8 + (max(y.ticks, ({ label }) => widthOf(label, SMALL)) ?? 0);
  const x = scaleOf(
    plot.x,
    plot.dots.map((dot) => dot.x),
    [left + 18, width - 24],
    76,
  );
  const middle = { 'text-anchor': 'middle' };
  const axes = [
    text(title, 0, KEY_LINE / 2, SMALL, pen.muted, { 'font-weight': 700 }),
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

  const obstacles = {
    marks: marked,
    dots: dots.map(({ box }) => box),
    lines: [
      ...plot.levels.map((level) => boxBetween([left, y.at(level.y)], [width, y.at(level.y)])),
      ...courses.flatMap(({ corners }) => pairs(corners, boxBetween)),
    ],
  };
  const room = Math.min(Math.max(210, 0.32 * width), 0.42 * width);
  const names = plotNames(
    { left, top, right: width, bottom },
    obstacles,
    plot.levels.map(({ y: value, label }) => ({ y: y.at(value), words: fitted(label, SMALL, 1.4 * room) })),
    dots
      .filter(({ dot }) => dot.lead || roomy)
      .map(({ dot, x: across, y: up, r }) => ({
        at: [across, up],
        r,
        lead: dot.lead,
        words: fitted(dot.label, SMALL, room),
      })),
    pen,
  );

  const content = [
    keys.content,
    ...axes,
    ...plot.levels.map(({ y: value, label }) =>
      withTip(label, line(path`M${left} ${y.at(value)}H${width}`, pen.muted, 1, 'dotted')),
    ),
    ...courses.map(({ corners, stroke }) =>
      corners.length > 1
        ? line(`M${corners.map(([across, up]) => path`${across} ${up}`).join('L')}`, pen.muted, 1.3, stroke)
        : '',
    ),
    names.leaders,
    ...dots
      .toReversed()
      .sort((a, b) => Number(a.r >= BADGE) - Number(b.r >= BADGE))
      .map(({ dot, x: across, y: up, r }) =>
        withTip(dot.tip, point(dot, across, up, r, pen), { opacity: dot.lead || roomy ? undefined : 0.7 }),
      ),
    names.texts,
  ];
  return { content: content.join(''), height };
}
