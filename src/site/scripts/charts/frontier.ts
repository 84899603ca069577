import type { ChartConfiguration, Plugin } from 'chart.js';
import { min } from 'd3-array';
import { formatPlain } from '../../../i18n/numbers.ts';
import { frontierOf, type Point } from '../../../scoring/frontier.ts';
import type { Metric } from '../../../scoring/outline.ts';
import type { Theme } from './chart.ts';
import { shortened } from './leaders.ts';

const LINE = 14;
/** Where a name goes, in lines from its point, when every spot beside the point is taken. */
const FURTHER = [-2, -3, 1, -4, 2];

export interface FrontierWords {
  x: string;
  y: string;
  point(point: Point): string;
}

/** Names the frontier's points, the best first, wherever a name covers no other. */
function names(frontier: readonly Point[], { ink, paper }: Theme): Plugin {
  return {
    id: 'names',
    afterDatasetsDraw(chart) {
      const { ctx, chartArea } = chart;
      const marks = chart.getDatasetMeta(0).data;
      const taken = marks.map(({ x, y }) => ({ left: x - 4, right: x + 4, top: y - LINE / 2 }));
      ctx.save();
      Object.assign(ctx, {
        fillStyle: ink,
        strokeStyle: paper,
        lineWidth: 3,
        lineJoin: 'round',
        textBaseline: 'top',
      });
      ctx.font = `11px ${getComputedStyle(document.body).fontFamily}`;
      for (const [index, { x, y }] of [...marks.entries()].reverse()) {
        const text = shortened(frontier[index]?.model ?? '', 28);
        const { width } = ctx.measureText(text);
        const spots = [
          [x - width - 7, y - LINE / 2],
          [x - width - 5, y - LINE - 2],
          [x - width / 2, y - LINE - 7],
          [x + 7, y - LINE / 2],
          [x + 6, y + 3],
          ...FURTHER.map((lines) => [x - width - 12, y + lines * LINE]),
        ].map(([left = 0, top = 0]) => ({ left, right: left + width, top }));
        const spot = spots.find(
          ({ left, right, top }) =>
            left >= chartArea.left &&
            top >= 0 &&
            right <= chart.width &&
            taken.every((box) => right < box.left || left > box.right || Math.abs(top - box.top) >= LINE - 2),
        );
        if (!spot) continue;
        taken.push(spot);
        if (spots.indexOf(spot) >= spots.length - FURTHER.length) {
          ctx.save();
          Object.assign(ctx, { strokeStyle: ink, lineWidth: 0.5 });
          ctx.stroke(new Path2D(`M${x} ${y}L${spot.right + 1} ${spot.top + LINE / 2}`));
          ctx.restore();
        }
        ctx.strokeText(text, spot.left, spot.top);
        ctx.fillText(text, spot.left, spot.top);
      }
      ctx.restore();
    },
  };
}

/** A logarithmic axis has no zero, so what is free stands at a tick of its own, left of everything else. */
export function frontierChart(
  points: readonly Point[],
  metric: Metric,
  words: FrontierWords,
  theme: Theme,
): ChartConfiguration {
  const frontier = frontierOf(points, metric);
  const rest = points.filter((point) => !frontier.includes(point));
  const decade = Math.floor(Math.log10(min(points, ({ spent }) => spent || undefined) ?? 1));
  const zero = points.some(({ spent }) => spent === 0) ? 10 ** (decade - 1) : undefined;
  const placed = (some: readonly Point[]) =>
    some.map(({ spent, score }) => ({ x: spent || (zero ?? 0), y: score }));
  const tick = (value: number) => {
    const power = Math.log10(value);
    if (Math.abs(power - Math.round(power)) > 1e-9) return undefined;
    return Math.round(power) < decade ? '0' : formatPlain(value);
  };
  const describe = (set: number, index: number) => {
    const point = (set === 0 ? frontier : rest)[index];
    return point ? words.point(point) : '';
  };
  const top = Math.ceil(
    Math.log10(points.reduce((most, { spent }) => Math.max(most, spent), 10 ** (decade + 1))),
  );
  return {
    type: 'scatter',
    data: {
      datasets: [
        {
          data: placed(frontier),
          showLine: true,
          stepped: true,
          clip: false,
          pointRadius: 5,
          pointStyle: 'rectRot',
          borderWidth: 1.5,
          borderColor: theme.accent,
          backgroundColor: theme.accent,
        },
        {
          data: placed(rest),
          clip: false,
          pointRadius: 2.5,
          borderWidth: 0,
          backgroundColor: `${theme.muted}90`,
        },
      ],
    },
    options: {
      layout: { padding: { top: 20, right: 8 } },
      scales: {
        x: {
          type: 'logarithmic',
          min: zero ?? 10 ** decade,
          max: 10 ** top,
          title: { display: true, text: words.x },
          ticks: { autoSkip: false, maxRotation: 0, callback: (value) => tick(Number(value)) },
        },
        y: { reverse: metric.better === 'lower', title: { display: true, text: words.y } },
      },
      plugins: {
        legend: { display: false },
        tooltip: {
          displayColors: false,
          callbacks: { label: ({ datasetIndex, dataIndex }) => describe(datasetIndex, dataIndex) },
        },
      },
    },
    plugins: [names(frontier, theme)],
  };
}
