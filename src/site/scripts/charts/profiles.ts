import type { Plugin, PointStyle } from 'chart.js';
import { formatFigure } from '../../../i18n/numbers.ts';
import type { Metric } from '../../../scoring/outline.ts';
import { draw, type Drawn } from './chart.ts';
import { shortened } from './leaders.ts';

/** After Okabe and Ito's palette, in shades that show on both papers. Shapes tell the models apart as well. */
const MARKS: [colour: string, shape: PointStyle][] = [
  ['#2b86c5', 'circle'],
  ['#d55e00', 'rectRot'],
  ['#009e73', 'triangle'],
  ['#c2649a', 'rect'],
  ['#a88300', 'crossRot'],
  ['#7d8590', 'star'],
  ['#8f6be0', 'cross'],
];

/** Sets each model's marks a little apart across the row, so that equal scores hide nobody. */
const dodge: Plugin = {
  id: 'dodge',
  afterDatasetUpdate({ data, scales }, { index, meta }) {
    const offset = (index - (data.datasets.length - 1) / 2) * Math.min(7, 18 / data.datasets.length);
    meta.data.forEach((mark, row) =>
      Object.assign(mark, { y: (scales.y?.getPixelForValue(row) ?? 0) + offset }),
    );
  },
};

export interface Profiles {
  domains: string[];
  metric: Metric;
  axis: string;
  models: { label: string; data: (number | null)[] }[];
}

export function drawProfiles(canvas: HTMLCanvasElement, { domains, metric, axis, models }: Profiles): Drawn {
  const most = (canvas.parentElement?.clientWidth ?? 0) < 480 ? 16 : 36;
  return draw(canvas, ({ ink }) => ({
    type: 'line',
    plugins: [dodge],
    data: {
      labels: domains,
      datasets: models.map((model, index) => {
        const [colour = ink, pointStyle] = MARKS[index] ?? [];
        const paint = { borderColor: colour, backgroundColor: `${colour}c0`, pointBorderWidth: 2 };
        return { ...model, ...paint, pointStyle, pointRadius: 5.5, showLine: false, clip: false };
      }),
    },
    options: {
      indexAxis: 'y',
      layout: { padding: { right: 8 } },
      interaction: { mode: 'index', axis: 'y', intersect: false },
      scales: {
        x: { reverse: metric.better === 'lower', title: { display: true, text: axis } },
        y: {
          offset: true,
          grid: { offset: false },
          ticks: {
            autoSkip: false,
            color: ink,
            callback: (_, index) => shortened(domains[index] ?? '', most),
          },
        },
      },
      plugins: {
        legend: { position: 'bottom', labels: { usePointStyle: true, boxHeight: 8 } },
        tooltip: {
          usePointStyle: true,
          filter: ({ raw }) => raw !== null,
          callbacks: {
            label: ({ dataset, raw }) => `${dataset.label} ${formatFigure(Number(raw), metric.decimals)}`,
          },
        },
      },
    },
  }));
}
