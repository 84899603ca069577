import type { Model } from '../../../schemas/models.ts';
import type { Score } from '../../../schemas/scores.ts';
import type { Place } from '../../diagnostics/diagnostic.ts';

/** A score as a file gives it: its names are not yet matched to a board's. */
export interface ScoreRow extends Partial<Score> {
  model: string;
  dimension: string;
  /** Absent only where `correct` and `n` stand for it. */
  score?: number;
  /** It was written with a percent sign. */
  percent?: true;
  place: Place;
}

export interface ModelRow extends Model {
  place: Place;
}
