import * as z from 'zod';

export const Language = z
  .string()
  .regex(/^(?!url$|doi$)[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$/, 'must be a language tag, such as "en" or "zh-CN"');

export const Name = z.string().trim().min(1, 'must not be empty');

export const Text = z
  .union([Name, z.record(Language, Name).refine((text) => Object.keys(text).length > 0, 'must not be empty')])
  .meta({ description: 'A string, or an object of strings by language.' });
export type Text = z.infer<typeof Text>;

/** Whose figures they are. Pages link the `url` only if it is http or https. */
export const Source = z.union([
  z.strictObject({
    name: Text.optional().describe('Whose figures they are.'),
    url: Name.optional().describe('Where they are published. Only an http or https URL is linked.'),
    date: Text.optional().describe('When they were published or taken.'),
    note: Text.optional().describe('Anything else that a reader should know about them.'),
  }),
  Text.transform((name) => ({ name, url: undefined, date: undefined, note: undefined })),
]);
export type Source = z.infer<typeof Source>;
