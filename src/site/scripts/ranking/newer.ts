import { LATEST_FILE } from '../../../routes/light-urls.ts';
import { element } from '../dom.ts';
import { fetchJson, here } from '../site.ts';

/** A pinned page's HTML cannot know of later releases, so it asks. */
export async function noteNewerRelease(line: HTMLElement): Promise<void> {
  const { id } = await fetchJson<{ id: string }>(LATEST_FILE);
  if (id === here.release) return;
  line.append(
    element(
      'a',
      { href: line.dataset.latest },
      line.dataset.newer?.replace('{release}', () => id),
    ),
  );
}
