import type { Acknowledgement } from '../../schemas/release.ts';
import type { Dimension } from './outline.ts';
import type { Release } from './release.ts';
import { rankingOf, type Standing } from './standings.ts';

/** What a reader must know before trusting a figure. Plain data. */
export interface Caveats {
  selfReported?: true;
  /** A total that lacks a part. */
  partial?: true;
  /** The acknowledged findings that put it in doubt. */
  notes?: readonly Acknowledgement[];
  /** The release that it comes from, where that is not the one around it. */
  from?: string;
  /** The test or the rule differs from that of the figures beside it. */
  notComparable?: true;
}

/** A score as it is shown. `caveats` is required, so that no view can leave it behind; most figures have none. */
export interface Figure {
  score: number;
  decimals: number;
  caveats: Caveats | undefined;
}

/** A total that is computed from a doubtful part is in doubt too. One that was given stands by itself. */
function restsOn(release: Release, total: Dimension, id: string, model: string): boolean {
  for (let part = release.outline.byId.get(id); part; part = part.parent) {
    if (!rankingOf(release, part).byModel.has(model)) return false;
    if (part.id === total.id) return true;
    const above = part.parent && rankingOf(release, part.parent);
    if (!above?.parts.includes(part) || above.byModel.get(model)?.given) return false;
  }
  return false;
}

/** A note that names neither a model nor a dimension is about the release, and stands under its tables. */
function notesOn(release: Release, dimension: Dimension, model: string): Acknowledgement[] | undefined {
  let notes: Acknowledgement[] | undefined;
  for (const note of release.acknowledgements) {
    const applies =
      note.dimension === undefined
        ? note.model === model
        : (note.model ?? model) === model && restsOn(release, dimension, note.dimension, model);
    if (applies) (notes ??= []).push(note);
  }
  return notes;
}

export function figureOf(release: Release, dimension: Dimension, standing: Standing): Figure {
  const notes = notesOn(release, dimension, standing.model);
  const selfReported = standing.selfReported || undefined;
  const partial = standing.have !== undefined || undefined;
  return {
    score: standing.score,
    decimals: dimension.metric.decimals,
    caveats: (selfReported ?? partial ?? notes) && { selfReported, partial, notes },
  };
}

export function figureAt(release: Release, id: string, model: string): Figure | undefined {
  const dimension = release.outline.byId.get(id);
  const standing = dimension && rankingOf(release, dimension).byModel.get(model);
  return standing && figureOf(release, dimension, standing);
}

/** The caveats of something that is made from several figures. */
export function mergeCaveats(all: readonly (Caveats | undefined)[]): Caveats | undefined {
  const some = all.filter((caveats) => caveats !== undefined);
  if (some.length < 2) return some[0];
  const first = <K extends keyof Caveats>(key: K) => some.find((caveats) => caveats[key])?.[key];
  return {
    selfReported: first('selfReported'),
    partial: first('partial'),
    notes: first('notes') && [...new Set(some.flatMap(({ notes = [] }) => notes))],
    from: first('from'),
    notComparable: first('notComparable'),
  };
}
