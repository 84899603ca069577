import * as z from 'zod';
import { Name, Text } from './text.ts';

const AstroFile = Name.regex(/\.astro$/, 'must be the path of an .astro file');

const Components = z
  .strictObject({
    Head: AstroFile,
    Header: AstroFile,
    Footer: AstroFile,
    Hero: AstroFile,
    ModelSummary: AstroFile,
    FailureCase: Name.regex(
      /\.m?[jt]s$/,
      'must be the path of a .js or .ts file, since it runs in the browser',
    ),
  })
  .partial();

const OwnPage = z.strictObject({
  name: z
    .string()
    .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'must be small letters and digits, with hyphens between'),
  file: AstroFile,
  /** Its link in the header. Without one, the header has no link to it. */
  title: Text.optional(),
});
export type OwnPage = z.infer<typeof OwnPage>;

/** What bangdan.config.mjs says of the site. Paths are relative to the project. */
export const SiteConfig = z.strictObject({
  components: Components.optional(),
  pages: z.array(OwnPage).optional(),
});
export type SiteConfig = z.infer<typeof SiteConfig>;
