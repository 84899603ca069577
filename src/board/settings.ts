import * as z from 'zod';
import { BoardFile, FORMAT, type Settings } from '../../schemas/board.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import { DataError } from '../diagnostics/errors.ts';
import { Problems } from '../diagnostics/problems.ts';
import type { Located } from '../diagnostics/schema.ts';
import { linkUrl, webUrl } from '../routes/urls.ts';
import { readJson } from '../tables/json.ts';
import { readDocument } from './files/document.ts';
import type { Folder } from './folder.ts';
import { logosOf } from './organizations.ts';
import { RESERVED } from './prose.ts';

const STAND_INS = { format: FORMAT, title: 'Untitled' };
const Versioned = z.object({ format: z.int() });

export function readSettings(folder: Folder, problems: Problems): Located<Settings> {
  const file = folder.files.get('board.json');
  if (!file) {
    const remedy =
      'Name a data folder or a score file, or start a board with `bangdan init` or `bangdan import`.';
    throw DataError.of('no-board', { file: folder.path }, 'there is no board.json here', remedy);
  }
  // Nothing else in a newer format can be trusted to mean what this version takes it to mean.
  const raw = readJson(file, new Problems());
  const format = Versioned.safeParse(raw?.value).data?.format ?? FORMAT;
  if (format > FORMAT) {
    const message = `the board is in format ${format}, newer than format ${FORMAT}, which this bangdan reads`;
    throw DataError.of('newer-format', raw?.placeOf(['format']), message, 'Upgrade bangdan.');
  }
  const settings = readDocument(file, BoardFile, problems, STAND_INS);
  if (!settings) return { value: BoardFile.parse(STAND_INS), placeOf: () => ({ file: file.path }) };
  checkReferences(settings, folder, problems);
  return settings;
}

function checkReferences({ value, placeOf }: Located<Settings>, folder: Folder, problems: Problems): void {
  const lists = {
    languages: value.languages,
    segments: value.segments.map(({ id }) => id),
    columns: value.columns?.map(({ id }) => id.toLowerCase()) ?? [],
  };
  for (const [key, names] of Object.entries(lists)) {
    names.forEach((name, index) => {
      if (names.indexOf(name) === index) return;
      problems.error(
        'repeated-id',
        placeOf([key, index]),
        `${quote(name)} is in "${key}" twice`,
        'Keep one.',
      );
    });
  }
  const links = [
    ...value.links.map(({ url }, index) => ({ url, path: ['links', index, 'url'], ok: linkUrl(url, '/') })),
    { url: value.repository, path: ['repository'], ok: webUrl(value.repository) },
    { url: value.source?.url, path: ['source', 'url'], ok: webUrl(value.source?.url) },
  ];
  for (const { url, path, ok } of links) {
    if (url !== undefined && !ok)
      problems.note('bad-url', placeOf(path), `${quote(url)} is not linked`, 'Start it with https://.');
  }
  const taken = [...RESERVED, ...value.languages, 'method'].map((name) => `${name}/index.html`);
  for (const name of [...taken, 'index.html', '404.html', 'feed.xml', 'sitemap.xml', 'messages.json']) {
    const file = folder.files.get(`static/${name}`);
    if (file)
      problems.error(
        'reserved-page',
        { file: file.path },
        'the site has a file of its own at this path',
        'Rename or remove it.',
      );
  }
  const files = [
    ...(['logo', 'css'] as const).map((key) => ({ name: value[key], path: [key] })),
    ...logosOf(value).map(([owner, name]) => ({ name, path: ['organizations', owner, 'logo'] })),
  ];
  for (const { name, path } of files) {
    if (name === undefined || folder.files.has(`static/${name}`)) continue;
    const remedy = `Put it in ${folder.path}/static/, and give its path inside that folder.`;
    problems.error('missing-file', placeOf(path), `there is no file static/${name}`, remedy);
  }
}
