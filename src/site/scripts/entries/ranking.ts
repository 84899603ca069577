import { attempt } from '../attempt.ts';
import { enhanceRanking } from '../choice/on-ranking.ts';
import { onOpen } from '../menus.ts';
import { followMeasure } from '../ranking/measures.ts';
import { noteNewerRelease } from '../ranking/newer.ts';
import { startTable } from '../ranking/start.ts';

followMeasure();
const ranking = startTable();

if (ranking) {
  enhanceRanking(ranking);
  onOpen('share', async (menu) => (await import('../ranking/share.ts')).fillShare(menu, ranking));
  for (const button of document.querySelectorAll<HTMLButtonElement>('#download button')) {
    button.addEventListener('click', () =>
      attempt(button.parentElement, async () =>
        (await import('../ranking/downloads.ts')).saveTable(button, ranking),
      ),
    );
  }
}

const pinned = document.getElementById('pinned');
if (pinned) attempt(pinned, () => noteNewerRelease(pinned));
onOpen('versions', async (menu) => (await import('../ranking/versions.ts')).fillVersions(menu));
onOpen('cite', async (menu) => (await import('../ranking/cite.ts')).fillCite(menu));
if (new URLSearchParams(location.search).has('cite')) {
  document.getElementById('cite')?.setAttribute('open', '');
  addEventListener('load', () => requestAnimationFrame(() => scrollTo(0, 0)));
}
