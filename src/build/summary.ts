import type { ReleaseFacts } from '../../schemas/api.ts';
import type { Pin } from '../../schemas/release.ts';
import type { CheckedRelease } from '../board/check.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { ChangeReport } from '../scoring/change-report.ts';
import { pairModels } from '../scoring/diff.ts';
import type { Register } from '../scoring/history.ts';
import { profilesOf, type Profile } from '../scoring/profile.ts';
import type { Release } from '../scoring/release.ts';
import { modelsIn, rosterOf } from '../scoring/standings.ts';
import { trendRankingsOf, type TrendRanking } from '../scoring/trend.ts';
import { briefOf, sectionsOf, type Section } from '../views/change-sections.ts';
import type { Site } from './site.ts';

/** The lines of each list that the changelog's front page and the feed show. */
const LINES = 150;

/** All that the rest of the site needs of a release, so that a cached one is never read again. */
export interface Summary {
  facts: ReleaseFacts;
  pin: Pin;
  register: Register;
  trendRankings: TrendRanking[];
  /** By language; absent for the first release. */
  changes?: Record<string, { brief: string; sections: Section[] }>;
  /** The figures, in the release before it, of the models that have left the board or one of its trees. */
  departed: Profile[];
  warnings: Diagnostic[];
}

function leavers(previous: Release, release: Release): Set<string> {
  const pairs = pairModels(previous, release);
  const left = (before: Iterable<string>, after: Iterable<string>) => {
    const kept = new Set([...after].map((name) => pairs.get(name)));
    return [...before].filter((name) => !kept.has(name));
  };
  const inTrees = previous.outline.roots.flatMap((root) => {
    const now = release.outline.roots.find(({ id }) => id === root.id);
    return now ? left(modelsIn(previous, root), modelsIn(release, now)) : [];
  });
  return new Set([
    ...left(previous.models.keys(), release.models.keys()),
    ...left(rosterOf(previous), rosterOf(release)),
    ...inTrees,
  ]);
}

export function summaryOf(
  site: Site,
  { release, previous }: CheckedRelease,
  known: Pick<Summary, 'facts' | 'register' | 'warnings'>,
  report: ChangeReport | undefined,
): Summary {
  const changes =
    report &&
    site.languages.map(({ t }) => [
      t.language,
      { brief: briefOf(report, t), sections: sectionsOf(report, t, LINES) },
    ]);
  return {
    ...known,
    pin: release.pin,
    trendRankings: trendRankingsOf(release, previous),
    changes: changes && Object.fromEntries(changes),
    departed: previous ? profilesOf(previous, leavers(previous, release)) : [],
  };
}
