import type { DeclaredColumn } from '../../schemas/columns.ts';
import type { Model } from '../../schemas/models.ts';
import type { Acknowledgement, Pin } from '../../schemas/release.ts';
import type { Score } from '../../schemas/scores.ts';
import type { Outline } from './outline.ts';

/** By dimension id, then by model name. */
export type Grid<T> = ReadonlyMap<string, ReadonlyMap<string, T>>;

/** What one model's items on one dimension add up to. */
export interface Tally {
  /** Distinct questions. */
  questions: number;
  /** The sum over questions of the mean verdict (0 to 1) of their runs, to 12 significant digits. */
  total: number;
  /** Every question was run once and is right or wrong, so `total` counts the right ones. */
  binary: boolean;
  /** Of the mean, on 0 to 1. Absent where the count gives the interval: binary and not clustered. */
  stderr?: number;
  /** Clusters, and questions outside any. Absent where no two questions share a cluster. */
  units?: number;
  /** SHA-256, in hex, of the sorted verdicts. Seals cover it, so its definition never changes. */
  verdicts: string;
  /** The items are the whole run. */
  complete: boolean;
}

/** Everything that a release was given, after `extends`: all that scoring needs. */
export interface Release {
  id: string;
  date: string;
  pin: Pin;
  outline: Outline;
  /** Every model that has a score or items. */
  models: ReadonlyMap<string, Model>;
  /** In each dimension's default measure. */
  scores: Grid<Score>;
  /** The scores in other measures, by measure id. `inMeasure` ranks by them. */
  measures?: ReadonlyMap<string, Grid<Score>>;
  /** Those of board.json. */
  columns?: DeclaredColumn[];
  tallies: Grid<Tally>;
  /** Its own, and those of its base that concern a model whose scores it leaves alone. */
  acknowledgements: Acknowledgement[];
}
