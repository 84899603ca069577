import type { ApiDimensions } from '../../../../schemas/api.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { filePath } from '../../../routes/urls.ts';
import { partMatches, wholeMatches } from '../../../views/search-order.ts';
import { namesOf } from '../../../views/search-terms.ts';
import { currentPaths } from '../paths.ts';
import { fetchJson, once } from '../site.ts';
import type { Found, Hit } from './hit.ts';

const loadDimensions = once(() => fetchJson<ApiDimensions>(filePath.dimensions));
const loadPinyin = once(async () => new Map(await fetchJson<[string, string[]][]>(filePath.pinyin)));
export const loadContents = once(async (release) => (await import('./kept.ts')).contentsOf(release));

/** By id. */
export function dimensionHits(dimensions: ApiDimensions, t: Translator): Map<string, Hit> {
  const byId = new Map(dimensions.map((dimension) => [dimension.id, dimension]));
  const trail = (id: string | null): string[] => {
    const dimension = id === null ? undefined : byId.get(id);
    return dimension ? [...trail(dimension.parent), t.text(dimension.title)] : [];
  };
  return new Map(
    dimensions.map((dimension) => [
      dimension.id,
      {
        title: t.text(dimension.title),
        detail: trail(dimension.parent).slice(-2).join(' › '),
        badge: dimension.state === 'todo' ? t('state.todo') : undefined,
        names: namesOf(dimension),
        path: dimension.page,
      },
    ]),
  );
}

/** The dimensions of the reader's release whose title, alias or id fits the query; all of them for an empty one. */
export async function pickDimensions(query: string, t: Translator): Promise<Found> {
  const { kept } = currentPaths();
  const [dimensions, pinyin] = await Promise.all([
    kept === undefined ? loadDimensions() : loadContents(kept).then((contents) => contents.dimensions),
    loadPinyin(),
  ]);
  const all = [...dimensionHits(dimensions, t)].map(([id, hit]) => ({ ...hit, pinyin: pinyin.get(id) }));
  const hits = wholeMatches(query, all);
  return hits.length > 0 ? { hits, partly: false } : { hits: partMatches(query, all), partly: true };
}
