import { figureOf, type Caveats, type Figure } from './caveats.ts';
import type { ModelHistory } from './history.ts';
import type { Release } from './release.ts';
import { breakOf } from './rule.ts';
import { rankingOf } from './standings.ts';

/** How many ranks are followed across releases. */
export const TOP = 10;

/** One release's standings in a dimension that models' histories follow. Plain data. */
export interface TrendRanking {
  dimension: string;
  decimals: number;
  /** Why these scores do not continue those of the release before. */
  break?: 'test' | 'rule';
  standings: [model: string, score: number, rank: number | null, caveats?: Caveats][];
  /** Those of the models at the top, by model. */
  organizations: [model: string, organization: string | undefined][];
}

/** The headline ranking, or where that is a folder, its domains. */
export function trendRankingsOf(release: Release, previous: Release | undefined): TrendRanking[] {
  const { headline, domains } = release.outline;
  return (headline.aggregate === 'none' ? domains : [headline]).map((dimension) => ({
    dimension: dimension.id,
    decimals: dimension.metric.decimals,
    break: previous && breakOf(previous, release, dimension),
    organizations: rankingOf(release, dimension)
      .standings.filter(({ rank }) => rank !== null && rank <= TOP)
      .map(({ model }) => [model, release.models.get(model)?.organization]),
    standings: rankingOf(release, dimension).standings.map((standing) => {
      const { model, score, rank } = standing;
      const { caveats } = figureOf(release, dimension, standing);
      return caveats ? [model, score, rank, caveats] : [model, score, rank];
    }),
  }));
}

export interface Point {
  release: string;
  /** What the model was called then; undefined where it was not listed. */
  name?: string;
  figure?: Figure & { rank: number | null };
  /** Why the figure cannot be compared with the model's one before it. */
  break?: TrendRanking['break'];
  /** That one, where it can. */
  previous?: number;
}

/** Follows models through the releases' rankings, oldest first, from a model's first release to its last. */
export function trendFinder(
  history: readonly { id: string; trendRankings: readonly TrendRanking[] }[],
): (modelHistory: ModelHistory, dimension: string) => Point[] {
  const indexed = history.map(({ id, trendRankings }) => ({
    id,
    trendRankings: new Map(
      trendRankings.map((trendRanking) => [
        trendRanking.dimension,
        { ...trendRanking, byModel: new Map(trendRanking.standings.map((row) => [row[0], row])) },
      ]),
    ),
  }));
  return ({ names }, dimension) => {
    const span = indexed.slice(
      indexed.findIndex(({ id }) => names.has(id)),
      indexed.findLastIndex(({ id }) => names.has(id)) + 1,
    );
    let last: number | undefined;
    let broken: TrendRanking['break'];
    return span.map(({ id, trendRankings }) => {
      const [name, trendRanking] = [names.get(id), trendRankings.get(dimension)];
      const row = name === undefined ? undefined : trendRanking?.byModel.get(name);
      if (broken !== 'test') broken = (trendRanking ? trendRanking.break : 'rule') ?? broken;
      if (!trendRanking || !row) return { release: id, name };
      const figure = { score: row[1], rank: row[2], decimals: trendRanking.decimals, caveats: row[3] };
      const point = {
        release: id,
        name,
        figure,
        break: last === undefined ? undefined : broken,
        previous: broken ? undefined : last,
      };
      [last, broken] = [figure.score, undefined];
      return point;
    });
  };
}
