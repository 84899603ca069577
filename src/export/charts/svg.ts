import type { Translator } from '../../i18n/translator.ts';
import type { Chart } from '../../views/charts/chart.ts';
import { escapeXml } from '../xml.ts';
import { line, path, SMALL, tag, text, type Drawing, type Pen } from './pen.ts';
import { drawPlot } from './plot.ts';
import { drawRanks, ranksHeight } from './ranks.ts';
import { drawRows, rowsHeight } from './rows.ts';
import { FONT, wrapped } from './text.ts';

/** The height that a chart needs. A plot takes any. */
export function heightOf(chart: Chart): number | undefined {
  return chart.form === 'plot' ? undefined : chart.form === 'rows' ? rowsHeight(chart) : ranksHeight(chart);
}

function draw(chart: Chart, width: number, height: number, pen: Pen): Drawing {
  if (chart.form === 'plot') return drawPlot(chart, width, height, pen);
  return chart.form === 'rows' ? drawRows(chart, width, pen) : drawRanks(chart, width, pen);
}

function root({ content, height }: Drawing, width: number, more: Record<string, string>): string {
  const size = { width, height, viewBox: path`0 0 ${width} ${height}` };
  return tag('svg', { ...size, role: 'img', 'font-family': FONT, ...more }, content);
}

/** A chart for one of the site's pages, in the page's colours. */
export function pageSvg(chart: Chart, width: number, height: number, emblems: Pen['emblems']): string {
  const pen = {
    paper: 'var(--paper)',
    ink: 'var(--ink)',
    muted: 'var(--muted)',
    line: 'var(--line)',
    emblems,
  };
  return root(draw(chart, width, height, pen), width, { 'aria-label': `${chart.title}. ${chart.summary}` });
}

/** Where a picture comes from. */
export interface Provenance {
  board: string;
  release: string;
  sealed: boolean;
  url: string | undefined;
}

const [WIDTH, PLOT_HEIGHT, MARGIN] = [880, 440, 24];

/**
 * A chart as a file, with its title, notes and source. It has plain colours on its own white paper and no style
 * sheet, since slide programs read neither variables nor media queries. Logos must be `data:` URLs.
 */
export function standaloneSvg(
  chart: Chart,
  from: Provenance,
  emblems: Pen['emblems'],
  t: Translator,
): string {
  const pen = { paper: '#fff', ink: '#1b1f23', muted: '#565f68', line: '#e1e4e8', emblems };
  const inner = WIDTH - 2 * MARGIN;
  let [y, content] = [MARGIN - 6, ''];
  const write = (words: string, size: number, fill: string, weight?: number) => {
    for (const each of wrapped(words, weight ? 1.1 * size : size, inner)) {
      content += text(each, MARGIN, y + 0.75 * size, size, fill, { 'font-weight': weight });
      y += 1.5 * size;
    }
  };
  const title = chart.subject ? `${chart.subject} · ${chart.title}` : chart.title;
  write(title, 18, pen.ink, 700);
  write(t('parenthesis', { text: from.board, note: from.release }), 13, pen.muted);
  const drawing = draw(chart, inner, PLOT_HEIGHT, pen);
  content += tag('g', { transform: path`translate(${MARGIN} ${y + 10})` }, drawing.content);
  y += drawing.height + 20;
  const foot = [
    ...chart.notes,
    ...(from.sealed ? [] : [t('release.unsealed')]),
    ...(from.url ? [from.url] : []),
  ];
  if (foot.length > 0) content += line(path`M${MARGIN} ${y - 4}h${inner}`, pen.line);
  for (const note of foot) write(note, SMALL, pen.muted);
  const height = Math.ceil(y + MARGIN - 10);
  const head =
    tag('title', {}, escapeXml(title)) +
    tag('desc', {}, escapeXml(chart.summary)) +
    tag('rect', { width: WIDTH, height, fill: pen.paper });
  const more = { xmlns: 'http://www.w3.org/2000/svg', lang: t.language };
  return `${root({ content: head + content, height }, WIDTH, more)}\n`;
}
