import * as z from 'zod';
import { ColumnValues } from './columns.ts';
import { Name } from './text.ts';

export const Access = z.enum(['open', 'commercial']);
export type Access = z.infer<typeof Access>;

/** One row of models.csv. An absent field is unknown. */
export const Model = z.strictObject({
  name: Name.describe('The model’s name.'),
  organization: Name.optional().describe('Who made it.'),
  access: Access.optional().describe('Whether it is open or commercial.'),
  aliases: z.array(Name).optional().describe('Earlier names.'),
  parameters: z.number().positive().optional().describe('Its size, in billions of parameters.'),
  reasoning: z.boolean().optional().describe('Whether it is a reasoning model.'),
  price: z.number().min(0).optional().describe('In the currency and `priceUnit` of board.json.'),
  ranked: z.boolean().optional().describe('false for a baseline: shown, and takes no rank.'),
  url: Name.optional().describe('Its page.'),
  released: Name.optional().describe('YYYY-MM-DD, or YYYY-MM.'),
  base: z.array(Name).optional().describe('The models that it is built on.'),
  extra: z
    .record(z.string(), z.string())
    .optional()
    .describe('The undeclared x-… columns, keyed with their prefix.'),
  values: ColumnValues.optional(),
});
export type Model = z.infer<typeof Model>;
