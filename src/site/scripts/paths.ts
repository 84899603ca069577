import { pathsIn, type Paths } from '../../routes/paths.ts';
import { here } from './site.ts';

const { dataset } = document.documentElement;
const releases: string[] = JSON.parse(dataset.releases ?? '[]');

/** Where links lead from this page now: it may be pinned, or be drawn for an earlier release that its URL names. */
export function currentPaths(): Paths {
  const asked = new URLSearchParams(location.search).get('release');
  const earlier = releases.find((id) => id === asked && id !== here.release);
  return pathsIn('pinned' in dataset ? here.release : earlier);
}

/** Keeps the header's and footer's links in the release that the page is drawn for. */
export function followChosenRelease(): void {
  const links = document.querySelectorAll<HTMLAnchorElement>('a[data-to]');
  const languages = document.querySelectorAll<HTMLAnchorElement>('a.language');
  const update = () => {
    const paths = currentPaths();
    for (const other of languages) other.search = location.search;
    for (const mark of document.querySelectorAll('[data-if-kept]'))
      mark.toggleAttribute('hidden', paths.kept === undefined);
    for (const link of links) {
      const to = link.dataset.to ?? '';
      link.setAttribute('href', here.root + paths.page(to));
      link.querySelector('.leaves')?.toggleAttribute('hidden', !paths.leaves(to));
    }
  };
  // Nothing announces a change of the URL, but each is followed by a redrawing.
  new MutationObserver(update).observe(document.body, { childList: true, subtree: true });
  update();
}
