import * as z from 'zod';
import { Name, Text } from './text.ts';

const Author = z.strictObject({
  name: Text.describe('The author’s name.'),
  url: Name.optional().describe('The page that the name links to.'),
  affiliations: z
    .array(Text)
    .optional()
    .describe('Where the author works. They are numbered in the order of their first mention.'),
  equal: z.boolean().optional().describe('Marks an equal contribution with `*`.'),
  corresponding: z.boolean().optional().describe('Marks a corresponding author with `†`.'),
});

export const Hero = z.strictObject({
  title: Text.optional().describe('The heading. Default: the board’s title.'),
  venue: Text.optional().describe('A line above the heading, such as where the paper appeared.'),
  authors: z.array(Author).optional().describe('Who wrote the paper. Default: the authors of `citation`.'),
  paper: Name.optional().describe(
    'Where the Paper button leads. Default: the URL, DOI or arXiv id of `citation`.',
  ),
  code: Name.optional().describe('Where the Code button leads.'),
  data: Name.optional().describe('Where the Data button leads.'),
  buttons: z
    .array(
      z.strictObject({
        title: Text.describe('The button’s text.'),
        url: Name.describe('A URL, or a path from `/` for a file in `static/`.'),
      }),
    )
    .optional()
    .describe('Further buttons.'),
  teaser: z
    .strictObject({
      image: Text.describe('An image in `static/`, or one for each language.'),
      alt: Text.describe('What the image shows, for a reader who cannot see it.'),
      caption: Text.optional().describe('A line under the image.'),
    })
    .optional()
    .describe('A picture under the buttons.'),
  bibtex: z
    .union([Name, z.array(z.string())])
    .optional()
    .describe('The entry at the foot of the page, whole or as lines. Default: one made from `citation`.'),
});
export type Hero = z.infer<typeof Hero>;
