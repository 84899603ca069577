import * as z from 'zod';
import { DeclaredColumn } from './columns.ts';
import { Hero } from './hero.ts';
import { Access } from './models.ts';
import { Colour, Organization } from './organizations.ts';
import { Language, Name, Source, Text } from './text.ts';

export const FORMAT = 1;

const Bounds = z
  .strictObject({
    min: z.number().optional().describe('At least this.'),
    above: z.number().optional().describe('More than this.'),
    max: z.number().optional().describe('At most this.'),
    below: z.number().optional().describe('Less than this.'),
  })
  .describe('min and max are inclusive; above and below are not.');
export type Bounds = z.infer<typeof Bounds>;

/** A named filter: a model belongs to it when every condition holds. */
export const Segment = z.strictObject({
  id: Name.describe('Names the filter in URLs.'),
  title: Text.optional().describe('The filter’s label.'),
  access: Access.optional().describe('Only open models, or only commercial ones.'),
  organization: z.array(Name).optional().describe('Only these organisations’ models.'),
  reasoning: z.boolean().optional().describe('Only models that reason, or only those that do not.'),
  price: Bounds.optional().describe('Only models whose price is within these bounds.'),
  parameters: Bounds.optional().describe('Only models whose size, in billions, is within these bounds.'),
});
export type Segment = z.infer<typeof Segment>;

export const Paper = z.union([
  z.strictObject({
    title: Text.optional().describe('The paper’s title.'),
    authors: z.array(Name).optional().describe('The paper’s authors, in order.'),
    year: z.int().optional().describe('The year in which it appeared.'),
    doi: Name.optional().describe('Its DOI.'),
    arxiv: Name.optional().describe('Its arXiv id.'),
    url: Name.optional().describe('Its address.'),
  }),
  Text.transform((title) => ({
    title,
    authors: undefined,
    year: undefined,
    doi: undefined,
    arxiv: undefined,
    url: undefined,
  })),
]);
export type Paper = z.infer<typeof Paper>;

export const SiteUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' });

export const BoardFile = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal(FORMAT).describe('The version of the data format.'),
  title: Text.describe('The board’s name in the header, in each page’s title and in citations.'),
  languages: z
    .array(Language)
    .min(1)
    .default(['en'])
    .describe('The site’s languages. The first is served at the root. `en` and `zh-CN` are built in.'),
  description: Text.optional().describe(
    'One line under the first page’s heading. Search engines get it where a page has none of its own.',
  ),
  publisher: Text.optional().describe(
    'Whose figures these are. Every page and citation names the publisher.',
  ),
  license: Text.optional().describe('The licence of the figures.'),
  source: Source.optional().describe('Where the figures come from. Its `note` opens the Method page.'),
  citation: Paper.optional().describe('The board’s paper, which citations name.'),
  site: SiteUrl.optional().describe(
    'The site’s public URL. Citations, canonical links and the sitemap need it.',
  ),
  cost: z
    .strictObject({
      currency: Name.describe('An ISO code such as CNY, or a symbol.'),
      unit: Text.optional().describe('What a score’s cost buys, such as "1,000 questions".'),
      calls: z.number().positive().optional().describe('How many calls that is, for the monthly bill.'),
      priceUnit: Text.optional().describe('What a model’s price buys, such as "million output tokens".'),
    })
    .optional()
    .describe('The units of costs and prices.'),
  columns: z
    .array(DeclaredColumn)
    .optional()
    .describe('Facts about entries that tables show, sort and filter.'),
  segments: z.array(Segment).default([]).describe('Named filters that readers can turn on.'),
  organizations: z
    .record(z.string(), Organization)
    .default({})
    .describe('How to show each organisation, by its name in models.csv.'),
  families: z
    .record(z.string(), z.array(Name))
    .optional()
    .describe('Other names by which search finds a family of models, by a word in their names.'),
  home: Name.optional().describe('The name of the page in `pages/` that becomes the front page.'),
  hero: Hero.optional().describe('The head of the front page.'),
  shareImage: Name.optional().describe('A PNG or JPEG in `static/`, for link previews.'),
  logo: Name.optional().describe('An image in `static/`. It stands beside the title and is the site’s icon.'),
  accent: Colour.optional().describe(
    'The colour of links and bars, such as `#8a1c22`. It is darkened or lightened until it is readable.',
  ),
  css: Name.optional().describe('A style sheet in `static/`, loaded after the site’s own.'),
  links: z
    .array(
      z.strictObject({
        title: Text.describe('The link’s text.'),
        url: Name.describe('An http, https or mailto URL, or a path from `/`, which gets the base path.'),
      }),
    )
    .default([])
    .describe('Links in the footer.'),
  footer: Text.optional().describe('A line of plain text in the footer.'),
  notice: Text.optional().describe(
    'A line of plain text at the top of every page, such as "Fictional data".',
  ),
  repository: Name.optional().describe('The URL to which the Submit results page leads.'),
});
export type Settings = z.infer<typeof BoardFile>;
