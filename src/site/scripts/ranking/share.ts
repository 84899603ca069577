import { embedSnippet } from '../../../export/snippets.ts';
import { tableHtml } from '../../../export/table-html.ts';
import { pagePath } from '../../../routes/urls.ts';
import { rankingChart } from '../../../views/charts/ranking.ts';
import { attempt } from '../attempt.ts';
import { loadEmblems } from '../charts/figure.ts';
import { saveChart } from '../charts/save.ts';
import { element } from '../dom.ts';
import { copyable } from '../share.ts';
import { here } from '../site.ts';
import { loadPageTable, shownOf } from './page-table.ts';
import type { RankingTable } from './table.ts';

/** The page's ranking as an embedded table, as plain HTML and as a picture. */
export async function fillShare(menu: HTMLElement, page: RankingTable): Promise<void> {
  const { table, settings, release, t } = await loadPageTable(page.root);
  const origin = settings.origin || location.origin;
  const { dimension } = table.ranking;
  const isOverview = 'overview' in page.root.dataset;
  const path = isOverview ? pagePath.release(release.id) : pagePath.pinned(release, dimension);
  const embed = (id?: string) =>
    embedSnippet(origin + here.base, {
      dimension: isOverview ? undefined : dimension.id,
      measure: dimension.measure?.id,
      release: id,
      top: '10',
      lang: here.language,
    });
  const from = {
    board: t.text(settings.title),
    release: release.id,
    sealed: release.sealed,
    url: origin + here.root + path,
  };
  const html = tableHtml(table, from, settings, t, shownOf(table, page));
  const chart = rankingChart(table, 'bars', settings, t, new Set(page.shown.map(({ model }) => model)));
  const save = element('button', { type: 'button', class: 'button' }, t('download.label'));
  save.addEventListener('click', () =>
    attempt(save.parentElement, async () => chart && saveChart({ chart, path }, 'SVG', await loadEmblems())),
  );
  const [live, pinned] = [
    copyable(t('share.live'), embed(), t),
    copyable(t('share.pinned', { release: release.id }), embed(release.id), t),
  ];
  menu
    .querySelector('.panel')
    ?.replaceChildren(
      ...('pinned' in document.documentElement.dataset ? pinned : [...live, ...pinned]),
      ...copyable(
        t('share.html'),
        html,
        t,
        element('textarea', { readonly: '', rows: '3', 'aria-label': t('share.html') }, html),
      ),
      ...(chart ? [element('dt', {}, t('share.svg')), element('dd', { class: 'choices' }, save)] : []),
    );
}
