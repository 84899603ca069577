import * as z from 'zod';
import { Name } from './text.ts';

const Id = z.union([Name, z.number()]);

/** Tools write a numeric answer as a number, and an absent one as null. */
const Words = z.union([z.string(), z.number(), z.boolean()]).nullish();

/** One line of an items file. It has `correct` or `score`. */
export const Item = z.strictObject({
  model: Name.describe('The model that answered.'),
  dimension: Name.describe('The dimension that the question is in.'),
  item: Id.describe(
    'The question’s id in its dimension, the same for every model. `7` and `"7"` are one id.',
  ),
  correct: z.boolean().nullish().describe('Whether the answer is right. Give this or `score`.'),
  score: z
    .number()
    .min(0)
    .max(1)
    .nullish()
    .describe('Partial credit, from 0 to 1. Less than 1 is a failure.'),
  question: Words.describe('The question’s text. Needed once.'),
  expected: Words.describe('The right answer. Needed once.'),
  answer: Words.describe('What the model wrote.'),
  extracted: Words.describe('The final answer that the grader took from a long one.'),
  image: z
    .union([Name, z.array(Name)])
    .nullish()
    .describe('The question’s picture or pictures, such as `images/q1.png`. Needed once.'),
  alt: Words.describe('Describes the picture to a reader who cannot see it. Needed once.'),
  tags: z.array(Name).nullish().describe('Describe the question. Needed once.'),
  cluster: Id.nullish().describe(
    'Shared by questions that are not independent, such as those on one passage. Needed once in each release that adds items.',
  ),
  run: Id.nullish().describe('Tells repeated runs of a question apart. Give it to all of them.'),
});
export type Item = z.infer<typeof Item>;
