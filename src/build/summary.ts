import type { ReleaseFacts } from '../../schemas/api.ts';
import type { Pin } from '../../schemas/release.ts';
import type { CheckedRelease } from '../board/check.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { ChangeReport } from '../scoring/change-report.ts';
import { pairModels } from '../scoring/diff.ts';
import type { Register } from '../scoring/history.ts';
import { profilesOf, type Profile } from '../scoring/profile.ts';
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
  /** The last figures of the models that the release before it had and it has not. */
  departed: Profile[];
  warnings: Diagnostic[];
}

export function summaryOf(
  site: Site,
  { release, previous }: CheckedRelease,
  known: Pick<Summary, 'facts' | 'register' | 'warnings'>,
  report: ChangeReport | undefined,
): Summary {
  const kept = new Set(previous && pairModels(previous, release).values());
  const gone = [...(previous?.models.keys() ?? [])].filter((name) => !kept.has(name));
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
    departed: previous ? profilesOf(previous, gone) : [],
  };
}
