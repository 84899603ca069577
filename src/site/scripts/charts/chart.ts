import * as parts from 'chart.js';
import { Chart, type ChartConfiguration } from 'chart.js';

// Chart.js is most of what the site can load: import this module only once a chart is in view.
Chart.register(parts.BarController, parts.BarElement, parts.LineController, parts.LineElement);
Chart.register(parts.ScatterController, parts.PointElement, parts.Legend, parts.Tooltip);
Chart.register(parts.CategoryScale, parts.LinearScale, parts.LogarithmicScale);

export type Theme = Record<'accent' | 'ink' | 'muted' | 'line' | 'paper', string>;

function currentTheme(): Theme {
  const style = getComputedStyle(document.body);
  const colour = (name: string) => style.getPropertyValue(`--${name}`).trim();
  Chart.defaults.font.family = style.fontFamily;
  Chart.defaults.color = colour('muted');
  Chart.defaults.borderColor = colour('line');
  return {
    accent: colour('accent'),
    ink: colour('ink'),
    muted: colour('muted'),
    line: colour('line'),
    paper: colour('paper'),
  };
}

Object.assign(Chart.defaults, { animation: false, maintainAspectRatio: false, locale: 'en' });

export interface Drawn {
  redraw(): void;
  destroy(): void;
}

/** Draws a chart in the page's colours, and again when the theme changes. The canvas fills its parent. */
export function draw(canvas: HTMLCanvasElement, configure: (theme: Theme) => ChartConfiguration): Drawn {
  // As in the style sheet, where paper is always light.
  const dark = matchMedia('screen and (prefers-color-scheme: dark)');
  const redraw = () => {
    Chart.getChart(canvas)?.destroy();
    new Chart(canvas, configure(currentTheme()));
  };
  dark.addEventListener('change', redraw);
  redraw();
  return {
    redraw,
    destroy() {
      dark.removeEventListener('change', redraw);
      Chart.getChart(canvas)?.destroy();
    },
  };
}
