import { citationOf, type Cited } from '../../../export/citations/citation.ts';
import { CITATION_STYLES } from '../../../export/citations/index.ts';
import { pagePath, rowAnchor } from '../../../routes/urls.ts';
import { figureOf } from '../../../scoring/caveats.ts';
import { rankingOf } from '../../../scoring/standings.ts';
import { titleOf } from '../../../views/measures.ts';
import { loadInMeasure, loadSettings } from '../board-data.ts';
import { element } from '../dom.ts';
import { copyable } from '../share.ts';
import { here, loadTranslator } from '../site.ts';

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Gives the Cite box its copy buttons, a host where the build had none, and a choice of single scores. */
export async function fillCite(menu: HTMLElement): Promise<void> {
  const [release, settings, t] = await Promise.all([
    loadInMeasure(here.release, menu.closest<HTMLElement>('.ranking')?.dataset.measure),
    loadSettings(),
    loadTranslator(),
  ]);
  const panel = menu.querySelector('.panel');
  if (!panel) return;
  const chosen = panel.querySelector<HTMLSelectElement>('select:last-child')?.value;
  const page = document.getElementById('versions')?.dataset.dimension;
  const own = release.outline.byId.get(page ?? '') ?? release.outline.headline;
  const columns = [...document.querySelectorAll<HTMLElement>('th.part')].flatMap(
    ({ dataset }) => release.outline.byId.get(dataset.key ?? '') ?? [],
  );
  const dimensions = [own, ...columns];
  const which = element(
    'select',
    { 'aria-label': t('kind.dimension') },
    ...dimensions.map(({ id, title }) => element('option', { value: id }, t.text(title))),
  );
  const whose = element('select', { 'aria-label': t('kind.model') });
  const choice = [
    element('dt', {}, t('cite.what')),
    element('dd', { class: 'choices' }, columns.length > 0 && which, whose),
  ];
  panel.replaceChildren(...choice);

  function show(model: string): void {
    const dimension = dimensions[which.selectedIndex] ?? own;
    const { standings, byModel } = rankingOf(release, dimension);
    const standing = byModel.get(model);
    whose.replaceChildren(
      element('option', { value: '' }, t('cite.whole')),
      ...standings.map((each) => element('option', { value: each.model }, each.model)),
    );
    whose.value = standing?.model ?? '';
    const pinned =
      page === undefined && dimension === own
        ? pagePath.release(release.id)
        : pagePath.pinned(release, dimension);
    const path = here.root + pinned + (standing ? `#${rowAnchor(model)}` : '');
    const cited: Cited = {
      release,
      dimension: titleOf(dimension, t),
      url: (settings.origin || location.origin) + path,
      score: standing && { model, figure: figureOf(release, dimension, standing) },
    };
    const citation = { ...citationOf(settings, cited, t), accessed: today() };
    for (const old of [...(panel?.children ?? [])].slice(choice.length)) old.remove();
    panel?.append(
      ...copyable(t('cite.link'), cited.url, t, element('a', { href: path }, cited.url)),
      ...CITATION_STYLES.flatMap((style) => copyable(style.name, style.format(citation), t)),
    );
  }

  const sorted = new URLSearchParams(location.search).get('sort');
  if (columns.some(({ id }) => id === sorted)) which.value = sorted ?? '';
  for (const select of [which, whose]) select.addEventListener('change', () => show(whose.value));
  show(chosen ?? [...release.models.keys()].find((name) => `#${rowAnchor(name)}` === location.hash) ?? '');
}
