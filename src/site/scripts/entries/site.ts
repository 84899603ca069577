import { attempt } from '../attempt.ts';
import { listenForFinder } from '../finder/dialog.ts';
import { fitFrames } from '../frames.ts';
import { closeMenusWhenLeft } from '../menus.ts';

listenForFinder();
closeMenusWhenLeft();
fitFrames();
// On a phone the menu scrolls sideways, and the page's own entry may be beyond the edge.
const current = document.querySelector<HTMLElement>('.sections [aria-current]');
current?.parentElement?.scrollTo(current.offsetLeft + current.offsetWidth + 40 - innerWidth, 0);
if ('releases' in document.documentElement.dataset)
  attempt(document.querySelector('header'), async () => (await import('../paths.ts')).followChosenRelease());

// The other language's page opens with the same filters, at the same row.
for (const link of document.querySelectorAll<HTMLAnchorElement>('a.language')) {
  for (const type of ['pointerdown', 'focus', 'click']) {
    link.addEventListener(type, () => Object.assign(link, { search: location.search, hash: location.hash }));
  }
}
