import type { ApiModels } from '../../../../../schemas/api.ts';
import { filePath } from '../../../../routes/urls.ts';
import {
  MOST_COMPARED,
  modelLocator,
  type ComparedModel,
  type ModelLocation,
} from '../../../../scoring/comparing.ts';
import type { Register } from '../../../../scoring/history.ts';
import type { Release } from '../../../../scoring/release.ts';
import { rosterOf } from '../../../../scoring/standings.ts';
import { loadRelease } from '../../board-data.ts';
import { fetchJson, once } from '../../site.ts';

export interface Compared extends ComparedModel {
  /** As the URL names it. The reader's own model is in no URL. */
  asked?: string;
  state: ModelLocation['state'] | 'own';
}

export const loadModels = once(() => fetchJson<ApiModels>(filePath.models));
const loadRegisters = once(() => fetchJson<Register[]>(filePath.registers));

/** The models that the URL names, each with the release that has its figures, and the names left over. */
export async function loadCompared(names: readonly string[], release: Release) {
  const roster = new Set(rosterOf(release));
  // The board's history is large, and needed only for a name that is not on the roster.
  const locate = names.every((name) => roster.has(name))
    ? undefined
    : modelLocator(await loadRegisters(), release.id);
  const find = (model: string): ModelLocation | undefined =>
    roster.has(model) ? { model, release: release.id, state: 'present' } : locate?.(model);
  const [found, ignored]: [(ModelLocation & { asked: string })[], string[]] = [[], []];
  for (const asked of names) {
    const where = found.length < MOST_COMPARED ? find(asked) : undefined;
    if (!where) ignored.push(`model=${asked}`);
    else if (!found.some((each) => each.model === where.model && each.release === where.release))
      found.push({ ...where, asked });
  }
  const load = async ({ model, release: id }: Pick<ModelLocation, 'model' | 'release'>) => ({
    model,
    release: await loadRelease(id),
  });
  const members = found.map(async (each): Promise<Compared> => {
    const trees = [...(each.elsewhere ?? [])].map(
      async ([root, where]) => [root, await load(where)] as const,
    );
    return { ...each, ...(await load(each)), elsewhere: new Map(await Promise.all(trees)) };
  });
  return { release: release.id, members: await Promise.all(members), ignored };
}
