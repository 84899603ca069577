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
  dimension: z.string().describe('The dimension’s id.'),
  score: numbers.describe('The unrounded scores.'),
  rank: z.array(z.int().nullable()).describe('The ranks.'),
  computed: z
    .union([z.literal(true), z.array(z.int())])
    .optional()
    .describe('The scores that come from parts or items, not from the publisher: all, or these indices.'),
  n: numbers.optional().describe('Questions asked.'),
  correct: numbers.optional().describe('Questions answered correctly.'),
  stderr: numbers.optional().describe('Standard errors, as given.'),
  low: numbers
    .optional()
    .describe(
      'Lower ends of 95% intervals, as given. Computed intervals are in latest.csv and `bangdan export`.',
    ),
  high: numbers.optional().describe('Upper ends of 95% intervals, as given.'),
  latency: numbers.optional().describe('Seconds per question.'),
  tokens: numbers.optional().describe('Tokens per question.'),
  cost: numbers.optional().describe('Costs, in the board’s currency and unit.'),
  selfReported: z.array(z.int()).optional().describe('The indices of the self-reported scores.'),
  values: z
    .array(ColumnValues.nullable())
    .optional()
    .describe('Each score’s values in the declared columns.'),
});
export type ScoreColumns = z.infer<typeof ScoreColumns>;

const ItemTally = z.strictObject({
  dimension: z.string().describe('The dimension that the items are in.'),
  model: z.string().describe('The model that answered them.'),
  verdicts: z.string().describe('SHA-256 of the sorted verdicts.'),
  complete: z.boolean().describe('Whether they are the whole run.'),
  questions: z.int().describe('How many questions they cover.'),
  total: z.number().describe('The credit that the model earned, added up over the questions.'),
  binary: z.boolean().describe('Whether each question is simply right or wrong.'),
  stderr: z.number().optional().describe('The standard error of the mean credit.'),
  units: z.int().min(2).optional().describe('Clusters, and questions outside any. Default: `questions`.'),
});

const ReleaseFacts = z.strictObject({
  id: z.string().describe('The release’s id.'),
  date: z.string().describe('The release’s date.'),
  digest: Digest.describe('The digest that citations of it give.'),
  sealed: z.boolean().describe('Whether it is sealed. If not, it may still change.'),
});
export type ReleaseFacts = z.infer<typeof ReleaseFacts>;

export const ApiRelease = ReleaseFacts.extend({
  format: z.literal(1).describe('The version of this file’s layout.'),
  pin: Pin.describe('Which dimensions have a pinned page.'),
  dimensions: z.array(DimensionNode).min(1).describe('The release’s trees, as in dimensions.json.'),
  models: z.array(Model).describe('The release’s models. Every list in `scores` follows their order.'),
  scores: z.array(ScoreColumns).describe('Each dimension’s figures, with `null` for unknown.'),
  items: z.array(ItemTally).describe('A summary of each model’s per-question records in each dimension.'),
  acknowledgements: z
    .array(Acknowledgement)
    .optional()
    .describe('Its footnotes. The digest does not cover them.'),
  columns: z.array(DeclaredColumn).optional().describe('The declared columns, as in board.json.'),
  measures: z
    .array(
      z.strictObject({
        id: z.string().describe('The measure’s id.'),
        scores: z.array(ScoreColumns).describe('Its figures, laid out as `scores` is.'),
      }),
    )
    .optional()
    .describe('The figures of the dimensions that have a measure, where it is not their default.'),
  terms: Terms.optional(),
});
export type ApiRelease = z.infer<typeof ApiRelease>;

export const ApiReleases = z.strictObject({
  latest: z.string().describe('The latest release’s id.'),
  releases: z
    .array(
      ReleaseFacts.extend({
        models: z.int().describe('The size of its roster.'),
        notes: Text.optional().describe('Its notes.'),
        extends: z.string().optional().describe('The release that it inherits from.'),
        corrects: z.string().optional().describe('The release that it corrects.'),
        page: z.string().describe('Its pinned page, relative to the site’s root.'),
        file: z.string().describe('Its figures, relative to the site’s root.'),
      }),
    )
    .describe('Every release, oldest first.'),
});
export type ApiReleases = z.infer<typeof ApiReleases>;

export const ApiDimensions = z
  .array(
    z.strictObject({
      id: z.string().describe('The dimension’s id.'),
      parent: z.string().nullable().describe('Its parent’s id, or `null` for a root.'),
      title: Text.describe('Its name on the site.'),
      description: Text.optional().describe('What it tests.'),
      aliases: z.array(z.string()).describe('Its other names.'),
      track: z.literal(true).optional().describe('Present on a root that is a track.'),
      measures: z
        .array(
          z.strictObject({
            id: z.string().describe('The measure’s id.'),
            title: Text.describe('The measure’s name on the site.'),
          }),
        )
        .optional()
        .describe('Its measures. The first is the default.'),
      state: z.enum(['measured', 'partial', 'empty', 'todo']).describe('How much of it is measured.'),
      page: z.string().describe('Its page, relative to the site’s root.'),
    }),
  )
  .describe('The latest release’s dimensions, parents first.');
export type ApiDimensions = z.infer<typeof ApiDimensions>;

export const ApiModels = z
  .array(
    z.strictObject({
      name: z.string().describe('The model’s newest name.'),
      aliases: z.array(z.string()).describe('Its earlier names.'),
      organization: z.string().optional().describe('Who made it.'),
      access: Access.optional().describe('Whether it is open or commercial.'),
      released: Model.shape.released,
      base: Model.shape.base,
      first: z.string().describe('The first release that holds it.'),
      last: z.string().describe('The last release that holds it.'),
      page: z.string().describe('Its page, relative to the site’s root.'),
    }),
  )
  .describe('Every model that the board has had, under its newest name.');
export type ApiModels = z.infer<typeof ApiModels>;
