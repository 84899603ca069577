import type { ApiModels } from '../../../../../schemas/api.ts';
import { filePath } from '../../../../routes/urls.ts';
import {
  MOST_COMPARED,
  whereaboutsFinder,
  type Entrant,
  type Whereabouts,
} from '../../../../scoring/comparing.ts';
import type { Register } from '../../../../scoring/history.ts';
import type { Release } from '../../../../scoring/release.ts';
import { rosterOf } from '../../../../scoring/standings.ts';
import { loadRelease } from '../../board-data.ts';
import { fetchJson, once } from '../../site.ts';

export interface Compared extends Entrant {
  /** As the URL names it. The reader's own model is in no URL. */
  asked?: string;
  state: Whereabouts['state'] | 'own';
}

export const loadModels = once(() => fetchJson<ApiModels>(filePath.models));
const loadRegisters = once(() => fetchJson<Register[]>(filePath.registers));

/** The models that the URL names, each with the release that has its figures, and the names left over. */
export async function loadEntrants(names: readonly string[], release: Release) {
  const roster = new Set(rosterOf(release));
  // The board's history is large, and needed only for a name that is not on the roster.
  const find = names.every((name) => roster.has(name))
    ? (model: string): Whereabouts => ({ model, release: release.id, state: 'present' })
    : whereaboutsFinder(await loadRegisters(), release.id);
  const [found, ignored]: [(Whereabouts & { asked: string })[], string[]] = [[], []];
  for (const asked of names) {
    const where = found.length < MOST_COMPARED ? find(asked) : undefined;
    if (!where) ignored.push(`model=${asked}`);
    else if (!found.some((each) => each.model === where.model && each.release === where.release))
      found.push({ ...where, asked });
  }
  const entrants = found.map(async (each): Promise<Compared> => ({
    ...each,
    release: await loadRelease(each.release),
  }));
  return { release: release.id, entrants: await Promise.all(entrants), ignored };
}
