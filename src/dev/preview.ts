import fs from 'node:fs';
import path from 'node:path';
import { MARKER, readMarker } from '../build/added-files.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { shown } from '../store/disk.ts';
import { listen, respond, type ListenOptions } from './serve.ts';

/** Serves a built site under the base path that it was built for, and gives its URL. */
export async function preview(folder: string, options: ListenOptions): Promise<string> {
  const marker = path.join(folder, MARKER);
  if (!fs.existsSync(marker) && !fs.existsSync(path.join(folder, 'index.html'))) {
    throw new UsageError(
      `${shown(folder)} holds no site. Make one with \`bangdan build --out ${shown(folder)}\`.`,
    );
  }
  const { base = '/' } = readMarker(folder);
  return (
    (await listen(
      (request, response) => respond({ folder: path.resolve(folder), base }, request, response),
      options,
    )) + base
  );
}
