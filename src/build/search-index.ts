import * as pagefind from 'pagefind';
import { indexTerms, type SearchRecord } from '../views/search-terms.ts';
import type { Output } from './output.ts';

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
      const content = indexTerms([...record.names, ...(record.related ?? []), ...(record.pinyin ?? [])]);
      const meta = { record: encodeURIComponent(JSON.stringify(record)) };
      // Where the browser reads only the first candidates, they are the current ones.
      const sort = { gone: record.gone ? '1' : '0' };
      checked(await index.addCustomRecord({ url: `/${record.path}`, content, language: 'zxx', meta, sort }));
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
