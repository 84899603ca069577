import * as z from 'zod';
import { DeclaredColumn } from './columns.ts';
import { Hero } from './hero.ts';
import { Access } from './models.ts';
import { Colour, Organization } from './organizations.ts';
import { Language, Name, Source, Text } from './text.ts';

export const FORMAT = 1;

const Bounds = z
  .strictObject({
    min: z.number().optional(),
    above: z.number().optional(),
    max: z.number().optional(),
    below: z.number().optional(),
  })
  .describe('min and max are inclusive; above and below are not.');
export type Bounds = z.infer<typeof Bounds>;

/** A named filter: a model belongs to it when every condition holds. */
export const Segment = z.strictObject({
  id: Name,
  title: Text.optional(),
  access: Access.optional(),
  organization: z.array(Name).optional(),
  reasoning: z.boolean().optional(),
  price: Bounds.optional(),
  parameters: Bounds.optional(),
});
export type Segment = z.infer<typeof Segment>;

export const Paper = z.union([
  z.strictObject({
    title: Text.optional(),
    authors: z.array(Name).optional(),
    year: z.int().optional(),
    doi: Name.optional(),
    arxiv: Name.optional(),
    url: Name.optional(),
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
  format: z.literal(FORMAT),
  title: Text,
  languages: z.array(Language).min(1).default(['en']).describe('The first is served at the root.'),
  description: Text.optional(),
  publisher: Text.optional().describe('Whose figures these are; named on every page and in citations.'),
  license: Text.optional(),
  source: Source.optional(),
  citation: Paper.optional().describe('The board’s paper or DOI.'),
  site: SiteUrl.optional().describe('Where the site is published; citations need it.'),
  cost: z
    .strictObject({
      currency: Name.describe('An ISO code such as CNY, or a symbol.'),
      unit: Text.optional().describe('What a score’s cost buys, such as "1,000 questions".'),
      calls: z.number().positive().optional().describe('How many calls that is, for the monthly bill.'),
      priceUnit: Text.optional().describe('What a model’s price buys, such as "million output tokens".'),
    })
    .optional(),
  columns: z
    .array(DeclaredColumn)
    .optional()
    .describe('Facts about entries that tables show, sort and filter.'),
  segments: z.array(Segment).default([]),
  organizations: z.record(z.string(), Organization).default({}),
  families: z
    .record(z.string(), z.array(Name))
    .optional()
    .describe('For search: a word in models’ names, and what else those models are called.'),
  home: Name.optional().describe('The name of the page in pages/ that becomes the front page.'),
  hero: Hero.optional().describe('The head of the front page.'),
  shareImage: Name.optional().describe('A PNG or JPEG in the board’s static/ folder, for link previews.'),
  logo: Name.optional().describe('An image in the board’s static/ folder.'),
  accent: Colour.optional(),
  css: Name.optional().describe('A style sheet in the board’s static/ folder.'),
  links: z.array(z.strictObject({ title: Text, url: Name })).default([]),
  footer: Text.optional(),
  notice: Text.optional().describe('One line shown on every page, such as "Fictional data".'),
  repository: Name.optional().describe('The URL at which results are submitted.'),
});
export type Settings = z.infer<typeof BoardFile>;
