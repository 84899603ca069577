import { median, rollup } from 'd3-array';
import type { ColumnValues, DeclaredColumn } from '../../schemas/columns.ts';
import type { Model } from '../../schemas/models.ts';
import type { Acknowledgement } from '../../schemas/release.ts';
import { figureOf, mergeCaveats, type Caveats, type Figure } from './caveats.ts';
import { inMeasure, otherMeasures, switchedMeasure } from './measures.ts';
import type { Release } from './release.ts';
import { shownSpending, SPENDING, type Spent } from './spending.ts';
import { rankingOf, type Standing } from './standings.ts';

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
  /** Those of the scores that the median and the best are taken from. */
  medianCaveats: Caveats | undefined;
  bestCaveats: Caveats | undefined;
  /** Its time, tokens and cost, as they are shown. */
  spent?: Partial<Record<Spent, number>>;
  low?: number;
  high?: number;
  /** It has items that a reader may see. */
  items?: true;
  /** Of the declared columns, those that the score gives for itself. */
  values?: ColumnValues;
  /** Set where it is not in the dimension's default. */
  measure?: string;
}

/** One model in one release. Plain data, so that it can outlast its release. */
export interface Profile {
  release: string;
  model: Model;
  /** In the default measures first. */
  results: Result[];
  columns?: DeclaredColumn[];
  /** The notes on the model, and on its results. */
  notes: Acknowledgement[];
}

function spentBy(standing: Standing): Result['spent'] {
  let spent: Result['spent'];
  for (const key of SPENDING)
    if (standing[key] !== undefined) (spent ??= {})[key] = shownSpending(standing, key);
  return spent;
}

export function profilesOf(whole: Release, names: Iterable<string>): Profile[] {
  const profiles = [...names].flatMap((name): Profile[] => {
    const model = whole.models.get(name);
    return model ? [{ release: whole.id, model, results: [], columns: whole.columns, notes: [] }] : [];
  });
  const rankings = [undefined, ...otherMeasures(whole.outline)].flatMap((measure) => {
    const release = inMeasure(whole, measure);
    const own = release.outline.all.filter((dimension) => switchedMeasure(dimension) === measure);
    return own.map((dimension) => ({ release, dimension, measure }));
  });
  for (const { release, dimension, measure } of profiles.length > 0 ? rankings : []) {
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
    const caveatsAt = (place: number) => field[place] && figureOf(release, dimension, field[place]).caveats;
    const centre = (field.length - 1) / 2;
    const medianCaveats = mergeCaveats([Math.floor(centre), Math.ceil(centre)].map(caveatsAt));
    const bestCaveats = caveatsAt(0);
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
        medianCaveats,
        bestCaveats,
        spent: spentBy(standing),
        low: interval?.low,
        high: interval?.high,
        items: tallies?.has(model.name) || undefined,
        values: standing.given?.values,
        measure,
      });
    }
  }
  for (const profile of profiles)
    profile.notes = whole.acknowledgements.filter(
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
