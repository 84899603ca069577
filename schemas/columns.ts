import * as z from 'zod';
import { Name, Text } from './text.ts';

export const ColumnType = z.enum(['text', 'number', 'date', 'link', 'flag', 'tags']);
export type ColumnType = z.infer<typeof ColumnType>;

export const DeclaredColumn = z.strictObject({
  id: Name.describe('Its values go in the column `x-<id>` of models.csv or of long scores.'),
  title: Text.optional().describe('The column’s heading.'),
  type: ColumnType.describe('What its cells hold.'),
  decimals: z.int().min(0).max(10).optional().describe('Of a number, as it is shown.'),
  hidden: z.boolean().optional().describe('A ranking shows it only when the reader chooses it.'),
});
export type DeclaredColumn = z.infer<typeof DeclaredColumn>;

export const ColumnValue = z
  .union([z.string(), z.number(), z.boolean(), z.array(z.string())])
  .describe('A string for text and dates. A list for tags and for links, which need not be web links.');
export type ColumnValue = z.infer<typeof ColumnValue>;

export const ColumnValues = z.record(z.string(), ColumnValue).describe('Of the declared columns, by id.');
export type ColumnValues = z.infer<typeof ColumnValues>;
