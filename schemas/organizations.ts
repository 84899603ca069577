import * as z from 'zod';
import { Name, Text } from './text.ts';

export const Colour = z.string().regex(/^#([0-9a-f]{3}){1,2}$/i, 'must be a colour such as "#b4232a"');

/** What to call an organisation, alone or with its look. No key here can be taken for a language tag. */
export const Organization = z.union([
  z.strictObject({
    title: Text.optional().describe('The organisation’s name on the site.'),
    color: Colour.optional().describe('Its colour in tables and charts, such as `#b4232a`.'),
    logo: Name.optional().describe('Its logo: an image in `static/`.'),
    monogram: Name.max(3).optional().describe('Up to three characters, shown where there is no logo.'),
  }),
  Text,
]);
export type Organization = z.infer<typeof Organization>;
