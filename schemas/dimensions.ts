import * as z from 'zod';
import { Name, Source, Text } from './text.ts';

export const MetricNode = z.strictObject({
  name: Text.optional().describe(
    'What is measured, such as "Accuracy". With another name than its parent’s, a metric starts again from the defaults.',
  ),
  unit: z.string().optional().describe('The unit of a score, such as `%`.'),
  min: z
    .number()
    .nullable()
    .optional()
    .describe('The lowest possible score. Default: 0. `null` means no bound.'),
  max: z
    .number()
    .nullable()
    .optional()
    .describe('The highest possible score. Default: 100. `null` means no bound.'),
  decimals: z.int().min(0).max(10).optional().describe('How many decimals are shown. Default: 1.'),
  better: z.enum(['higher', 'lower']).optional().describe('Which scores rank first. Default: `higher`.'),
  binary: z
    .boolean()
    .optional()
    .describe('Each question is right or wrong. With a question count, scores then get intervals.'),
  rating: z
    .boolean()
    .optional()
    .describe('Scores come from pairwise votes. Only their differences count, and `n` counts votes.'),
});
export type MetricNode = z.infer<typeof MetricNode>;

export const MeasureNode = z.strictObject({
  id: Name.describe('Long scores name it in the column `measure`.'),
  title: Text.optional().describe('The measure’s name on the site.'),
  metric: MetricNode.optional().describe('Only what differs from the dimension’s `metric`.'),
});
export type MeasureNode = z.infer<typeof MeasureNode>;

export const Method = z.union([
  z.strictObject({
    grader: z.enum(['program', 'model', 'people']).optional().describe('Who or what marks the answers.'),
    shots: z.int().min(0).optional().describe('How many worked examples a prompt has.'),
    judge: Name.optional().describe('The model that marks the answers.'),
    note: Text.optional().describe('Anything else about how the test is run.'),
  }),
  Text.transform((note) => ({ grader: undefined, shots: undefined, judge: undefined, note })),
]);
export type Method = z.infer<typeof Method>;

const DimensionFields = z.strictObject({
  $schema: z.string().optional(),
  id: Name.describe('Unique in the file. It may be in any script.'),
  title: Text.optional().describe('The dimension’s name on the site. Default: its id.'),
  description: Text.optional().describe('What it tests.'),
  aliases: z.array(Name).optional().describe('Other names, for search and for matching columns.'),
  domain: z.boolean().optional().describe('Makes it a column of the overview. Default: the root’s children.'),
  track: z.boolean().optional().describe('Makes a root an equal of the headline, with its own roster.'),
  status: z
    .literal('todo')
    .optional()
    .describe(
      'It is planned: it has a page and a badge, and counts in no total. A score for it is an error. Inherited.',
    ),
  weight: z
    .number()
    .min(0)
    .optional()
    .describe('Its weight beside its siblings. Default: 1. With 0 it is shown and does not count.'),
  aggregate: z
    .enum(['mean', 'pooled', 'none'])
    .optional()
    .describe(
      'How its parts make its total: by weight (`mean`) or by question count (`pooled`). `none` makes it a folder with no score.',
    ),
  missing: z
    .enum(['incomplete', 'skip', 'zero'])
    .optional()
    .describe(
      'What a model that lacks a part gets: no total (`incomplete`, the default), a total of its other parts (`skip`), or 0 for that part (`zero`).',
    ),
  metric: MetricNode.optional().describe('The scale of its scores. Inherited.'),
  measures: z
    .array(MeasureNode)
    .optional()
    .describe('Several figures for one test. The first is the default. Inherited.'),
  tieWithin: z
    .number()
    .min(0)
    .optional()
    .describe('A score closer than this to the first of a group shares its rank. Inherited.'),
  questions: z.int().min(1).optional().describe('The number of questions, for scores that give no `n`.'),
  revision: z
    .union([Name, z.number()])
    .optional()
    .describe('Change it when the test changes. Scores before and after are then not compared. Inherited.'),
  method: Method.optional().describe('How the test is run. Inherited.'),
  source: Source.optional().describe('Credit for figures from elsewhere. Inherited.'),
  private: z
    .boolean()
    .optional()
    .describe('Its items count in the scores, but their text is not published. Inherited.'),
});

export interface DimensionNode extends z.infer<typeof DimensionFields> {
  children?: DimensionNode[];
}

export const DimensionNode: z.ZodType<DimensionNode> = DimensionFields.extend({
  children: z
    .lazy(() => z.array(DimensionNode))
    .optional()
    .describe('Its parts, which are dimensions too. They nest to any depth.'),
});

export const DimensionsFile = z.array(DimensionNode).min(1, 'must hold at least one tree');
