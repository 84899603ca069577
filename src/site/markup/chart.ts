import { heightOf } from '../../export/charts/svg.ts';
import { widthOf } from '../../export/charts/text.ts';
import { embedJson } from '../../export/html.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Chart } from '../../views/charts/chart.ts';
import { sentenceHtml } from './sentences.ts';

/** What a chart's script is given. */
export interface PlacedChart {
  chart: Chart;
  /** The release that a saved picture names, and its page under the language's root. By default, this page's. */
  release?: string;
  path?: string;
}

/** In ems: two lines beside a ranking. */
const CAPTION = 85;

/** The notes that fit under a drawing, each one whole. "In words" has them all. */
export function captionHtml({ notes }: Chart, t: Translator): string {
  const shown = notes.filter((_, index) => widthOf(notes.slice(0, index + 1).join(''), 1) <= CAPTION);
  const count = notes.length - shown.length;
  return sentenceHtml(t.sentences([...shown, count > 0 && t('chart.moreNotes', { count })]), t.language);
}

/**
 * A chart for `charts.js` to draw at the reader's width. Its height and notes are here already, so that drawing
 * it moves nothing. With `headed`, the page gives its title.
 */
export function chartMarkup(placed: PlacedChart, t: Translator, headed = false): string {
  const height = heightOf(placed.chart);
  return (
    `<figure class="graph scripted${headed ? ' headed' : ''}"${height ? ` style="--chart-height:${height}px"` : ''}>` +
    `<script type="application/json">${embedJson(placed)}</script>` +
    `<figcaption><p>${captionHtml(placed.chart, t)}</p></figcaption></figure>`
  );
}
