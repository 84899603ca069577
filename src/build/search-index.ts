import * as pagefind from 'pagefind';
import type { Text } from '../../schemas/text.ts';
import { spellings } from '../i18n/localize.ts';
import type { Translator } from '../i18n/translator.ts';
import { pagePath } from '../routes/urls.ts';
import { lineage } from '../scoring/outline.ts';
import { indexTerms, type SearchRecord } from '../views/search-terms.ts';
import { organizationOf } from '../views/table.ts';
import type { History } from './history.ts';
import type { Output } from './output.ts';
import type { Site } from './site.ts';

export function searchRecords(
  { languages, board }: Site,
  { latest, modelViews, releases }: History,
): SearchRecord[] {
  const each = (write: (t: Translator) => string): Text =>
    Object.fromEntries(languages.map(({ t }) => [t.language, write(t)]));
  const dimensions = latest.release.outline.all.map((dimension): SearchRecord => ({
    kind: 'dimension',
    title: dimension.title,
    detail: each((t) =>
      lineage(dimension)
        .slice(-3, -1)
        .map(({ title }) => t.text(title))
        .join(' › '),
    ),
    todo: dimension.todo || undefined,
    names: [...spellings(dimension.title), ...dimension.aliases, dimension.id],
    path: pagePath.dimension(dimension.id),
  }));
  const models = modelViews.map(({ modelHistory, profile, removed }): SearchRecord => ({
    kind: 'model',
    title: modelHistory.name,
    detail: each((t) =>
      [organizationOf(profile.model, board.settings, t), removed && t('mark.removed')]
        .filter(Boolean)
        .join(' · '),
    ),
    names: [modelHistory.name, ...modelHistory.aliases],
    related: languages.flatMap(({ t }) => organizationOf(profile.model, board.settings, t) ?? []),
    path: pagePath.model(modelHistory.name),
  }));
  const versions = releases.map(({ facts: { id, date } }): SearchRecord => ({
    kind: 'release',
    title: id,
    detail: date,
    names: [id],
    related: [date],
    path: pagePath.release(id),
  }));
  return [...dimensions, ...models, ...versions];
}

function checked<Reply extends { errors: string[] }>(reply: Reply): Reply {
  if (reply.errors.length > 0) throw new Error(`Pagefind failed: ${reply.errors.join('; ')}`);
  return reply;
}

// The site draws its own results, so Pagefind's interfaces stay out.
const UNUSED = /(-ui|-highlight)\.(js|css)$/;

/** Builds in one process share one Pagefind, which the last of them closes. */
let users = 0;

/** One index for every language: each record holds all its names, and the browser picks the wording. */
export async function searchOutputs(records: readonly SearchRecord[]): Promise<Output[]> {
  users += 1;
  try {
    const { index } = checked(await pagefind.createIndex());
    if (!index) throw new Error('Pagefind made no index');
    // One at a time: the order of arrival decides the index's bytes.
    for (const record of records) {
      const content = indexTerms([...record.names, ...(record.related ?? [])]);
      const meta = { record: encodeURIComponent(JSON.stringify(record)) };
      checked(await index.addCustomRecord({ url: `/${record.path}`, content, language: 'zxx', meta }));
    }
    const { files } = checked(await index.getFiles());
    return files
      .filter(({ path }) => !UNUSED.test(path))
      .map(({ path, content }) => ({
        path: `pagefind/${path.replaceAll('\\', '/')}`,
        content: () => content,
      }));
  } finally {
    users -= 1;
    if (users === 0) await pagefind.close();
  }
}
