import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration, AstroUserConfig } from 'astro';
import type { SiteConfig } from '../../schemas/config.ts';

export type VitePlugin = Extract<
  NonNullable<NonNullable<AstroUserConfig['vite']>['plugins']>[number],
  { name: string }
>;

/** Where bangdan's own parts are. */
export interface Installation {
  /** The folder `src/site/`, or the package's copy of it. */
  site: URL;
  /** How the renderer imports the Node API and the rankings: as the command's own modules, not as copies. */
  api: string;
  standings: string;
}

/** Where a project's scripts, styles and pictures go in the site. */
export const OWN_ASSETS = 'assets/own';
export const FAILURE_CASE = 'failure-case';

/** Vite spells paths with `/` on every system. */
const idOf = (file: string) => fs.realpathSync(file).replaceAll(path.sep, '/');

function resolver({ site, api, standings }: Installation, overrides: Map<string, string>): VitePlugin {
  const stock = idOf(fileURLToPath(site));
  return {
    name: 'bangdan:resolve',
    enforce: 'pre',
    resolveId(source, importer) {
      if (source === 'bangdan' && this.environment.name !== 'client') return { id: api, external: true };
      if (source.startsWith('bangdan/components/')) return idOf(fileURLToPath(import.meta.resolve(source)));
      // Only the stock site's imports lead to an override, so that an override can wrap what it replaces.
      if (!importer?.startsWith(path.posix.dirname(stock))) return null;
      // Each ranking is then worked out once.
      if (source.endsWith('/standings.ts')) return { id: standings, external: true };
      return overrides.get(/^\..*\/(\w+)\.astro$/.exec(source)?.[1] ?? '') ?? null;
    },
  };
}

/** The browser draws failure cases, so their override is a module that the page imports. */
function failureCase(id: string): VitePlugin {
  return {
    name: 'bangdan:failure-case',
    applyToEnvironment: ({ name }) => name === 'client',
    buildStart() {
      this.emitFile({ type: 'chunk', id, name: FAILURE_CASE, preserveSignature: 'strict' });
    },
  };
}

/**
 * Has Astro compile the pages, without any board, into a renderer that src/build calls for each page.
 * A build can therefore render or reuse any subset of them.
 */
export function integration(
  { components = {}, pages = [] }: SiteConfig,
  from: Installation,
): AstroIntegration {
  return {
    name: 'bangdan',
    hooks: {
      'astro:config:setup': ({ config, injectRoute, updateConfig }) => {
        const own = (file: string) => idOf(path.resolve(fileURLToPath(config.root), file));
        const { FailureCase, ...named } = components;
        const overrides = new Map(
          Object.entries(named).flatMap(([name, file]) => (file ? [[name, own(file)]] : [])),
        );
        for (const file of fs.readdirSync(new URL('pages', from.site)))
          injectRoute({
            pattern: `/${path.parse(file).name}`,
            entrypoint: new URL(`pages/${file}`, from.site),
          });
        for (const { name, file } of pages) injectRoute({ pattern: `/own/${name}`, entrypoint: own(file) });
        updateConfig({
          output: 'server',
          // Astro asks that one be named; the hook below says what it does.
          adapter: { name: 'bangdan', hooks: {} },
          image: { service: { entrypoint: 'astro/assets/services/noop' } },
          build: { assets: OWN_ASSETS },
          vite: {
            plugins: [resolver(from, overrides), FailureCase ? failureCase(own(FailureCase)) : null],
            ssr: { noExternal: true },
            // The content security policy forbids inline scripts.
            build: { assetsInlineLimit: 0, copyPublicDir: false },
          },
        });
      },
      'astro:config:done': ({ setAdapter }) =>
        setAdapter({
          name: 'bangdan',
          entrypointResolution: 'auto',
          serverEntrypoint: new URL('renderer.ts', from.site),
          supportedAstroFeatures: { serverOutput: 'stable', sharpImageService: 'stable' },
        }),
    },
  };
}
