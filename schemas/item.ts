import * as z from 'zod';
import { Name } from './text.ts';

const Id = z.union([Name, z.number()]);

/** Tools write a numeric answer as a number, and an absent one as null. */
const Words = z.union([z.string(), z.number(), z.boolean()]).nullish();

/** One line of an items file. It has `correct` or `score`. */
export const Item = z.strictObject({
  model: Name,
  dimension: Name,
  item: Id.describe('Names the question within its dimension, alike for every model.'),
  correct: z.boolean().nullish(),
  score: z.number().min(0).max(1).nullish().describe('Partial credit.'),
  question: Words.describe('Needed only once per item.'),
  expected: Words.describe('Needed only once per item.'),
  answer: Words,
  extracted: Words.describe('The final answer that the grader took from a long one.'),
  image: z
    .union([Name, z.array(Name)])
    .nullish()
    .describe('The question’s picture or pictures, such as "images/q1.png"; needed only once per item.'),
  alt: Words.describe('Describes the picture to a reader who cannot see it.'),
  tags: z.array(Name).nullish().describe('Describe the question; needed only once per item.'),
  cluster: Id.nullish().describe('Questions that share one, such as a passage, are not independent.'),
  run: Id.nullish().describe('Tells repeated runs of one question apart.'),
});
export type Item = z.infer<typeof Item>;
