import type { ReleaseFacts } from '../../schemas/api.ts';
import type { Pin } from '../../schemas/release.ts';
import type { ReleaseInfo } from '../board/releases.ts';
import { pagePath } from '../routes/urls.ts';
import type { Register } from '../scoring/history.ts';
import type { Outline } from '../scoring/outline.ts';
import { rosterOf } from '../scoring/standings.ts';
import type { TrendRanking } from '../scoring/trend.ts';
import type { Section, ChangeLinks } from './change-sections.ts';
import type { ReleaseView } from './ranking.ts';

/** A release as the changelog lists it. */
export interface Logged {
  info: ReleaseInfo;
  pin: Pin;
  outline(): Outline;
  /** The size of its roster. */
  models: number;
  previous: string | undefined;
  corrections: string[];
}

export interface LoggedRelease extends Logged {
  facts: ReleaseFacts;
  register: Register;
  trendRankings: TrendRanking[];
  /** By language; absent for the first release. */
  changes?: Record<string, { brief: string; sections: Section[] }>;
}

export function changesView({ release, report, corrections }: ReleaseView) {
  const { info, pin, outline } = release;
  return {
    report,
    release: {
      info,
      pin,
      outline: () => outline,
      models: rosterOf(release).length,
      previous: report?.from,
      corrections,
    },
  };
}

/** An entry links the release's pinned pages, which outlast any change of the tree. */
export function linksOf({ info: { id }, pin, outline, previous }: Logged, root: string): ChangeLinks {
  return {
    root,
    dimension(name) {
      const dimension = outline().byId.get(name);
      return dimension && pagePath.pinned({ id, pin }, dimension);
    },
    rest: `changelog/?${new URLSearchParams({ from: previous ?? id, to: id })}`,
  };
}
