import { formatFigure } from '../i18n/numbers.ts';
import type { Dimension } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';
import { rankingOf, type Standing } from '../scoring/standings.ts';

/** What a maintainer needs to see at a glance that a file was read wrongly. */
export interface Overview {
  models: number;
  rankings: { id: string; better: 'higher' | 'lower'; leaders: string[]; figure: string }[];
  /** The columns of numbers that were not read, each with the reason. */
  leftOut: string[];
}

/** Where every model has a given total, its parts need not be ranked to find who leads. */
function standingsIn(release: Release, dimension: Dimension): Standing[] {
  const isGiven =
    dimension.children.length > 0 && release.scores.get(dimension.id)?.size === release.models.size;
  // Rankings are remembered by release, so the one without parts gets a copy.
  return (isGiven ? rankingOf({ ...release }, { ...dimension, children: [] }) : rankingOf(release, dimension))
    .standings;
}

/** The highest dimensions that rank anyone, and those below that run the other way. */
function mainRankings(release: Release, dimension: Dimension, above?: Dimension): Overview['rankings'] {
  const { id, metric, children } = dimension;
  const isImplied = above?.metric.better === metric.better;
  const first = isImplied ? [] : standingsIn(release, dimension).filter(({ rank }) => rank === 1);
  const below = children.flatMap((child) => mainRankings(release, child, first[0] ? dimension : above));
  if (!first[0]) return below;
  const figure = formatFigure(first[0].score, metric.decimals);
  return [{ id, better: metric.better, leaders: first.map(({ model }) => model), figure }, ...below];
}

export function overviewOf(release: Release, leftOut: string[] = []): Overview {
  const rankings = release.outline.roots.flatMap((root) => mainRankings(release, root));
  return { models: release.models.size, rankings, leftOut };
}
