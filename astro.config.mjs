import { defineConfig } from 'astro/config';
import { integration } from './src/astro/integration.ts';

// The stock renderer: a project's own is compiled by the same integration, in src/astro/compile.ts.
const checkout = { site: new URL('./src/site/', import.meta.url), api: 'bangdan', standings: '#standings' };

export default defineConfig({
  outDir: 'dist/astro',
  cacheDir: '.astro/cache',
  integrations: [integration({}, checkout)],
  vite: { cacheDir: '.astro/vite' },
});
