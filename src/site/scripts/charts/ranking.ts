import { isolate } from '../../../i18n/isolate.ts';
import { figureAt } from '../../../scoring/caveats.ts';
import { EXPENSES, pointsOf, type Point } from '../../../scoring/frontier.ts';
import type { Standing } from '../../../scoring/standings.ts';
import { marksOf } from '../../../views/caveats.ts';
import {
  describeAxis,
  describeFrontier,
  describePoint,
  describeScore,
  headingOf,
} from '../../../views/expenses.ts';
import { sentenceHtml } from '../../markup/sentences.ts';
import { element } from '../dom.ts';
import { loadPageTable } from '../ranking/page-table.ts';
import type { RankingTable } from '../ranking/table.ts';
import { draw } from './chart.ts';
import { frontierChart } from './frontier.ts';
import { leadersChart } from './leaders.ts';

const LEADERS = 10;
/** Milliseconds after the table changes, so that filtering never waits for a chart. */
const REST = 150;

type Loaded = Awaited<ReturnType<typeof loadPageTable>>;

function startLeaders(frame: HTMLElement, loaded: Loaded, shown: () => Standing[]): () => void {
  const { table, t } = loaded;
  const charted = { release: table.release, dimension: table.ranking.dimension };
  const { metric } = charted.dimension;
  const marks = (model: string) =>
    t.list(
      marksOf(figureAt(table.release, charted.dimension.id, model)?.caveats, t, table.notes).map(
        ({ text }) => text,
      ),
    );
  const canvas = frame.appendChild(element('canvas', { role: 'img' }));
  return draw(canvas, (theme) => {
    const leaders = shown().slice(0, LEADERS);
    const score = (model: string) => describeScore(charted, model, t);
    const figures = leaders.map(({ model }) => `${isolate(model)} ${score(model)}`);
    canvas.ariaLabel = t('label.value', {
      label: t('chart.leaders'),
      value: t.list(figures) || t('chart.none'),
    });
    return leadersChart(
      leaders,
      metric,
      { axis: describeAxis(metric, t), score, marks },
      frame.clientWidth < 480,
      theme,
    );
  }).redraw;
}

function startFrontier(frame: HTMLElement, loaded: Loaded, shown: () => Standing[]): () => void {
  const { table, settings, t } = loaded;
  const charted = { release: table.release, dimension: table.ranking.dimension };
  const { metric } = charted.dimension;
  const expenses = EXPENSES.filter((expense) => frame.dataset.expenses?.includes(expense));
  const [heading, caption] = [frame.previousElementSibling, frame.nextElementSibling];
  const menu = element(
    'select',
    { class: 'unprinted', style: 'position:absolute;top:-.25rem;right:0', 'aria-label': t('chart.axis') },
    ...expenses.map((value) => element('option', { value }, t(`column.${value}`))),
  );
  if (expenses.length > 1) heading?.after(menu);
  const asked = () => new URLSearchParams(location.search).get('against');
  const canvas = frame.appendChild(element('canvas', { role: 'img' }));
  const { redraw } = draw(canvas, (theme) => {
    const expense = expenses.find((each) => each === asked()) ?? expenses[0] ?? 'cost';
    const [standings, title] = [shown(), t(`chart.against.${expense}`)];
    const text = describeFrontier(standings, expense, charted, settings, t);
    [menu.value, canvas.ariaLabel] = [expense, title];
    heading?.replaceChildren(title);
    if (caption && caption.textContent !== text) caption.innerHTML = sentenceHtml(text, t.language);
    const point = (each: Point) => describePoint(each, expense, charted, settings, t);
    const x = t('chart.logarithmic', { axis: headingOf(expense, settings, t) });
    return frontierChart(
      pointsOf(standings, expense),
      metric,
      { x, y: describeAxis(metric, t), point },
      theme,
    );
  });
  menu.addEventListener('change', () => {
    const url = new URL(location.href);
    url.searchParams.set('against', menu.value);
    history.replaceState(null, '', url);
    redraw();
  });
  return redraw;
}

/** Draws the ranked models that pass the table's filters, and again whenever those change. */
export async function drawRankingCharts(page: RankingTable): Promise<void> {
  const loaded = await loadPageTable(page.root);
  const shown = () => {
    const names = new Set(page.shown.map(({ model }) => model));
    return loaded.table.ranking.standings.filter(({ model, rank }) => rank !== null && names.has(model));
  };
  const [leaders, frontier] = ['leaders-chart', 'frontier-chart'].map((id) => document.getElementById(id));
  const redraws = [
    leaders && startLeaders(leaders, loaded, shown),
    frontier && startFrontier(frontier, loaded, shown),
  ];
  let timer: ReturnType<typeof setTimeout> | undefined;
  page.addEventListener('change', () => {
    clearTimeout(timer);
    timer = setTimeout(() => redraws.forEach((redraw) => redraw?.()), REST);
  });
}
