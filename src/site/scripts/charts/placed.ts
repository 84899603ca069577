import { EXPENSES, pointsOf, type Point } from '../../../scoring/frontier.ts';
import { rankingOf } from '../../../scoring/standings.ts';
import { describeAxis, describePoint, headingOf } from '../../../views/expenses.ts';
import { loadRelease, loadSettings } from '../board-data.ts';
import { element } from '../dom.ts';
import { loadTranslator } from '../site.ts';
import { draw } from './chart.ts';
import { frontierChart } from './frontier.ts';

/** Draws the chart that a frame of `PlacedChart.astro` names. */
export async function drawPlaced(frame: HTMLElement): Promise<void> {
  const { dataset } = frame;
  const [release, settings, t] = await Promise.all([
    loadRelease(dataset.release ?? ''),
    loadSettings(),
    loadTranslator(),
  ]);
  const dimension = release.outline.byId.get(dataset.dimension ?? '');
  const expense = EXPENSES.find((each) => each === dataset.chart);
  if (!dimension || !expense) throw new Error('The page and its release’s file do not match');
  const ranked = rankingOf(release, dimension).standings.filter(({ rank }) => rank !== null);
  const words = {
    x: t('chart.logarithmic', { axis: headingOf(expense, settings, t) }),
    y: describeAxis(dimension.metric, t),
    point: (point: Point) => describePoint(point, expense, { release, dimension }, settings, t),
  };
  const canvas = frame.appendChild(
    element('canvas', { role: 'img', 'aria-label': t(`chart.against.${expense}`) }),
  );
  draw(canvas, (theme) => frontierChart(pointsOf(ranked, expense), dimension.metric, words, theme));
}
