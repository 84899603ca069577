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
import { modelsIn } from '../../../../scoring/standings.ts';
import { loadInMeasure } from '../../board-data.ts';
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
  const rosters = release.outline.roots.map((root) => new Set(modelsIn(release, root)));
  // The board's history is large, and needed only for a name that some tree lacks.
  const locate = names.every((name) => rosters.every((roster) => roster.has(name)))
    ? undefined
    : modelLocator(await loadRegisters(), release.id);
  const find = (model: string): ModelLocation | undefined =>
    locate ? locate(model) : { model, release: release.id, state: 'present' };
  const [found, ignored]: [(ModelLocation & { asked: string })[], string[]] = [[], []];
  for (const asked of names) {
    const where = found.length < MOST_COMPARED ? find(asked) : undefined;
    if (!where) ignored.push(`model=${asked}`);
    else if (!found.some((each) => each.model === where.model && each.release === where.release))
      found.push({ ...where, asked });
  }
  const load = async ({ model, release: id }: Pick<ModelLocation, 'model' | 'release'>) => ({
    model,
    release: id === release.id ? release : await loadInMeasure(id, release.outline.measure),
  });
  const members = found.map(async (each): Promise<Compared> => {
    const trees = [...(each.elsewhere ?? [])].map(
      async ([root, where]) => [root, await load(where)] as const,
    );
    return { ...each, ...(await load(each)), elsewhere: new Map(await Promise.all(trees)) };
  });
  return { release, members: await Promise.all(members), ignored };
}
