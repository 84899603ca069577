import { attempt } from '../attempt.ts';
import { whenSeen } from '../dom.ts';
import type { RankingTable } from '../ranking/table.ts';
import { storedText } from './own/storage.ts';

/** Adds the charts and the reader's own model to a ranking page, each only once it is needed. */
export function enhanceRanking(table: RankingTable): void {
  const charts = document.getElementById('charts');
  if (charts) {
    whenSeen(charts, () =>
      attempt(charts, async () => (await import('../charts/ranking.ts')).showRankingChart(charts, table)),
    );
  }
  if (storedText()) {
    attempt(table.root, async () => (await import('./own/row.ts')).insertOwnRow(table));
  }
}
