// Compiles a project's renderer. It runs as a process of its own, since Astro changes the environment and prints.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod';
import type { SiteConfig } from '../../schemas/config.ts';
import { hashFile } from '../store/hashes.ts';
import bangdan from './index.ts';
import type { VitePlugin } from './integration.ts';

export interface CompileTask {
  /** The project's own copy of Astro. */
  astro: string;
  /** An empty folder in the project. The renderer is written to `out` in it. */
  folder: string;
  base: string;
  /** With absolute paths. */
  config: SiteConfig;
}

export interface CompileResult {
  /** The hash of every file that was read, as far as the compiler got. */
  inputs: Record<string, string>;
  fault?: { message: string; file?: string; line?: number };
}

const Fault = z.object({
  message: z.string(),
  id: z.string().optional(),
  loc: z.object({ file: z.string().optional(), line: z.number().optional() }).optional(),
});

function faultOf(error: unknown): CompileResult['fault'] {
  const first = z.object({ errors: z.array(Fault) }).safeParse(error).data?.errors[0];
  const { message, id, loc } = first ?? Fault.safeParse(error).data ?? { message: String(error) };
  if (process.env.BANGDAN_DEBUG) console.error(error);
  const [headline = ''] = stripVTControlCharacters(message).trim().split('\n');
  return { message: headline, file: (loc?.file ?? id)?.split('?')[0], line: loc?.line };
}

/** Hashes each file before it is read, so that an edit during the compile is not taken for compiled. */
function recorder(inputs: CompileResult['inputs']): VitePlugin {
  return {
    name: 'bangdan:inputs',
    enforce: 'pre',
    load(id) {
      const file = path.normalize(id.replace(/\?.*/, ''));
      if (path.isAbsolute(file) && fs.existsSync(file)) inputs[file] ??= hashFile(file);
    },
  };
}

async function compile({ astro, folder, base, config }: CompileTask): Promise<CompileResult> {
  const inputs = {};
  const { build }: typeof import('astro') = await import(pathToFileURL(astro).href);
  try {
    await build({
      root: folder,
      configFile: false,
      outDir: path.join(folder, 'out'),
      cacheDir: path.join(folder, 'cache'),
      logLevel: 'silent',
      integrations: [bangdan(config)],
      build: { assetsPrefix: base.slice(0, -1) || undefined },
      vite: {
        plugins: [recorder(inputs)],
        build: { sourcemap: true },
        environments: { client: { build: { sourcemap: false } } },
      },
    });
    return { inputs };
  } catch (error) {
    return { inputs, fault: faultOf(error) };
  }
}

process.send?.(await compile(JSON.parse(process.argv[2] ?? '')), () => process.exit());
