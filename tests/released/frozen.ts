import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { ROOT } from '../support/files.ts';

export const FIXTURES = path.join(import.meta.dirname, 'fixtures');
export const BOARD = path.join(FIXTURES, 'board');

export const frozen = (name) => fs.readFileSync(path.join(FIXTURES, name), 'utf8');
export const frozenJson = (name) => JSON.parse(frozen(name));
export const nodeApi = () => import(pathToFileURL(path.join(ROOT, 'dist/index.js')).href);

const TOLERANCE = 1e-9;

/**
 * What `released` holds and `today` has lost or changed, a line each. Today's objects may have more keys, and
 * its lists more entries, as long as the released entries keep their order.
 */
export function losses(released, today, at = '') {
  if (Array.isArray(released) && Array.isArray(today)) {
    let next = 0;
    return released.flatMap((entry, index) => {
      const found = today.findIndex((other, place) => place >= next && losses(entry, other).length === 0);
      if (found < 0) {
        const { model, dimension } = entry ?? {};
        const label = [index, dimension, model].filter((part) => part !== undefined).join(' ');
        return losses(entry, today[next++], `${at}[${label}]`);
      }
      next = found + 1;
      return [];
    });
  }
  if (released && today && typeof released === 'object' && typeof today === 'object')
    return Object.entries(released).flatMap(([key, value]) => losses(value, today[key], `${at}.${key}`));
  const figures = typeof released === 'number' && typeof today === 'number';
  if (figures ? Math.abs(released - today) <= TOLERANCE : released === today) return [];
  return [`${at}: was ${JSON.stringify(released)}, is ${JSON.stringify(today)}`];
}

export function csvRecords(text) {
  return Papa.parse(text, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
}

/** The cells of a Markdown table's body. Its headings are interface text, which may be reworded. */
export function markdownRows(text) {
  const lines = text.split('\n').filter((line) => line.startsWith('|'));
  return lines.slice(2).map((line) => line.slice(2, -2).split(' | '));
}
