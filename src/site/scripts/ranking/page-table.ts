import type { Shown } from '../../../views/plain-table.ts';
import { tableOf, type Table } from '../../../views/table.ts';
import { loadInMeasure, loadSettings } from '../board-data.ts';
import { here, loadTranslator } from '../site.ts';
import type { RankingTable } from './table.ts';

/** The page's table worked out again from the release's file, with its unrounded figures. */
export async function loadPageTable(root: HTMLElement) {
  const [release, settings, t] = await Promise.all([
    loadInMeasure(here.release, root.dataset.measure),
    loadSettings(),
    loadTranslator(),
  ]);
  const dimension = release.outline.byId.get(root.dataset.dimension ?? '') ?? release.outline.headline;
  return {
    release,
    settings,
    t,
    table: tableOf(release, dimension, settings, root.dataset.overview !== undefined),
  };
}

/** The rows and columns of `table` that the reader has left on the page, in their order there. */
export function shownOf(table: Table, page: RankingTable): Shown {
  const byModel = new Map(table.rows.map((row) => [row.model.name, row]));
  return { shown: page.shown.flatMap(({ model }) => byModel.get(model) ?? []), hidden: page.hidden };
}
