import * as z from 'zod';
import { Name, Text } from './text.ts';

const Author = z.strictObject({
  name: Text,
  url: Name.optional(),
  affiliations: z.array(Text).optional().describe('They are numbered in the order of their first mention.'),
  equal: z.boolean().optional().describe('Marks an equal contribution.'),
  corresponding: z.boolean().optional(),
});

export const Hero = z.strictObject({
  title: Text.optional().describe('The heading, if it is not the board’s title.'),
  venue: Text.optional().describe('A line above the heading, such as where the paper appeared.'),
  authors: z.array(Author).optional().describe('By default, those of "citation".'),
  paper: Name.optional().describe('A URL, or a path from /. By default, that of "citation".'),
  code: Name.optional().describe('A URL, or a path from /.'),
  data: Name.optional().describe('A URL, or a path from /.'),
  buttons: z
    .array(z.strictObject({ title: Text, url: Name }))
    .optional()
    .describe('Further buttons.'),
  teaser: z
    .strictObject({
      image: Text.describe('An image in the board’s static/ folder, or one for each language.'),
      alt: Text.describe('What the image shows, for a reader who cannot see it.'),
      caption: Text.optional(),
    })
    .optional(),
  bibtex: z
    .union([Name, z.array(z.string())])
    .optional()
    .describe('An entry, or its lines. By default it is made from "citation".'),
});
export type Hero = z.infer<typeof Hero>;
