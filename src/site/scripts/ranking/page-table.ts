import { tableOf } from '../../../views/table.ts';
import { loadInMeasure, loadSettings } from '../board-data.ts';
import { here, loadTranslator } from '../site.ts';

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
