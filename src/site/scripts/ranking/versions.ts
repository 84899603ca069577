import { filePath, pagePath } from '../../../routes/urls.ts';
import type { Versions } from '../../../views/versions.ts';
import { element } from '../dom.ts';
import { fetchJson, here, loadTranslator } from '../site.ts';

/** Lists every release, each linked to this same page in it where it has one. */
export async function fillVersions(menu: HTMLElement): Promise<void> {
  const [{ releases, trees }, t] = await Promise.all([
    fetchJson<Versions>(filePath.versions),
    loadTranslator(),
  ]);
  const id = menu.dataset.dimension;
  const links = releases.toReversed().map((release, index) => {
    const place = trees[release.tree]?.find(([dimension]) => dimension === id);
    const inside = !place
      ? ''
      : place[1] === undefined
        ? pagePath.dimension(place[0])
        : pagePath.sortedBy(place[1], place[0]);
    return element(
      'a',
      {
        href: here.root + pagePath.release(release.id) + inside,
        'aria-current': release.id === here.release ? 'true' : undefined,
      },
      release.id,
      index === 0 && element('span', { class: 'badge' }, t('release.latest')),
      element('small', {}, release.date),
    );
  });
  menu
    .querySelector('.panel')
    ?.replaceChildren(...links, element('a', { href: `${here.root}v/` }, t('nav.releases')));
}
