import { fork } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { peerDependencies } from '../../package.json';
import type { OwnPage, SiteConfig } from '../../schemas/config.ts';
import type { CompileResult, CompileTask } from '../astro/compile.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import { DataError } from '../diagnostics/errors.ts';
import { Problems } from '../diagnostics/problems.ts';
import type { KeyPath } from '../diagnostics/schema.ts';
import { isOwn, placeAt, type Project } from '../store/config.ts';
import { listFiles } from '../store/disk.ts';
import { hashFile, keyOf } from '../store/hashes.ts';
import { withLock } from '../store/scratch.ts';
import { rename } from '../store/rename.ts';

/** A renderer that was compiled with a project's own components and pages. Plain data, for the second thread. */
export interface OwnRenderer {
  project: string;
  /** Astro's output: `server/` and `client/`. */
  folder: string;
  /** Of that output. */
  hash: string;
  pages: OwnPage[];
}

/** Told of the project's files that the site is made from, even where they are broken. */
export type Reads = (files: string[]) => void;

interface Manifest extends Pick<CompileResult, 'inputs'> {
  key: string;
  hash: string;
}

/** These read files that the bundler does not report, or that may not exist yet. */
const UNTRACKED = /import\.meta\.(glob|env)|@import|@use|url\(|import\(\s*`/;

/** The config with absolute paths, each of which names a file. */
function resolved({ folder, site, placeOf }: Project, reads: Reads): SiteConfig {
  const problems = new Problems();
  const find = (name: string, keys: KeyPath) => {
    const file = path.resolve(folder, name);
    reads([file]);
    if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile())
      problems.error(
        'not-found',
        placeOf(keys),
        `there is no file ${quote(name)}`,
        'Give its path from the config’s folder.',
      );
    return file;
  };
  const components = Object.entries(site.components ?? {}).flatMap(([name, file]) =>
    file ? [[name, find(file, ['components', name])]] : [],
  );
  const pages = site.pages?.map(({ name, file }, at) => ({ name, file: find(file, ['pages', at, 'file']) }));
  problems.stopOnErrors();
  return { components: Object.fromEntries(components), pages };
}

function astroOf({ folder, placeOf }: Project): string {
  try {
    return createRequire(folder + path.sep).resolve('astro');
  } catch {
    const remedy = `Run \`npm install --save-exact astro@${peerDependencies.astro.replace('^', '')}\` in the config’s folder.`;
    throw DataError.of(
      'config',
      placeOf([]),
      'own components and pages need Astro, which is not installed',
      remedy,
    );
  }
}

function compile(task: CompileTask): Promise<CompileResult> {
  // Astro would put a random key in the result, for server islands, which a static site cannot have.
  const env = {
    ...process.env,
    NODE_ENV: 'production',
    ASTRO_TELEMETRY_DISABLED: '1',
    ASTRO_KEY: btoa('0'.repeat(32)),
  };
  const stdio = process.env.BANGDAN_DEBUG ? 'inherit' : 'ignore';
  return new Promise((resolve, reject) => {
    fork(new URL('astro-compile.js', import.meta.url), [JSON.stringify(task)], { env, execArgv: [], stdio })
      .once('message', resolve)
      .on('error', reject)
      .on('close', (status) => reject(new Error(`Astro stopped with the status ${status}`)));
  });
}

/** Astro leaves a script with attributes in the page, where the content security policy would stop it unseen. */
function refuseInlineScripts(files: string[]): void {
  const problems = new Problems();
  for (const file of files.filter((name) => name.endsWith('.astro'))) {
    const code = fs.readFileSync(file, 'utf8');
    for (const { 0: tag, index } of code.matchAll(/<script\s+[^\s>][^>]*>/g)) {
      if (/\ssrc=|\{src\}|json['"]/.test(tag)) continue;
      const place = placeAt(file, code.slice(0, index).split('\n').length);
      const remedy = 'Write `<script>` with no attributes, and pass values to it in data- attributes.';
      problems.error(
        'inline-script',
        place,
        'the site’s content security policy forbids an inline script',
        remedy,
      );
    }
  }
  problems.stopOnErrors();
}

function hashOutput(folder: string): string {
  return keyOf(listFiles(folder).map((name) => [name, hashFile(path.join(folder, name))]));
}

/** Whatever is wrong with a kept renderer only has it compiled again. */
function kept(home: string, key: string): Manifest | undefined {
  try {
    const manifest: Manifest = JSON.parse(fs.readFileSync(path.join(home, 'manifest.json'), 'utf8'));
    const isCurrent =
      manifest.key === key &&
      Object.entries(manifest.inputs).every(([file, hash]) => hashFile(file) === hash) &&
      hashOutput(path.join(home, manifest.hash)) === manifest.hash;
    return isCurrent ? manifest : undefined;
  } catch {
    return undefined;
  }
}

/** Compiles a project's components and pages, unless nothing has changed since the last time. */
export async function ownRenderer(
  project: Project,
  { base, fingerprint }: { base: string; fingerprint: string },
  reads: Reads,
): Promise<OwnRenderer | undefined> {
  const config = resolved(project, reads);
  if (Object.keys(config.components ?? {}).length + (config.pages?.length ?? 0) === 0) return undefined;
  const home = path.join(project.folder, '.bangdan', keyOf(base).slice(0, 8));
  // The result names this folder, so only a fixed one gives the same hash each time.
  const task = { astro: astroOf(project), folder: home, base, config };
  const key = keyOf(fingerprint, import.meta.url, task);
  const real = fs.realpathSync(project.folder);
  const ownOf = ({ inputs }: Pick<Manifest, 'inputs'>) =>
    Object.keys(inputs).filter((file) => isOwn(real, file));

  async function compileAnew(): Promise<Manifest> {
    fs.rmSync(home, { recursive: true, force: true });
    fs.mkdirSync(home, { recursive: true });
    fs.writeFileSync(path.join(home, '../.gitignore'), '*\n');
    const { inputs, fault } = await compile(task);
    const own = ownOf({ inputs });
    reads(own);
    if (fault) {
      const place = fault.file ? placeAt(fault.file, fault.line) : project.placeOf([]);
      throw DataError.of('own-code', place, fault.message.replace(/\.$/, ''), 'Correct the code.');
    }
    refuseInlineScripts(own);
    const manifest = { key, inputs, hash: hashOutput(path.join(home, 'out')) };
    // Node loads a module once for each path. The source maps hold in a folder of the same depth.
    rename(path.join(home, 'out'), path.join(home, manifest.hash));
    if (!own.some((file) => UNTRACKED.test(fs.readFileSync(file, 'latin1'))))
      fs.writeFileSync(path.join(home, 'manifest.json'), JSON.stringify(manifest));
    return manifest;
  }

  const manifest = await withLock(`${home}-lock-`, async () => kept(home, key) ?? compileAnew());
  reads(ownOf(manifest));
  const { hash } = manifest;
  return { project: real, folder: path.join(home, hash), hash, pages: project.site.pages ?? [] };
}
