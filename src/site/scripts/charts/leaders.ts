import type { ChartConfiguration, Plugin } from 'chart.js';
import { formatFigure } from '../../../i18n/numbers.ts';
import type { Metric } from '../../../scoring/outline.ts';
import type { Standing } from '../../../scoring/standings.ts';
import { formatInterval } from '../../../views/choose.ts';
import type { Theme } from './chart.ts';

export function shortened(name: string, most: number): string {
  const characters = [...name];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : name;
}

function whiskers(leaders: readonly Standing[], metric: Metric, { accent, ink }: Theme): Plugin {
  return {
    id: 'whiskers',
    beforeDatasetsDraw({ ctx, chartArea, scales: { x, y } }) {
      if (!x || !y) return;
      ctx.save();
      Object.assign(ctx, { strokeStyle: accent, fillStyle: ink, lineWidth: 2, textBaseline: 'middle' });
      ctx.font = `600 12px ${getComputedStyle(document.body).fontFamily}`;
      leaders.forEach(({ score, interval }, index) => {
        const level = y.getPixelForValue(index);
        ctx.fillText(formatFigure(score, metric.decimals), chartArea.right + 10, level);
        if (!interval) return;
        const [low, high] = [x.getPixelForValue(interval.low), x.getPixelForValue(interval.high)];
        ctx.stroke(new Path2D(`M${low} ${level - 4}v8m0 -4H${high}m0 -4v8`));
      });
      ctx.restore();
    },
  };
}

interface Words {
  axis: string;
  score(model: string): string;
  /** Its score's caveats, short enough to stand under its name. */
  marks(model: string): string;
}

/** Dots rather than bars, since the axis does not start at zero. Better is always to the right. */
export function leadersChart(
  leaders: readonly Standing[],
  metric: Metric,
  { axis, score: describeScore, marks }: Words,
  narrow: boolean,
  theme: Theme,
): ChartConfiguration {
  const ends = leaders.flatMap(({ score, interval }) => [interval?.low ?? score, interval?.high ?? score]);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const room = (most - least) / 20 || 10 ** (1 - metric.decimals);
  const range = leaders.length > 0 && {
    suggestedMin: Math.max(metric.min ?? -Infinity, least - room),
    suggestedMax: Math.min(metric.max ?? Infinity, most + room),
  };
  const describe = (leader?: Standing) =>
    leader?.interval
      ? `${describeScore(leader.model)} (${formatInterval(leader.interval, metric.decimals)})`
      : describeScore(leader?.model ?? '');
  return {
    type: 'line',
    data: {
      labels: leaders.map(({ model }) => model),
      datasets: [
        {
          data: leaders.map(({ score }) => score),
          showLine: false,
          pointRadius: 5,
          clip: false,
          backgroundColor: theme.accent,
          borderColor: theme.accent,
        },
      ],
    },
    options: {
      indexAxis: 'y',
      layout: { padding: { right: 56 } },
      interaction: { mode: 'index', axis: 'y', intersect: false },
      scales: {
        x: { ...range, reverse: metric.better === 'lower', title: { display: true, text: axis } },
        y: {
          offset: true,
          grid: { offset: false },
          ticks: {
            autoSkip: false,
            color: theme.ink,
            callback(_, index) {
              const model = leaders[index]?.model ?? '';
              return [model, marks(model)].filter(Boolean).map((line) => shortened(line, narrow ? 20 : 30));
            },
          },
        },
      },
      plugins: {
        legend: { display: false },
        tooltip: {
          displayColors: false,
          callbacks: { label: ({ dataIndex }) => describe(leaders[dataIndex]) },
        },
      },
    },
    plugins: [whiskers(leaders, metric, theme)],
  };
}
