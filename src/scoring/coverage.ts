import { trackOf } from './outline.ts';
import type { Release } from './release.ts';
import { isPlanned } from './rule.ts';
import { rankingOf, rosterOf } from './standings.ts';

export interface Coverage {
  /** `partial`: something below is unmeasured, or some of the roster has no score. `empty`: none in this release. */
  state: 'measured' | 'partial' | 'empty' | 'todo';
  /** Models with a score here, and the size of its track's roster. */
  models: number;
  roster: number;
  /** Children with any score in or below them, out of `children`. */
  measured: number;
  children: number;
  /** Planned dimensions at any depth below. */
  todos: number;
}

/** How much of each dimension the release has measured, by id. */
export function coverageOf(release: Release): Map<string, Coverage> {
  const rosters = new Map(release.outline.tracks.map((track) => [track, rosterOf(release, track)]));
  const coverage = new Map<string, Coverage>();
  for (const dimension of release.outline.all.toReversed()) {
    const { byModel, rule, incomplete } = rankingOf(release, dimension);
    const roster = rosters.get(trackOf(release.outline, dimension)) ?? [];
    const below = dimension.children.flatMap(({ id }) => coverage.get(id) ?? []);
    const lacksModels = rule !== 'none' && roster.some((model) => !byModel.has(model));
    const whole = !lacksModels && below.every(({ state }) => state === 'measured');
    const scored = byModel.size + incomplete.length > 0;
    coverage.set(dimension.id, {
      state: isPlanned(release, dimension) ? 'todo' : !scored ? 'empty' : whole ? 'measured' : 'partial',
      models: byModel.size,
      roster: roster.length,
      measured: below.filter(({ state }) => state === 'measured' || state === 'partial').length,
      children: below.length,
      todos: below.reduce((sum, { state, todos }) => sum + todos + (state === 'todo' ? 1 : 0), 0),
    });
  }
  return coverage;
}
