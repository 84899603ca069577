import { lookup } from 'mrmime';
import type { Board } from '../board/board.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { standaloneSvg } from '../export/charts/svg.ts';
import { languageRoot, pagePath } from '../routes/urls.ts';
import { registerOf } from '../scoring/history.ts';
import type { Dimension } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';
import { whyNoChart, type ChartKind } from '../scoring/chart-kinds.ts';
import { rankingChart } from '../views/charts/ranking.ts';
import { emblemsOf, type Emblem } from '../views/emblems.ts';
import { tableOf } from '../views/table.ts';
import { translatorOf } from './source.ts';

export interface ChartFlags {
  chart?: ChartKind;
  language?: string;
}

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

/** A chart of the headline, or of the first of `dimensions` where they leave it out. */
export async function chartFile(
  board: Board,
  release: Release,
  dimensions: readonly Dimension[],
  { chart: kind = 'bars', language }: ChartFlags,
): Promise<string> {
  const { settings } = board;
  const t = translatorOf(board, language);
  const [first = release.outline.headline] = dimensions;
  const dimension = dimensions.includes(release.outline.headline) ? release.outline.headline : first;
  const table = tableOf(release, dimension, settings);
  const chart = rankingChart(table, kind, settings, t);
  if (!chart)
    throw new UsageError(`There is no chart: ${whyNoChart(table, kind)}. Change --chart or --dimension.`);
  const root = settings.languages.includes(t.language) ? languageRoot(t.language, settings.languages) : '';
  const url =
    settings.site && `${settings.site.replace(/\/$/, '')}/${root}${pagePath.pinned(release, dimension)}`;
  const from = {
    board: t.text(settings.title),
    release: release.id,
    sealed: board.seals.has(release.id),
    url,
  };
  return standaloneSvg(chart, from, await emblemsFor(board, release), t);
}
