import { tableCsv, tableMarkdown } from '../../../export/table-files.ts';
import { slug } from '../../../routes/slug.ts';
import { download } from '../download.ts';
import { copy } from '../share.ts';
import { loadPageTable, shownOf } from './page-table.ts';
import type { RankingTable } from './table.ts';

/** Downloads or copies the rows that are shown, in the order shown. */
export async function saveTable(button: HTMLButtonElement, page: RankingTable): Promise<void> {
  const { table, settings, release, t } = await loadPageTable(page.root);
  const options = { ...shownOf(table, page), unsealed: !release.sealed };
  const { id, measure } = table.ranking.dimension;
  if (button.name === 'markdown') await copy(tableMarkdown(table, settings, t, options), button, t);
  else
    download(
      `${[id, ...(measure ? [measure.id] : []), release.id].map(slug).join('-')}.csv`,
      tableCsv(table, settings, t, options),
      'text/csv',
      t,
    );
}
