import { escapeHtml } from '../../export/html.ts';
import { pathsIn } from '../../routes/paths.ts';
import type { Placed } from '../../views/prose.ts';
import type { Shell } from '../../views/shell.ts';
import { tableMarkup } from './table.ts';

/**
 * One page may hold several tables of the same models and notes, and an id must stand only once. So a row
 * names its organisation instead of having an id, and the ids of notes start with `prefix`.
 */
export function placedMarkup({ table, kept }: Placed, prefix: string, { t, root, settings }: Shell): string {
  const paths = pathsIn(kept);
  const columns = table.columns.filter(({ key, ranking }) => ranking ?? key === '_interval');
  const owners = table.rows.map(({ model }) => model.organization);
  const options = {
    t,
    root,
    modelHref: (name: string) => root + paths.model(name),
    labels: settings,
    facets: [],
    fresh: new Set<string>(),
    notes: table.notes,
    cellRanks: false,
  };
  return tableMarkup({ ...table, columns }, options)
    .replace(/<tr id="[^"]*"([^]*?<a)/g, (_, start) => {
      const owner = owners.shift();
      return `<tr${start}${owner === undefined ? '' : ` data-org="${escapeHtml(owner)}"`}`;
    })
    .replaceAll('<a href="#note-', `<a href="#${prefix}note-`);
}
