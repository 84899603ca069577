import type { ApiRelease, ReleaseFacts } from '../../../schemas/api.ts';
import type { Settings } from '../../../schemas/board.ts';
import { fromReleaseFile } from '../../board/release-file.ts';
import { filePath } from '../../routes/urls.ts';
import { inMeasure } from '../../scoring/measures.ts';
import type { Release } from '../../scoring/release.ts';
import { fetchJson, once } from './site.ts';

/** The parts of board.json that scripts use, and the host that citations name (empty if none is set). */
export type PublishedSettings = Pick<
  Settings,
  'title' | 'publisher' | 'citation' | 'cost' | 'segments' | 'organizations'
> & { origin: string };

export const loadSettings = once(() => fetchJson<PublishedSettings>(filePath.settings));

/** A release by its id, ready for the build's own scoring functions. */
export const loadRelease: (id: string) => Promise<Release & ReleaseFacts> = once(async (id) => {
  const file = await fetchJson<ApiRelease>(filePath.release(id));
  return { ...fromReleaseFile(file), digest: file.digest, sealed: file.sealed };
});

/** The same, ranked by a measure in place of the default. */
export async function loadInMeasure(
  id: string,
  measure: string | undefined,
): Promise<Release & ReleaseFacts> {
  const whole = await loadRelease(id);
  return measure === undefined ? whole : { ...whole, ...inMeasure(whole, measure) };
}
