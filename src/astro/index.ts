import type { AstroIntegration } from 'astro';
import type { SiteConfig } from '../../schemas/config.ts';
import type { PageContext } from '../site/page-context.ts';
import { integration } from './integration.ts';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Astro declares its locals so.
  namespace App {
    interface Locals {
      bangdan: PageContext;
    }
  }
}

// This module is bundled into dist/, beside what scripts/compile.mjs puts there.
const compiled = (name: string) => new URL(name, import.meta.url);

/** Adds bangdan's pages to an Astro project, with the `components` and `pages` of a config. */
export default function bangdan(config: SiteConfig = {}): AstroIntegration {
  return integration(config, {
    site: compiled('source/src/site/'),
    api: compiled('index.js').href,
    standings: compiled('standings.js').href,
  });
}
