import type { Settings } from '../../schemas/board.ts';
import type { Acknowledgement } from '../../schemas/release.ts';
import type { Text } from '../../schemas/text.ts';
import type { LoadedRelease } from '../board/loaded-release.ts';
import { pathsIn } from '../routes/paths.ts';
import { pagePath } from '../routes/urls.ts';
import { figureOf } from '../scoring/caveats.ts';
import type { ChangeReport } from '../scoring/change-report.ts';
import type { Coverage } from '../scoring/coverage.ts';
import { lineage, type Dimension } from '../scoring/outline.ts';
import type { Emblem } from './emblems.ts';
import type { Shell } from './shell.ts';
import { tableOf, type Table } from './table.ts';

/** What all the ranking pages of one release share. */
export interface ReleaseView {
  release: LoadedRelease;
  coverage: ReadonlyMap<string, Coverage>;
  /** Against the release before it. */
  report: ChangeReport | undefined;
  /** The releases that correct it. */
  corrections: string[];
  /** Of every organisation up to this release. */
  emblems: ReadonlyMap<string, Emblem>;
}

export interface RankingView extends Omit<ReleaseView, 'release'> {
  table: Table;
  overview: boolean;
  pinned: boolean;
  corrects: string | undefined;
  releaseNotes: Text | undefined;
  /** The branches of the side tree that are open. */
  unfolded: ReadonlySet<Dimension>;
  notes: Acknowledgement[];
}

/** A dimension's page, or without one the overview. */
export function rankingView(
  { release, ...releaseView }: ReleaseView,
  settings: Settings,
  pinned: boolean,
  of?: Dimension,
): RankingView {
  const { outline, info } = release;
  const dimension = of ?? outline.headline;
  const table = tableOf(release, dimension, settings, !of);
  const unfolded = [
    ...lineage(dimension),
    outline.headline,
    ...outline.domains.flatMap((domain) => lineage(domain).slice(0, -1)),
  ];
  return {
    ...releaseView,
    table,
    overview: !of,
    pinned,
    corrects: info.corrects,
    releaseNotes: !of || table.rows.length === 0 ? info.notes : undefined,
    unfolded: new Set(unfolded),
    notes: table.notes,
  };
}

/** Links from a pinned page stay in its release. */
export function linkTo({ pinned, table }: RankingView, dimension: Dimension): string {
  return pathsIn(pinned ? table.release.id : undefined).dimension(table.release, dimension);
}

export function pinnedOf({ overview, table: { release, ranking } }: RankingView): string {
  return overview ? pagePath.release(release.id) : pagePath.pinned(release, ranking.dimension);
}

export function latestOf({ overview, table }: RankingView): string {
  return overview ? '' : pagePath.dimension(table.ranking.dimension.id);
}

export function describePage({ table, pinned }: RankingView, { t, settings, release }: Shell) {
  const { dimension, standings } = table.ranking;
  const name = t.text(dimension.title);
  const heading = t('ranking.title', { dimension: name });
  const count = table.scored ? standings.filter(({ rank }) => rank !== null).length : table.rows.length;
  const summary = t('ranking.summary', {
    count,
    dimension: name,
    board: t.text(settings.title),
    release: release.id,
  });
  return {
    name,
    title: pinned ? t('parenthesis', { text: heading, note: release.id }) : heading,
    description: t.sentences([
      count > 0 ? summary : t(dimension.todo ? 'state.todoText' : 'state.emptyText'),
      dimension.description && t.text(dimension.description),
    ]),
  };
}

export function leadersOf({ table }: RankingView) {
  const rankings = table.columns.flatMap(({ ranking }) =>
    ranking && ranking !== table.ranking ? ranking : [],
  );
  return rankings.flatMap(({ dimension, standings }) => {
    const leading = standings.filter(({ rank }) => rank === 1);
    const [first] = leading;
    if (!first) return [];
    return {
      dimension,
      model: first.model,
      figure: figureOf(table.release, dimension, first),
      tied: leading.length,
    };
  });
}

/** Where a release pins only groups, a leaf's ranks stand in its parent's cells. */
export function showsCellRanks({ pinned, table }: RankingView): boolean {
  return pinned && table.release.pin === 'groups';
}
