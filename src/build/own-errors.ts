import fs from 'node:fs';
import { SourceMap } from 'node:module';
import path from 'node:path';
import type { Board } from '../board/board.ts';
import { RESERVED } from '../board/prose.ts';
import { quote, type Place } from '../diagnostics/diagnostic.ts';
import { DataError } from '../diagnostics/errors.ts';
import { framesOf, isOwn, placeAt, type Project } from '../store/config.ts';
import type { OwnRenderer } from './own-renderer.ts';

export function checkPageNames({ site, placeOf }: Project, { prose, settings }: Board): void {
  const taken = new Set([...RESERVED, 'method', ...settings.languages, ...prose.map(({ name }) => name)]);
  for (const [index, { name }] of site.pages?.entries() ?? []) {
    const message = `the site already has a page named ${quote(name)}`;
    if (taken.has(name))
      throw DataError.of('reserved-page', placeOf(['pages', index, 'name']), message, 'Rename yours.');
    taken.add(name);
  }
}

function ownPlace(error: unknown, project: string): Place | undefined {
  for (const { file, line, column } of framesOf(error)) {
    if (!fs.existsSync(`${file}.map`)) continue;
    const map = new SourceMap(JSON.parse(fs.readFileSync(`${file}.map`, 'utf8')));
    const entry = map.findEntry(line - 1, column - 1);
    if (!('originalSource' in entry)) continue;
    const source = path.resolve(path.dirname(file), entry.originalSource);
    if (isOwn(project, source)) return placeAt(source, entry.originalLine + 1);
  }
  return undefined;
}

/** An error of a project's own renderer, at the line of the project's code that it came through. */
export function inOwnCode(error: unknown, { project, pages }: OwnRenderer, page: string): DataError {
  const file = pages.find(({ name }) => `${name}/` === page)?.file;
  const place = ownPlace(error, project) ?? (file ? placeAt(path.resolve(project, file)) : undefined);
  const message = `the page /${page} failed: ${String(error).replace(/\.$/, '')}`;
  return DataError.of('own-code', place, message, 'Correct the project’s component or page.');
}
