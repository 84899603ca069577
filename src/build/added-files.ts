import fs from 'node:fs';
import path from 'node:path';
import { quote, quoteSome } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { shown } from '../store/disk.ts';
import { LIBRARY_FOLDER } from '../views/failure-library.ts';

/** Marks a folder as one that bangdan made. It records the base path for `preview`, and the files written. */
export const MARKER = '.bangdan-site';

function filesIn(folder: string, prefix = ''): string[] {
  return fs
    .readdirSync(path.join(folder, prefix), { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(folder, `${prefix}${entry.name}/`) : prefix + entry.name,
    );
}

/** A copy of a site may have lost its marker, or have a damaged one. */
export function readMarker(folder: string): { base?: string; files?: string[] } {
  try {
    return { ...JSON.parse(fs.readFileSync(path.join(folder, MARKER), 'utf8')) };
  } catch {
    return {};
  }
}

/** Lists in a new site's marker all that is in it. */
export function recordFiles(folder: string): void {
  const marker = { ...readMarker(folder), files: filesIn(folder).sort() };
  fs.writeFileSync(path.join(folder, MARKER), JSON.stringify(marker));
}

/** The files of the old site that no build wrote. */
function addedTo(old: string, fresh: string): string[] {
  const { files } = readMarker(old);
  const written = new Set(files);
  // bangdan 0.1 kept no list. What it wrote lies where the new site has files too, or in a folder of pages.
  const mayBeOurs = (name: string) => {
    const [top = ''] = name.split('/');
    return (
      [path.join(fresh, top), path.join(old, top, 'index.html')].some((file) => fs.existsSync(file)) ||
      name.startsWith(LIBRARY_FOLDER) ||
      /^(index\.html|sitemap.*\.xml)$/.test(name)
    );
  };
  // A compressed copy of an old page would be served in place of the new one.
  const isOurs = (name: string) => written.has(name) || written.has(name.replace(/\.(gz|br|zst)$/, ''));
  return filesIn(old).filter((name) => !(files ? isOurs(name) : mayBeOurs(name)));
}

/** Copies what someone added to the old site, such as a CNAME, into the new one. `out` is the old one's name. */
export function keepAddedFiles(old: string, fresh: string, out: string, problems: Problems): void {
  const written = readMarker(fresh).files ?? [];
  const kept: string[] = [];
  for (const name of addedTo(old, fresh)) {
    const [from, to] = [path.join(old, name), path.join(fresh, name)];
    const rival = written.find((own) => `${own}/`.startsWith(`${name}/`) || name.startsWith(`${own}/`));
    if (rival === undefined) {
      fs.cpSync(from, to, { verbatimSymlinks: true });
      kept.push(name);
    } else if (
      rival !== name ||
      !fs.lstatSync(from).isFile() ||
      !fs.readFileSync(from).equals(fs.readFileSync(to))
    ) {
      const message = `this file was added by hand, and the site’s own ${quote(rival)} has taken its place`;
      problems.warn(
        'replaced-file',
        { file: shown(path.join(out, name)) },
        message,
        'Add it again under another name if you need it.',
      );
    }
  }
  if (kept.length === 0) return;
  problems.note(
    'kept-files',
    { file: shown(out) },
    `kept ${quoteSome(kept)}, which bangdan did not write`,
    'Put such files in the board’s static/ folder, so that a build into a new folder has them too.',
  );
}
