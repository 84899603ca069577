import { defineConfig, passthroughImageService } from 'astro/config';

// Astro compiles the pages once, without any board, into a renderer that src/build calls for each page.
// A build therefore starts no bundler, works from a read-only package, and can render or reuse any subset.
const renderer = {
  name: 'bangdan',
  hooks: {
    'astro:config:done': ({ setAdapter }) =>
      setAdapter({
        name: 'bangdan',
        entrypointResolution: 'auto',
        serverEntrypoint: new URL('./src/site/renderer.ts', import.meta.url),
        supportedAstroFeatures: { serverOutput: 'stable', sharpImageService: 'stable' },
      }),
  },
};

// The renderer uses the command's own copy of this module, so that each ranking is worked out once.
const sharedStandings = {
  name: 'bangdan-standings',
  enforce: 'pre',
  resolveId: (source) => (source.endsWith('/standings.ts') ? { id: '#standings', external: true } : null),
};

export default defineConfig({
  srcDir: 'src/site',
  outDir: 'dist/astro',
  cacheDir: '.astro/cache',
  output: 'server',
  adapter: renderer,
  image: { service: passthroughImageService() },
  vite: {
    plugins: [sharedStandings],
    ssr: { noExternal: true },
    cacheDir: '.astro/vite',
    build: { copyPublicDir: false },
  },
});
