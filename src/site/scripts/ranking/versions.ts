import { filePath } from '../../../routes/urls.ts';
import { samePageIn, type Versions } from '../../../views/versions.ts';
import { element } from '../dom.ts';
import { fetchJson, here, loadTranslator, once } from '../site.ts';
import { withMeasure } from './measures.ts';

const loadVersions = once(() => fetchJson<Versions>(filePath.versions));

/** Lists every release, each linked to this same page in it, with the same filters and sorting. */
export async function fillVersions(menu: HTMLElement): Promise<void> {
  const [versions, t] = await Promise.all([loadVersions(), loadTranslator()]);
  const query = withMeasure(location.search);
  const page = { release: here.release, dimension: menu.dataset.dimension, query };
  const links = versions.releases.toReversed().map((release, index) => {
    const { path, lost } = samePageIn(versions, release, page);
    return element(
      'a',
      { href: here.root + path, 'aria-current': release.id === here.release ? 'true' : undefined },
      release.id,
      index === 0 && element('span', { class: 'badge' }, t('release.latest')),
      lost && element('span', { class: 'caution' }, t(`release.${lost}`)),
      element('small', {}, release.date),
    );
  });
  menu
    .querySelector('.panel')
    ?.replaceChildren(...links, element('a', { href: `${here.root}v/` }, t('nav.releases')));
}
