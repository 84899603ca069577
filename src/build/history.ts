import type { ReleaseFacts } from '../../schemas/api.ts';
import { correctionsOf } from '../board/order.ts';
import { careersOf } from '../scoring/history.ts';
import { outlineOf, type Outline } from '../scoring/outline.ts';
import { profilesOf } from '../scoring/profile.ts';
import { trendFinder } from '../scoring/trend.ts';
import type { LoggedRelease } from '../views/changelog.ts';
import type { Dossier } from '../views/model.ts';
import type { Edition } from '../views/ranking.ts';
import { lazy } from './output.ts';
import type { Site } from './site.ts';
import type { Summary } from './summary.ts';

/** The whole board as the pages outside any one release see it. */
export interface History {
  latest: Edition;
  /** Of the latest release. */
  facts: ReleaseFacts;
  /** Oldest first. */
  releases: (LoggedRelease & Summary)[];
  /** Every model that the board has had. */
  dossiers: Dossier[];
}

function dossiersOf(releases: History['releases'], { release: latest }: Edition): Dossier[] {
  const byId = new Map(releases.map((release) => [release.facts.id, release]));
  const profiles = [
    ...releases.flatMap(({ departed }) => departed),
    ...profilesOf(latest, latest.models.keys()),
  ];
  const lastProfiles = new Map(
    profiles.map((profile) => [JSON.stringify([profile.release, profile.model.name]), profile]),
  );
  const trendOf = trendFinder(releases.map(({ facts, tracks }) => ({ id: facts.id, tracks })));
  const rosters = releases.map(({ register }) => new Set(register.roster));
  return careersOf(releases.map(({ register }) => register)).flatMap((career) => {
    const profile = lastProfiles.get(JSON.stringify([...career.names].at(-1)));
    const last = profile && byId.get(profile.release);
    if (!profile || !last) return [];
    const listed = releases.findLastIndex(({ facts }, index) =>
      rosters[index]?.has(career.names.get(facts.id) ?? ''),
    );
    const leaving = listed < 0 ? undefined : releases[listed + 1];
    const names = [career.name, ...career.aliases];
    const removal = leaving?.register.removals.find(
      ({ model, dimension }) => names.includes(model) && dimension === undefined,
    );
    const dossier: Dossier = {
      career,
      profile,
      release: last,
      current: last.facts.id === latest.id,
      listed: listed >= 0,
      removed: leaving && { release: leaving.facts.id, reason: removal?.reason },
      trends: () => last.tracks.map(({ dimension }) => ({ dimension, points: trendOf(career, dimension) })),
      notes:
        last.facts.id === latest.id
          ? latest.acknowledgements.filter(({ model }) => model === career.name)
          : [],
    };
    return [dossier];
  });
}

export function historyOf(
  { board }: Site,
  summaries: Summary[],
  latest: Edition,
  facts: ReleaseFacts,
): History {
  const releases = summaries.map((summary, index) => {
    const entry = board.entry(summary.facts.id);
    const outline: () => Outline = lazy(() => outlineOf(entry.nodes));
    const previous = summaries[index - 1]?.facts.id;
    return {
      ...summary,
      entry,
      outline,
      previous,
      models: summary.register.roster.length,
      corrections: correctionsOf(board.entries, entry.id),
    };
  });
  return { latest, facts, releases, dossiers: dossiersOf(releases, latest) };
}
