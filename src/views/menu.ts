import { coverageOf } from '../scoring/coverage.ts';
import { FEWEST } from '../scoring/insights.ts';
import type { Release } from '../scoring/release.ts';
import { rankingOf } from '../scoring/standings.ts';

export type MenuPage =
  'models' | 'choose' | 'compare' | 'insights' | 'failures' | 'coverage' | 'changelog' | 'method';

/** The pages that have more to say about a release than its ranking does. The others keep their URLs. */
export function menuOf(release: Release, board: { hasEarlier: boolean; hasFailures: boolean }): MenuPage[] {
  const { all, roots, headline } = release.outline;
  const coverage = [...coverageOf(release).values()];
  const tests = coverage.filter(({ models, measured }) => models > 0 && measured === 0).length;
  const models = Math.max(...coverage.map((each) => each.models));
  const priced =
    [...release.models.values()].some(({ price }) => price !== undefined) ||
    rankingOf(release, headline).standings.some(
      (standing) => (standing.cost ?? standing.latency) !== undefined,
    );
  const pages: [MenuPage, boolean][] = [
    ['models', board.hasEarlier || roots.length > 1],
    ['choose', models > 1 && (tests > 1 || priced)],
    ['compare', models > 1 && tests > 1],
    ['insights', models >= FEWEST && tests > 1 && headline.aggregate !== 'none'],
    ['failures', board.hasFailures],
    [
      'coverage',
      all.length > headline.children.length + 1 || coverage.some(({ state }) => state !== 'measured'),
    ],
    ['changelog', board.hasEarlier],
    ['method', true],
  ];
  return pages.flatMap(([page, shown]) => (shown ? page : []));
}
