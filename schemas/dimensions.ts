import * as z from 'zod';
import { Name, Source, Text } from './text.ts';

export const MetricNode = z.strictObject({
  name: Text.optional().describe('Another name than the parent’s starts from the defaults.'),
  unit: z.string().optional(),
  min: z.number().nullable().optional().describe('Default 0; null for no lower bound.'),
  max: z.number().nullable().optional().describe('Default 100; null for no upper bound.'),
  decimals: z.int().min(0).max(10).optional().describe('Default 1.'),
  better: z.enum(['higher', 'lower']).optional(),
  binary: z.boolean().optional().describe('Each question is right or wrong.'),
  rating: z
    .boolean()
    .optional()
    .describe('From pairwise votes: only differences count, and "n" counts votes.'),
});
export type MetricNode = z.infer<typeof MetricNode>;

export const MeasureNode = z.strictObject({
  id: Name.describe('Long scores name it in the column "measure".'),
  title: Text.optional(),
  metric: MetricNode.optional().describe('Where it differs from the dimension’s.'),
});
export type MeasureNode = z.infer<typeof MeasureNode>;

export const Method = z.union([
  z.strictObject({
    grader: z.enum(['program', 'model', 'people']).optional(),
    shots: z.int().min(0).optional(),
    judge: Name.optional(),
    note: Text.optional(),
  }),
  Text.transform((note) => ({ grader: undefined, shots: undefined, judge: undefined, note })),
]);
export type Method = z.infer<typeof Method>;

const DimensionFields = z.strictObject({
  $schema: z.string().optional(),
  id: Name.describe('Unique in the file; any script.'),
  title: Text.optional(),
  description: Text.optional(),
  aliases: z.array(Name).optional().describe('Other names, for search and for matching columns.'),
  domain: z.boolean().optional().describe('Shown as a column of the overview.'),
  track: z.boolean().optional().describe('On a root: an equal of the headline, with its own roster.'),
  status: z.literal('todo').optional().describe('Planned: has a page and counts in no total.'),
  weight: z.number().min(0).optional().describe('Relative to its siblings. Default 1; 0 does not count.'),
  aggregate: z.enum(['mean', 'pooled', 'none']).optional(),
  missing: z.enum(['incomplete', 'skip', 'zero']).optional(),
  metric: MetricNode.optional(),
  measures: z
    .array(MeasureNode)
    .optional()
    .describe('Several figures for one test. Inherited; the first is the default.'),
  tieWithin: z.number().min(0).optional(),
  questions: z.int().min(1).optional(),
  revision: z.union([Name, z.number()]).optional().describe('A new one means that the test changed.'),
  method: Method.optional(),
  source: Source.optional(),
  private: z.boolean().optional().describe('Items count in the scores, and their text is not published.'),
});

export interface DimensionNode extends z.infer<typeof DimensionFields> {
  children?: DimensionNode[];
}

export const DimensionNode: z.ZodType<DimensionNode> = DimensionFields.extend({
  children: z.lazy(() => z.array(DimensionNode)).optional(),
});

export const DimensionsFile = z.array(DimensionNode).min(1, 'must hold at least one tree');
