import type { ProfileChart, TrendChart } from '../../../views/model.ts';
import { draw } from '../charts/chart.ts';

const legend = { position: 'bottom', labels: { usePointStyle: true, boxHeight: 8 } } as const;

export function drawProfile(
  canvas: HTMLCanvasElement,
  { labels, min, max, axis, own, median, best }: ProfileChart,
): void {
  const marks = { type: 'line', showLine: false, pointRadius: 5, borderWidth: 2 } as const;
  // A long title would take a phone's whole width from the bars.
  const wrapped = labels.map((label) =>
    canvas.clientWidth > 480 ? label : (label.match(/\S.{0,15}(?=\s|$)|\S{1,16}/g) ?? label),
  );
  draw(canvas, ({ accent, ink, muted, paper }) => ({
    type: 'bar',
    data: {
      labels: wrapped,
      datasets: [
        { ...own, backgroundColor: `${accent}b0`, maxBarThickness: 18, order: 2, pointStyle: 'rect' },
        { ...median, ...marks, pointStyle: 'line', rotation: 90, pointRadius: 11, borderColor: ink },
        {
          ...best,
          ...marks,
          pointStyle: 'rectRot',
          borderWidth: 1.5,
          borderColor: muted,
          backgroundColor: paper,
        },
      ],
    },
    options: {
      indexAxis: 'y',
      interaction: { mode: 'index', axis: 'y', intersect: false },
      scales: {
        x: { min: min ?? undefined, max: max ?? undefined, title: { display: axis !== '', text: axis } },
        y: { grid: { display: false }, ticks: { autoSkip: false } },
      },
      plugins: { legend },
    },
  }));
}

export function drawTrend(
  canvas: HTMLCanvasElement,
  { labels, caveats, breaks, lowerIsBetter, scores, ranks }: TrendChart,
): void {
  const line = (colour: string) => ({
    borderColor: colour,
    backgroundColor: colour,
    borderWidth: 2,
    pointRadius: labels.length > 30 ? 2 : 4,
    clip: false as const,
    segment: {
      borderColor: ({ p1DataIndex }: { p1DataIndex: number }) =>
        breaks.includes(p1DataIndex) ? 'transparent' : undefined,
    },
  });
  draw(canvas, ({ accent, muted }) => ({
    type: 'line',
    data: {
      labels,
      datasets: [
        { ...scores, ...line(accent) },
        { ...ranks, ...line(muted), yAxisID: 'rank', borderDash: [4, 4], pointStyle: 'rectRot' },
      ],
    },
    options: {
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: { offset: true, grid: { display: false } },
        y: { reverse: lowerIsBetter, grace: '25%', title: { display: true, text: scores.label } },
        rank: {
          display: ranks.data.some((rank) => rank !== null),
          position: 'right',
          reverse: true,
          min: 1,
          suggestedMax: 5,
          ticks: { precision: 0 },
          grid: { display: false },
          title: { display: true, text: ranks.label },
        },
      },
      plugins: {
        legend,
        tooltip: { callbacks: { footer: ([point]) => caveats[point?.dataIndex ?? -1] ?? [] } },
      },
    },
  }));
}
