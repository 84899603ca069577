import type { Translator } from '../../../i18n/translator.ts';
import { fit } from '../../../views/search-match.ts';
import { queriesFor, type SearchRecord } from '../../../views/search-terms.ts';
import { here, once } from '../site.ts';
import type { Hit } from './pick.ts';

interface Pagefind {
  search(
    query: string,
  ): Promise<{ results: { id: string; data(): Promise<{ meta: { record: string } }> }[] }>;
}

/** Each result is a request of its own. */
const MOST = 30;

const loadPagefind = once((): Promise<Pagefind> => import(`${here.base}pagefind/pagefind.js`));

/** Pagefind finds the candidates; their names decide the order, and drop its near misses. */
export async function searchSite(query: string, t: Translator): Promise<Hit[]> {
  const pagefind = await loadPagefind();
  const replies = await Promise.all(queriesFor(query).map((words) => pagefind.search(words)));
  const results = new Map(
    replies.flatMap((reply) => reply.results.slice(0, MOST)).map((result) => [result.id, result]),
  );
  const records = await Promise.all(
    [...results.values()].map(async (result): Promise<SearchRecord> =>
      JSON.parse(decodeURIComponent((await result.data()).meta.record)),
    ),
  );
  return records
    .map((record) => ({
      record,
      grade: fit(query, record.names) || fit(query, [...record.names, ...(record.related ?? [])]) / 10,
    }))
    .filter(({ grade }) => grade > 0)
    .sort((a, b) => b.grade - a.grade)
    .slice(0, MOST)
    .map(({ record: { kind, title, detail, todo, path } }) => ({
      title: t.text(title),
      detail: [t(`kind.${kind}`), t.text(detail)].filter(Boolean).join(' · '),
      badge: todo ? t('state.todo') : undefined,
      path,
    }));
}
