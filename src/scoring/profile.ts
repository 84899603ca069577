import { median, rollup } from 'd3-array';
import type { Model } from '../../schemas/models.ts';
import type { Acknowledgement } from '../../schemas/release.ts';
import { figureOf, type Figure } from './caveats.ts';
import type { Release } from './release.ts';
import { rankingOf } from './standings.ts';

/** One model's result in one dimension, against the field. */
export interface Result extends Figure {
  dimension: string;
  rank: number | null;
  /** Ranked models in the dimension. */
  of: number;
  /** The share of the other ranked models that it beats, a tie counting half. */
  beats: number | null;
  median: number;
  best: number;
  low?: number;
  high?: number;
  /** It has items that a reader may see. */
  items?: true;
}

/** One model in one release. Plain data, so that it can outlast its release. */
export interface Profile {
  release: string;
  model: Model;
  results: Result[];
  /** The notes on the model, and on its results. */
  notes: Acknowledgement[];
}

export function profilesOf(release: Release, names: Iterable<string>): Profile[] {
  const profiles = [...names].flatMap((name): Profile[] => {
    const model = release.models.get(name);
    return model ? [{ release: release.id, model, results: [], notes: [] }] : [];
  });
  for (const dimension of profiles.length > 0 ? release.outline.all : []) {
    const { standings, byModel } = rankingOf(release, dimension);
    const ranked = standings.filter(({ rank }) => rank !== null);
    const field = ranked.length > 0 ? ranked : standings;
    const sharing = rollup(
      ranked,
      (group) => group.length,
      ({ rank }) => rank,
    );
    const [of, middle, best] = [
      ranked.length,
      median(field, ({ score }) => score) ?? 0,
      field[0]?.score ?? 0,
    ];
    const tallies = dimension.private ? undefined : release.tallies.get(dimension.id);
    for (const { model, results } of profiles) {
      const standing = byModel.get(model.name);
      if (!standing) continue;
      const { rank, interval } = standing;
      const { score, decimals, caveats } = figureOf(release, dimension, standing);
      const beats =
        rank === null || of < 2 ? null : (of - rank - ((sharing.get(rank) ?? 1) - 1) / 2) / (of - 1);
      results.push({
        dimension: dimension.id,
        score,
        decimals,
        caveats,
        rank,
        of,
        beats,
        median: middle,
        best,
        low: interval?.low,
        high: interval?.high,
        items: tallies?.has(model.name) || undefined,
      });
    }
  }
  for (const profile of profiles)
    profile.notes = release.acknowledgements.filter(
      (note) =>
        note.model === profile.model.name ||
        profile.results.some(({ caveats }) => caveats?.notes?.includes(note)),
    );
  return profiles;
}

/** The results in which the model stands highest and lowest against the field; none where all are alike. */
export function extremesOf<R extends Result>(
  results: readonly R[],
  most: number,
): { strongest: R[]; weakest: R[] } {
  const sorted = results
    .filter(({ beats }) => beats !== null)
    .sort((a, b) => (b.beats ?? 0) - (a.beats ?? 0));
  const count = sorted[0]?.beats === sorted.at(-1)?.beats ? 0 : Math.min(most, Math.floor(sorted.length / 2));
  return { strongest: sorted.slice(0, count), weakest: sorted.reverse().slice(0, count) };
}
