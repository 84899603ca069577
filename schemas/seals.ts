import * as z from 'zod';
import { Language, Text } from './text.ts';

export const Digest = z
  .string()
  .regex(/^v\d+:sha256:[0-9a-f]{64}$/, 'must be a digest written by `bangdan seal`');

export const SealsFile = z.strictObject({
  $schema: z.string().optional(),
  languages: z.array(Language).min(1).describe('The board’s languages at the last sealing.'),
  cost: z
    .strictObject({
      currency: z.string().describe('The currency of costs and prices.'),
      unit: Text.optional().describe('What a score’s cost buys.'),
      calls: z.number().optional().describe('How many calls that is.'),
      priceUnit: Text.optional().describe('What a model’s price buys.'),
    })
    .optional()
    .describe('The board’s `cost` at the last sealing.'),
  releases: z.record(z.string(), Digest).describe('Each sealed release’s digest, by its id.'),
});
export type SealsFile = z.infer<typeof SealsFile>;

export const Terms = z
  .record(z.string(), Text)
  .describe('The words that a v2 digest covers, as they stood at sealing. Translations may be added since.');
export type Terms = z.infer<typeof Terms>;

const Hashes = z.record(z.string(), z.string());

/** releases/<id>/seal.json, which `bangdan seal` writes. */
export const SealRecord = z.strictObject({
  earlier: z
    .array(z.string())
    .describe('The releases that came before it. Its changelog draws on no others.'),
  terms: Terms,
  parts: z
    .strictObject({ rules: Hashes, facts: Hashes, columns: Hashes, rows: Hashes })
    .describe('Short hashes by dimension and by model, which tell where a broken seal broke.'),
});
export type SealRecord = z.infer<typeof SealRecord>;
