import { heightOf } from '../../export/charts/svg.ts';
import { embedJson } from '../../export/html.ts';
import type { Chart } from '../../views/charts/chart.ts';

/** What a chart's script is given. */
export interface PlacedChart {
  chart: Chart;
  /** The release that a saved picture names, and its page under the language's root. By default, this page's. */
  release?: string;
  path?: string;
}

/**
 * A chart for `charts.js` to draw at the reader's width. Its height is set here, so that drawing it moves nothing.
 * With `headed`, the page gives its title.
 */
export function chartMarkup(placed: PlacedChart, headed = false): string {
  const height = heightOf(placed.chart);
  return (
    `<figure class="graph scripted${headed ? ' headed' : ''}"${height ? ` style="--chart-height:${height}px"` : ''}>` +
    `<script type="application/json">${embedJson(placed)}</script></figure>`
  );
}
