import type { ReleaseFacts } from '../../schemas/api.ts';
import { correctionsOf } from '../board/order.ts';
import { modelHistoriesOf } from '../scoring/history.ts';
import { outlineOf, type Outline } from '../scoring/outline.ts';
import { profilesOf } from '../scoring/profile.ts';
import { trendFinder } from '../scoring/trend.ts';
import type { LoggedRelease } from '../views/changelog.ts';
import type { ModelView } from '../views/model.ts';
import type { ReleaseView } from '../views/ranking.ts';
import { lazy } from './output.ts';
import type { Site } from './site.ts';
import type { Summary } from './summary.ts';

/** The whole board as the pages outside any one release see it. */
export interface History {
  latest: ReleaseView;
  /** Of the latest release. */
  facts: ReleaseFacts;
  /** Oldest first. */
  releases: (LoggedRelease & Summary)[];
  /** Every model that the board has had. */
  modelViews: ModelView[];
}

function modelViewsOf(releases: History['releases'], { release: latest }: ReleaseView): ModelView[] {
  const byId = new Map(releases.map((release) => [release.facts.id, release]));
  const profiles = [
    ...releases.flatMap(({ departed }) => departed),
    ...profilesOf(latest, latest.models.keys()),
  ];
  const lastProfiles = new Map(
    profiles.map((profile) => [JSON.stringify([profile.release, profile.model.name]), profile]),
  );
  const trendOf = trendFinder(releases.map(({ facts, trendRankings }) => ({ id: facts.id, trendRankings })));
  const rosters = releases.map(({ register }) => new Set(register.roster));
  return modelHistoriesOf(releases.map(({ register }) => register)).flatMap((modelHistory) => {
    const profile = lastProfiles.get(JSON.stringify([...modelHistory.names].at(-1)));
    const last = profile && byId.get(profile.release);
    if (!profile || !last) return [];
    const listed = releases.findLastIndex(({ facts }, index) =>
      rosters[index]?.has(modelHistory.names.get(facts.id) ?? ''),
    );
    const leaving = listed < 0 ? undefined : releases[listed + 1];
    const names = [modelHistory.name, ...modelHistory.aliases];
    const removal = leaving?.register.removals.find(
      ({ model, dimension }) => names.includes(model) && dimension === undefined,
    );
    const modelView: ModelView = {
      modelHistory,
      profile,
      release: last,
      current: last.facts.id === latest.id,
      listed: listed >= 0,
      removed: leaving && { release: leaving.facts.id, reason: removal?.reason },
      trends: () =>
        last.trendRankings.map(({ dimension }) => ({ dimension, points: trendOf(modelHistory, dimension) })),
      notes:
        last.facts.id === latest.id
          ? latest.acknowledgements.filter(({ model }) => model === modelHistory.name)
          : [],
    };
    return [modelView];
  });
}

export function historyOf(
  { board }: Site,
  summaries: Summary[],
  latest: ReleaseView,
  facts: ReleaseFacts,
): History {
  const releases = summaries.map((summary, index) => {
    const info = board.info(summary.facts.id);
    const outline: () => Outline = lazy(() => outlineOf(info.nodes));
    const previous = summaries[index - 1]?.facts.id;
    return {
      ...summary,
      info,
      outline,
      previous,
      models: summary.register.roster.length,
      corrections: correctionsOf(board.releases, info.id),
    };
  });
  return { latest, facts, releases, modelViews: modelViewsOf(releases, latest) };
}
