import type { Translator } from '../../../i18n/translator.ts';
import { partMatches, piecesOf, wholeMatches } from '../../../views/search-order.ts';
import { queriesFor, type SearchRecord } from '../../../views/search-terms.ts';
import { currentPaths } from '../paths.ts';
import { here, once } from '../site.ts';
import type { Found, Hit } from './hit.ts';
import { dimensionHits, loadContents } from './pick.ts';

interface Pagefind {
  search(
    query: string,
    options: { sort: { gone: 'asc' } },
  ): Promise<{ results: { id: string; data(): Promise<{ meta: { record: string } }> }[] }>;
  destroy(): Promise<void>;
}

/** Each candidate is a request of its own, so the rest wait until they are asked for. */
const MOST = 60;

const loadPagefind = once((): Promise<Pagefind> => import(`${here.base}pagefind/pagefind.js`));

async function candidatesFor(queries: string[], all: boolean) {
  const pagefind = await loadPagefind();
  try {
    // Pagefind takes a part of the index that it could not fetch for an empty one.
    const reached = fetch(`${here.base}pagefind/pagefind-entry.json`, { method: 'HEAD', cache: 'no-store' });
    const [replies] = await Promise.all([
      Promise.all(queries.map((words) => pagefind.search(words, { sort: { gone: 'asc' } }))),
      reached,
    ]);
    const among = (most: number) =>
      new Map(replies.flatMap(({ results }) => results.slice(0, most)).map((result) => [result.id, result]));
    const read = among(all ? Infinity : MOST);
    const records = await Promise.all(
      [...read.values()].map(async (result): Promise<SearchRecord> =>
        JSON.parse(decodeURIComponent((await result.data()).meta.record)),
      ),
    );
    return { records, more: among(Infinity).size > read.size };
  } catch (error) {
    // It remembers a failed request for as long as it lives.
    await pagefind.destroy();
    throw error;
  }
}

/** Turns a record into a result. In a kept release it leads to that release's page, or says that there is none. */
async function hitMaker(t: Translator): Promise<(record: SearchRecord) => Hit> {
  const paths = currentPaths();
  const release = paths.kept;
  const contents = release === undefined ? undefined : await loadContents(release);
  const dimensions = dimensionHits(contents?.dimensions ?? [], t);
  return (record) => {
    const { kind, id = '', names, title, detail, todo } = record;
    const describe = (text: string | undefined) => [t(`kind.${kind}`), text].filter(Boolean).join(' · ');
    const badge = todo ? t('state.todo') : undefined;
    const hit = { ...record, title: t.text(title), detail: describe(t.text(detail)), badge };
    if (release === undefined || kind === 'release') return hit;
    const dimension = kind === 'dimension' && dimensions.get(id);
    if (dimension) return { ...hit, ...dimension, names, detail: describe(dimension.detail), gone: false };
    const name = kind === 'model' && names.find((each) => contents?.models.has(each));
    if (name) return { ...hit, title: name, detail: describe(release), path: paths.model(name), gone: false };
    return { ...hit, detail: describe(t('release.notIn', { release })), badge: undefined, gone: true };
  };
}

/** Pagefind finds the candidates; their names decide the order, and drop its near misses. */
export async function searchSite(query: string, t: Translator, all: boolean): Promise<Found> {
  const [hitOf, whole] = await Promise.all([hitMaker(t), candidatesFor(queriesFor(query), all)]);
  const hits = wholeMatches(query, whole.records.map(hitOf));
  if (hits.length > 0) return { hits, partly: false, more: whole.more };
  const parts = await candidatesFor(piecesOf(query).flatMap(queriesFor), all);
  return { hits: partMatches(query, parts.records.map(hitOf)), partly: true, more: parts.more };
}
