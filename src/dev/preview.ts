import fs from 'node:fs';
import path from 'node:path';
import { MARKER } from '../build/replace.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { shown } from '../store/disk.ts';
import { listen, respond, type ListenOptions } from './serve.ts';

/** A copy of a site may have lost its marker. */
function baseOf(marker: string): string {
  try {
    const { base }: { base?: string } = JSON.parse(fs.readFileSync(marker, 'utf8'));
    return base ?? '/';
  } catch {
    return '/';
  }
}

/** Serves a built site under the base path that it was built for, and gives its URL. */
export async function preview(folder: string, options: ListenOptions): Promise<string> {
  const marker = path.join(folder, MARKER);
  if (!fs.existsSync(marker) && !fs.existsSync(path.join(folder, 'index.html'))) {
    throw new UsageError(
      `${shown(folder)} holds no site. Make one with \`bangdan build --out ${shown(folder)}\`.`,
    );
  }
  const base = baseOf(marker);
  return (
    (await listen(
      (request, response) => respond({ folder: path.resolve(folder), base }, request, response),
      options,
    )) + base
  );
}
