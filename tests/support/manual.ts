import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './files.ts';

/** Every file that a page of the manual shows, by the name that introduces it. */
export function filesShownIn(page) {
  const manual = fs.readFileSync(path.join(ROOT, 'docs', page), 'utf8');
  const shown = manual.matchAll(/`(data\/[^`]+)`:\n\n```\w+\n(.*?)^```/gms);
  return Object.fromEntries([...shown].map(([, name, text]) => [name, text]));
}
