import * as z from 'zod';
import { ColumnValues, DeclaredColumn } from './columns.ts';
import { DimensionNode } from './dimensions.ts';
import { Access, Model } from './models.ts';
import { Acknowledgement, Pin } from './release.ts';
import { Digest, Terms } from './seals.ts';
import { Text } from './text.ts';

const numbers = z.array(z.number().nullable());

/** One dimension's figures. Entry i of every array belongs to entry i of the file's `models`; null is unknown. */
export const ScoreColumns = z.strictObject({
  dimension: z.string(),
  score: numbers.describe('Unrounded.'),
  rank: z.array(z.int().nullable()),
  computed: z
    .union([z.literal(true), z.array(z.int())])
    .optional()
    .describe('The scores that come from parts or items, not from the publisher: all, or these indices.'),
  n: numbers.optional(),
  correct: numbers.optional(),
  stderr: numbers.optional(),
  low: numbers.optional().describe('As given. Computed intervals are in latest.csv and `bangdan export`.'),
  high: numbers.optional(),
  latency: numbers.optional(),
  tokens: numbers.optional(),
  cost: numbers.optional(),
  selfReported: z.array(z.int()).optional().describe('Indices.'),
  values: z.array(ColumnValues.nullable()).optional(),
});
export type ScoreColumns = z.infer<typeof ScoreColumns>;

const ItemTally = z.strictObject({
  dimension: z.string(),
  model: z.string(),
  verdicts: z.string().describe('SHA-256 of the sorted verdicts.'),
  complete: z.boolean(),
  questions: z.int(),
  total: z.number(),
  binary: z.boolean(),
  stderr: z.number().optional(),
  units: z.int().min(2).optional().describe('Clusters, and questions outside any. Default: `questions`.'),
});

const ReleaseFacts = z.strictObject({
  id: z.string(),
  date: z.string(),
  digest: Digest,
  sealed: z.boolean(),
});
export type ReleaseFacts = z.infer<typeof ReleaseFacts>;

export const ApiRelease = ReleaseFacts.extend({
  format: z.literal(1),
  pin: Pin,
  dimensions: z.array(DimensionNode).min(1),
  models: z.array(Model),
  scores: z.array(ScoreColumns),
  items: z.array(ItemTally),
  acknowledgements: z
    .array(Acknowledgement)
    .optional()
    .describe('Its footnotes. The digest does not cover them.'),
  columns: z.array(DeclaredColumn).optional(),
  measures: z
    .array(z.strictObject({ id: z.string(), scores: z.array(ScoreColumns) }))
    .optional()
    .describe('The figures of the dimensions that have a measure, where it is not their default.'),
  terms: Terms.optional(),
});
export type ApiRelease = z.infer<typeof ApiRelease>;

export const ApiReleases = z.strictObject({
  latest: z.string(),
  releases: z
    .array(
      ReleaseFacts.extend({
        models: z.int().describe('The size of its roster.'),
        notes: Text.optional(),
        extends: z.string().optional(),
        corrects: z.string().optional(),
        page: z.string().describe('Its pinned page, relative to the site’s root.'),
        file: z.string().describe('Its figures, relative to the site’s root.'),
      }),
    )
    .describe('Oldest first.'),
});
export type ApiReleases = z.infer<typeof ApiReleases>;

export const ApiDimensions = z
  .array(
    z.strictObject({
      id: z.string(),
      parent: z.string().nullable(),
      title: Text,
      description: Text.optional(),
      aliases: z.array(z.string()),
      track: z.literal(true).optional(),
      measures: z.array(z.strictObject({ id: z.string(), title: Text })).optional(),
      state: z.enum(['measured', 'partial', 'empty', 'todo']),
      page: z.string(),
    }),
  )
  .describe('The latest release’s dimensions, parents first.');
export type ApiDimensions = z.infer<typeof ApiDimensions>;

export const ApiModels = z
  .array(
    z.strictObject({
      name: z.string(),
      aliases: z.array(z.string()),
      organization: z.string().optional(),
      access: Access.optional(),
      released: Model.shape.released,
      base: Model.shape.base,
      first: z.string().describe('The first release that holds it.'),
      last: z.string().describe('The last release that holds it.'),
      page: z.string(),
    }),
  )
  .describe('Every model that the board has had, under its newest name.');
export type ApiModels = z.infer<typeof ApiModels>;
