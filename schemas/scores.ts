import * as z from 'zod';
import { ColumnValues } from './columns.ts';
import { Name } from './text.ts';

export const Score = z.strictObject({
  score: z.number(),
  n: z.int().min(1).optional().describe('Questions asked.'),
  correct: z.int().min(0).optional().describe('Questions answered correctly.'),
  stderr: z.number().min(0).optional(),
  low: z.number().optional().describe('Lower end of a 95% interval.'),
  high: z.number().optional(),
  latency: z.number().min(0).optional().describe('Seconds per question.'),
  tokens: z.number().min(0).optional().describe('Tokens per question.'),
  cost: z.number().min(0).optional().describe('In the currency and unit of board.json.'),
  selfReported: z.boolean().optional(),
  values: ColumnValues.optional(),
});
export type Score = z.infer<typeof Score>;

/** The numbers that may stand beside a score, in the order of a long table's columns. */
export const DETAILS = ['n', 'correct', 'stderr', 'low', 'high', 'latency', 'tokens', 'cost'] as const;

/** A long record may give `correct` and `n` in place of `score`. */
const LongRecord = Score.omit({ values: true }).extend({
  model: Name,
  dimension: Name,
  measure: Name.optional(),
  score: z.number().nullable().optional(),
});
const WideRecord = z.object({ model: Name }).catchall(z.union([z.number(), z.string(), z.null()]));
export const ScoresFile = z.array(z.union([LongRecord, WideRecord]));
