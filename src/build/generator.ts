import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { render } from '../site/renderer.ts';
import { listFiles } from '../store/disk.ts';
import type { Output } from './output.ts';

// This module is bundled into dist/, beside what scripts/compile.mjs puts there.
const compiled = (name: string) => new URL(name, import.meta.url);

/** The compiled half of bangdan: the page renderer and the browser's files. */
export interface Generator {
  fingerprint: string;
  assets: Record<string, string>;
  render: typeof render;
}

export async function loadGenerator(): Promise<Generator> {
  const manifest: Omit<Generator, 'render'> = JSON.parse(fs.readFileSync(compiled('generator.json'), 'utf8'));
  const renderer: Pick<Generator, 'render'> = await import(compiled('astro/server/entry.mjs').href);
  return { ...manifest, render: renderer.render };
}

/** Copies of the files in one of dist/'s folders. */
export function compiledOutputs(folder: string, pathOf: (name: string) => string): Output[] {
  const names = listFiles(fileURLToPath(compiled(folder)));
  return names.map((name) => ({
    path: pathOf(name),
    content: () => fs.readFileSync(compiled(`${folder}/${name}`)),
  }));
}
