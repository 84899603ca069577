import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { FAILURE_CASE, OWN_ASSETS } from '../astro/integration.ts';
import type { render } from '../site/renderer.ts';
import { listFiles } from '../store/disk.ts';
import { keyOf } from '../store/hashes.ts';
import type { Output } from './output.ts';
import { inOwnCode } from './own-errors.ts';
import type { OwnRenderer } from './own-renderer.ts';

// This module is bundled into dist/, beside what scripts/compile.mjs puts there.
const compiled = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/** The compiled half of bangdan: the page renderer and the browser's files. */
export interface Generator {
  fingerprint: string;
  assets: Record<string, string>;
  render: typeof render;
  /** Where the project has components or pages of its own. */
  own?: OwnRenderer;
}

export function stockManifest(): Pick<Generator, 'fingerprint' | 'assets'> {
  return JSON.parse(fs.readFileSync(compiled('generator.json'), 'utf8'));
}

function copies(folder: string, pathOf: (name: string) => string): Output[] {
  return listFiles(folder).map((name) => ({
    path: pathOf(name),
    content: () => fs.readFileSync(path.join(folder, name)),
  }));
}

function ownAssets({ folder }: OwnRenderer): Output[] {
  return copies(path.join(folder, 'client'), (name) => name).filter(({ path: name }) =>
    name.startsWith(OWN_ASSETS),
  );
}

export async function loadGenerator(own?: OwnRenderer): Promise<Generator> {
  const stock = stockManifest();
  const entry = pathToFileURL(path.join(own?.folder ?? compiled('astro'), 'server/entry.mjs'));
  const renderer: Pick<Generator, 'render'> = await import(entry.href);
  if (!own) return { ...stock, render: renderer.render };
  const ownCase = ownAssets(own).find(({ path: name }) => name.startsWith(`${OWN_ASSETS}/${FAILURE_CASE}.`));
  return {
    own,
    fingerprint: keyOf(stock.fingerprint, own.hash, own.pages),
    assets: {
      ...stock.assets,
      ...(ownCase && { 'failure-case.js': path.posix.relative('assets', ownCase.path) }),
    },
    render: (route, locals) =>
      renderer.render(route, locals).catch((error: unknown) => {
        throw inOwnCode(error, own, locals.shell.path);
      }),
  };
}

/** Copies of the files in one of dist/'s folders. */
export function compiledOutputs(folder: string, pathOf: (name: string) => string): Output[] {
  return copies(compiled(folder), pathOf);
}

/** The browser's files. */
export function assetOutputs({ own }: Generator): Output[] {
  return [...compiledOutputs('assets', (name) => `assets/${name}`), ...(own ? ownAssets(own) : [])];
}
