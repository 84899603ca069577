import { pagePath } from '../../../routes/urls.ts';
import { plotsOf } from '../../../scoring/chart-kinds.ts';
import { rankingChart } from '../../../views/charts/ranking.ts';
import { element } from '../dom.ts';
import { loadPageTable } from '../ranking/page-table.ts';
import type { RankingTable } from '../ranking/table.ts';
import { loadEmblems, openFigure } from './figure.ts';

/** Milliseconds after the table changes, so that filtering never waits for a chart. */
const REST = 150;

/** A page's path with the reader's filters, which its own parameters override. */
function withFilters(page: string): string {
  const [path, own] = page.split('?');
  const query = new URLSearchParams(location.search);
  for (const [name, value] of new URLSearchParams(own)) query.set(name, value);
  return [path, query.toString()].filter(Boolean).join('?');
}

/** Draws the ranked models that pass the table's filters, and again whenever those change. */
export async function showRankingChart(figure: HTMLElement, page: RankingTable): Promise<void> {
  const [{ table, release, settings, t }] = await Promise.all([loadPageTable(page.root), loadEmblems()]);
  const kinds = plotsOf(table);
  const asked = () =>
    kinds.find((kind) => kind === new URLSearchParams(location.search).get('against')) ?? kinds[0];
  const menu = element(
    'select',
    { class: 'unprinted', 'aria-label': t('chart.axis') },
    ...kinds.map((value) => element('option', { value }, t(`chart.against.${value}`))),
  );
  const show = await openFigure(figure, kinds.length > 1 ? menu : undefined);
  const redraw = () => {
    const [kind, shown] = [asked(), new Set(page.shown.map(({ model }) => model))];
    const chart = kind && rankingChart(table, kind, settings, t, shown);
    if (!chart) return;
    menu.value = kind;
    show({ chart, path: withFilters(pagePath.pinned(release, table.ranking.dimension)) });
  };
  menu.addEventListener('change', () => {
    const url = new URL(location.href);
    url.searchParams.set('against', menu.value);
    history.replaceState(null, '', url);
    redraw();
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  page.addEventListener('change', () => {
    clearTimeout(timer);
    timer = setTimeout(redraw, REST);
  });
  redraw();
}
