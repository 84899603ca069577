import type { ApiDimensions } from '../../../../schemas/api.ts';
import { spellings } from '../../../i18n/localize.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { filePath } from '../../../routes/urls.ts';
import { fit } from '../../../views/search-match.ts';
import { fetchJson, once } from '../site.ts';

export interface Hit {
  title: string;
  detail: string;
  badge?: string;
  /** Relative to the language's root. */
  path: string;
}

const loadDimensions = once(() => fetchJson<ApiDimensions>(filePath.dimensions));

/** The dimensions whose title in any language, alias or id fits the query; all of them for an empty one. */
export async function pickDimensions(query: string, t: Translator): Promise<Hit[]> {
  const dimensions = await loadDimensions();
  const byId = new Map(dimensions.map((dimension) => [dimension.id, dimension]));
  const trail = (id: string | null): string[] => {
    const dimension = id === null ? undefined : byId.get(id);
    return dimension ? [...trail(dimension.parent), t.text(dimension.title)] : [];
  };
  return dimensions
    .map((dimension) => ({
      dimension,
      grade: fit(query, [...spellings(dimension.title), ...dimension.aliases, dimension.id]),
    }))
    .filter(({ grade }) => grade > 0)
    .sort((a, b) => b.grade - a.grade)
    .map(({ dimension: { title, parent, state, page } }) => ({
      title: t.text(title),
      detail: trail(parent).slice(-2).join(' › '),
      badge: state === 'todo' ? t('state.todo') : undefined,
      path: page,
    }));
}
