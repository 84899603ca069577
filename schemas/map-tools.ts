import * as z from 'zod';
import { Name } from './text.ts';

const Names = z.union([Name, z.array(Name).min(1)]);

/** One name, names in order of preference, or either of those by task. A task may end in `*`. */
export const Preference = z.union([Names, z.record(z.string(), Names)]);
export type Preference = z.infer<typeof Preference>;

const Verdicts = z.array(z.union([z.string(), z.number(), z.boolean()])).optional();

export const VoteOptions = z.strictObject({
  a: Name.optional().describe('The column of the first model.'),
  b: Name.optional().describe('The column of the second model.'),
  winner: Name.optional().describe('The column of the verdict.'),
  category: z
    .union([Name, z.literal(false)])
    .optional()
    .describe('The column that gives sub-dimensions. `false` means none.'),
  aWins: Verdicts.describe('Further verdicts that mean that the first model won.'),
  bWins: Verdicts.describe('Further verdicts that mean that the second model won.'),
  tie: Verdicts.describe('Further verdicts that mean a tie.'),
  skip: Verdicts.describe('Verdicts whose votes are left out.'),
});
export type VoteOptions = z.infer<typeof VoteOptions>;

/** The entries of a map file that steer the readers of evaluation tools' output. */
export const ToolOptions = z.strictObject({
  modelFrom: z
    .enum(['content', 'folder'])
    .optional()
    .describe(
      'Where a tool’s run takes its model’s name from. It is needed when runs in different folders share a name and differ.',
    ),
  useMetric: Preference.optional().describe(
    'Which of a task’s metrics is its score: a name, names in order of preference, or either of those by task.',
  ),
  useFilter: Preference.optional().describe(
    'Which of lm-eval’s answer filters counts, in the same forms as `useMetric`.',
  ),
  skipItems: z.boolean().optional().describe('Leaves out a tool’s per-question records.'),
  completeItems: z
    .boolean()
    .optional()
    .describe('A table of items holds the whole run, and gives the scores.'),
  votes: VoteOptions.optional().describe('How to read pairwise votes.'),
});
export type ToolOptions = z.infer<typeof ToolOptions>;
