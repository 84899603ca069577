import type { Model } from '../../../schemas/models.ts';
import type { Score } from '../../../schemas/scores.ts';
import type { Place } from '../../diagnostics/diagnostic.ts';

/** A score as a file gives it: its names are not yet matched to a board's. */
export interface ScoreRow extends Partial<Omit<Score, 'values'>> {
  model: string;
  dimension: string;
  /** The id of one of the dimension's measures. Absent: its default. */
  measure?: string;
  /** The text of the x-… columns, keyed with their prefix. Several tags or links have `;` between them. */
  extra?: Record<string, string>;
  /** Absent only where `correct` and `n` stand for it. */
  score?: number;
  /** It was written with a percent sign. */
  percent?: true;
  place: Place;
}

/** `extra` holds the text of every x-… column, declared or not. */
export interface ModelRow extends Omit<Model, 'values'> {
  place: Place;
}
