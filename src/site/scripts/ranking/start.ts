import { landOnRow } from '../frames.ts';
import { RankingTable } from './table.ts';
import { addTicks } from './ticks.ts';

/** Makes the page's table sortable and filterable, if it has one. */
export function startTable(): RankingTable | undefined {
  const root = document.querySelector<HTMLElement>('.ranking');
  const [form, table, body] = [
    root?.querySelector('form'),
    root?.querySelector('table'),
    root?.querySelector('tbody'),
  ];
  if (!root || !form || !table || !body) return undefined;
  const ranking = new RankingTable(root, form, table, body);
  addTicks(ranking.rows, root.dataset.tick ?? '');
  landOnRow();
  return ranking;
}
