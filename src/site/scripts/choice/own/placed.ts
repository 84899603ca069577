import { carriedScores, freeName, withOwnModel, type OwnModel } from '../../../../scoring/own-model.ts';
import type { Release } from '../../../../scoring/release.ts';
import { loadRelease } from '../../board-data.ts';
import { OWN_KEY, storedText } from './storage.ts';

/** The reader's model in one release. */
export interface Placed {
  name: string;
  /** The release with the model in it. Nothing that is shared or cited may be made from this. */
  release: Release;
  kept: number;
  /** Undefined where the release that it was matched to could not be loaded, so that nothing could be carried. */
  dropped: number | undefined;
}

/** Other pages of the same host share the storage, so its content is checked. */
function stored(): OwnModel | undefined {
  try {
    const own: OwnModel = JSON.parse(storedText() ?? '');
    const sound = own.scores.every(([id, { score }]) => typeof id === 'string' && Number.isFinite(score));
    return sound && typeof own.name === 'string' && typeof own.release === 'string' ? own : undefined;
  } catch {
    return undefined;
  }
}

/** Stores the model, or without one clears it. False where the browser refuses. */
export function keep(own?: OwnModel): boolean {
  try {
    if (own) localStorage.setItem(OWN_KEY, JSON.stringify(own));
    else localStorage.removeItem(OWN_KEY);
  } catch {
    return false;
  }
  // The browser itself tells only the other tabs.
  dispatchEvent(new StorageEvent('storage', { key: OWN_KEY }));
  return true;
}

export async function placeOwn(release: Release): Promise<Placed | undefined> {
  const own = stored();
  if (!own) return undefined;
  const matched = await loadRelease(own.release).catch(() => undefined);
  const scores = matched ? carriedScores(own, matched, release) : [];
  const name = freeName(own.name, release.models);
  const [kept, dropped] = [scores.length, matched && own.scores.length - scores.length];
  return { name, release: withOwnModel(release, name, scores, own.facts), kept, dropped };
}
