import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import * as z from 'zod';
import { SiteConfig } from '../../schemas/config.ts';
import { Name } from '../../schemas/text.ts';
import type { Place } from '../diagnostics/diagnostic.ts';
import { DataError } from '../diagnostics/errors.ts';
import { Problems } from '../diagnostics/problems.ts';
import { conform, type KeyPath } from '../diagnostics/schema.ts';
import { formatOf, type Reader } from '../import/reader.ts';
import type { Format } from '../import/reading.ts';
import { shown } from './disk.ts';
import { keyOf } from './hashes.ts';
import type { SourceOptions } from './source-options.ts';

const isFunction = (value: unknown) => typeof value === 'function';
const ReaderShape = z.object({ name: Name, claim: z.custom(isFunction), read: z.custom(isFunction) });

// A reader is kept as it is given, since its methods may use `this`.
const ConfigFile = SiteConfig.extend({
  readers: z
    .array(
      z.custom<Reader>(
        (value) => ReaderShape.safeParse(value).success,
        'must have a "name", and the functions "claim" and "read"',
      ),
    )
    .optional(),
});

/** The default export of bangdan.config.mjs. */
export interface Config extends SiteConfig {
  readers?: Reader[];
}

export interface Project {
  folder: string;
  site: SiteConfig;
  formats: Format[];
  /** Where a value of the config was written. */
  placeOf(path: KeyPath): Place;
}

/** Beside the data folder. Score files may lie anywhere, and so take the current folder's. */
export function configFile(data: string | undefined): string {
  return path.resolve(data === undefined ? '.' : path.join(data, '..'), 'bangdan.config.mjs');
}

/** The files and lines that an error passed through, innermost first. */
export function framesOf(error: unknown): { file: string; line: number; column: number }[] {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  return [...stack.matchAll(/(file:\/\/\S+?):(\d+):(\d+)\)?$/gm)].map(([, url = '', line, column]) => ({
    file: fileURLToPath(url),
    line: Number(line),
    column: Number(column),
  }));
}

/** Whether a file is the project's own, and no library's. */
export function isOwn(project: string, file: string): boolean {
  const inside = path.relative(project, file);
  return !path.isAbsolute(inside) && !inside.split(path.sep).some((name) => /^(\.|node_modules$)/.test(name));
}

/** Names a file from the current folder, as the user would. */
export function placeAt(file: string, line?: number): Place {
  return { file: shown(path.relative('.', file)), line };
}

function thrownAt(file: string, error: unknown): Place {
  const frame = framesOf(error).find((each) => isOwn(path.dirname(fs.realpathSync(file)), each.file));
  if (frame) return placeAt(frame.file, frame.line);
  if (!(error instanceof SyntaxError)) return placeAt(file);
  // Node tells the line of a syntax error only on its own standard error.
  const { stderr } = spawnSync(process.execPath, [file], { encoding: 'utf8', timeout: 10_000 });
  const [, url, line] = /^(file:\/\/\S+):(\d+)$/m.exec(stderr) ?? [];
  return url ? placeAt(fileURLToPath(url), Number(line)) : placeAt(file);
}

/** The line of the path's last key, going from key to key through the text. */
function lineOf(code: string, keys: KeyPath): number {
  let at = 0;
  for (const [index, key] of keys.entries()) {
    if (typeof key !== 'string') continue;
    const before = keys[index - 1];
    const found = [...code.matchAll(/([\w$]+)['"]?\s*:/g)].filter((one) => one[1] === key && one.index >= at);
    at = found[typeof before === 'number' ? before : 0]?.index ?? at;
  }
  return code.slice(0, at).split('\n').length;
}

/** Runs the config of the project that `data` is in, if it has one. */
export async function loadProject(
  data: string | undefined,
  { config }: SourceOptions,
): Promise<Project | undefined> {
  const file = configFile(data);
  if (config === false || !fs.existsSync(file)) return undefined;
  const code = fs.readFileSync(file, 'utf8');
  // Node runs a module once for each URL, and `dev` must see an edit.
  const url = `${pathToFileURL(file).href}?${keyOf(code)}`;
  const { default: value }: { default?: unknown } = await import(url).catch((error: unknown) => {
    throw DataError.of('config', thrownAt(file, error), String(error), 'Correct the config.');
  });
  if (value === undefined)
    throw DataError.of('config', placeAt(file), 'it has no default export', 'Write `export default { … }`.');
  const problems = new Problems();
  const placeOf = (keys: KeyPath) => placeAt(file, lineOf(code, keys));
  const { readers = [], ...site } = conform(ConfigFile, { value, placeOf }, problems) ?? {};
  problems.stopOnErrors();
  const formats = readers.map((each) =>
    formatOf(each, placeOf(['readers']), (error) => thrownAt(file, error)),
  );
  return { folder: path.dirname(file), site, formats, placeOf };
}
