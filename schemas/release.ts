import * as z from 'zod';
import { Name, Source, Text } from './text.ts';

export const Removal = z.strictObject({
  model: Name.describe('The model to take out.'),
  dimension: Name.optional().describe('Withdraws only this score, in all its measures. The model stays.'),
  reason: Text.optional().describe('Why, for the changelog.'),
});
export type Removal = z.infer<typeof Removal>;

export const Acknowledgement = z.strictObject({
  finding: Name.describe('The code of the warning, as `check` prints it.'),
  model: Name.optional().describe('Only warnings about this model.'),
  dimension: Name.optional().describe('Only warnings about this dimension.'),
  reason: Text.describe('Why the figure stands. It is shown as a footnote.'),
});
export type Acknowledgement = z.infer<typeof Acknowledgement>;

export const Pin = z.enum(['all', 'groups']);
export type Pin = z.infer<typeof Pin>;

export const ReleaseFile = z.strictObject({
  $schema: z.string().optional(),
  date: Name.describe('The day of the release, such as `2026-06-16`.'),
  notes: Text.optional().describe('What readers should know about this release.'),
  source: Source.optional().describe('Where this release’s figures come from.'),
  extends: Name.optional().describe(
    'An earlier release to inherit from. This one then holds only what differs.',
  ),
  remove: z.array(Removal).default([]).describe('Models or scores that leave the board.'),
  corrects: Name.optional().describe('An earlier release whose figures were wrong.'),
  completeItems: z
    .union([z.boolean(), z.array(Name)])
    .default(false)
    .describe(
      'The dimensions whose items are the whole run, or `true` for all. A parent stands for everything under it.',
    ),
  pin: Pin.optional().describe(
    'Which dimensions get a pinned page: `all`, or with `groups` only roots and parents. Inherited through `extends`.',
  ),
  acknowledge: z
    .array(Acknowledgement)
    .default([])
    .describe('Warnings that you have looked into. They are no longer raised.'),
});
export type ReleaseFile = z.infer<typeof ReleaseFile>;
