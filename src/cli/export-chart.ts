import { lookup } from 'mrmime';
import type { Board } from '../board/board.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { standaloneSvg, type Provenance } from '../export/charts/svg.ts';
import type { Translator } from '../i18n/translator.ts';
import { registerOf } from '../scoring/history.ts';
import type { Release } from '../scoring/release.ts';
import { whyNoChart, type ChartKind } from '../scoring/chart-kinds.ts';
import { rankingChart } from '../views/charts/ranking.ts';
import { emblemsOf, type Emblem } from '../views/emblems.ts';
import type { Table } from '../views/table.ts';

/** The site's own emblems, with each logo inside. Releases are read until all of this one's have appeared. */
async function emblemsFor(board: Board, release: Release): Promise<Map<string, Emblem>> {
  const [wanted, names] = [registerOf(release, []).organizations, new Set<string>()];
  for (const info of board.releases) {
    if (wanted.every((name) => names.has(name))) break;
    for (const name of registerOf(await board.load(info), []).organizations) names.add(name);
  }
  const emblems = emblemsOf(names, board.settings);
  for (const emblem of emblems.values()) {
    const file = emblem.logo && board.folder.files.get(`static/${emblem.logo}`);
    if (file)
      emblem.logo = `data:${lookup(file.path)};base64,${Buffer.from(file.bytes()).toString('base64')}`;
  }
  return emblems;
}

export async function chartFile(
  board: Board,
  table: Table,
  from: Provenance,
  t: Translator,
  kind: ChartKind = 'bars',
): Promise<string> {
  const chart = rankingChart(table, kind, board.settings, t);
  if (!chart)
    throw new UsageError(`There is no chart: ${whyNoChart(table, kind)}. Change --chart or --dimension.`);
  return standaloneSvg(chart, from, await emblemsFor(board, table.release), t);
}
