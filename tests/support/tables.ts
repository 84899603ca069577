import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { MapFile } from '../../schemas/map.ts';
import { checkBoard } from '../../src/board/check.ts';
import { describe } from '../../src/diagnostics/diagnostic.ts';
import { Problems } from '../../src/diagnostics/problems.ts';
import { standingRecords } from '../../src/export/records.ts';
import { readFiles } from '../../src/import/read.ts';
import { openSource } from '../../src/store/source.ts';
import { fileInMemory } from '../../src/tables/source-file.ts';
import { REAL, ROOT, scratch } from './files.ts';

const isRaw = (content) => typeof content === 'string' || content instanceof Uint8Array;
export const inMemory = (name, content) =>
  fileInMemory(name, isRaw(content) ? content : JSON.stringify(content, null, 1));
export const messages = (problems, severity) =>
  problems.list.filter((one) => one.severity === severity).map(describe);

/** `{ 'model/dimension': score }` */
export const figuresOf = (rows) =>
  Object.fromEntries(rows.map((row) => [`${row.model}/${row.dimension}`, row.score]));

/** Reads `{ path: content }` as `import` does. */
export async function read(files, map = {}) {
  const problems = new Problems();
  const sources = Object.entries(files).map(([name, content]) => inMemory(name, content));
  const reading = await readFiles(sources, MapFile.parse(map), problems);
  return {
    ...reading,
    figures: figuresOf(reading.scores),
    errors: messages(problems, 'error'),
    warnings: messages(problems, 'warning'),
  };
}

/** A data folder or a score file, as `export` gives it. */
export async function standings(source, { release, table, map } = {}) {
  const problems = new Problems();
  const options = { table, map: map && path.join(scratch({ 'map.json': map }), 'map.json') };
  const board = await checkBoard(await openSource(source, options, problems), problems);
  problems.stopOnErrors();
  const recordsOf = async (id) => {
    const loaded = await board.load(board.info(id));
    return { loaded, records: standingRecords(loaded, loaded.outline.all) };
  };
  const { loaded, records } = await recordsOf(release);
  const on = (dimension) => records.filter((record) => record.dimension === dimension);
  return { board, release: loaded, records, on, recordsOf, warnings: messages(problems, 'warning') };
}

/** Runs a recipe of examples/ on a publisher's files, and gives the data folder. */
export function replay(recipe, tables) {
  const out = path.join(scratch(), 'data');
  execFileSync('sh', [path.join(ROOT, 'examples', recipe, 'import.sh'), path.join(REAL, tables), out], {
    stdio: 'pipe',
  });
  return out;
}

/** An xlsx file. A cell is text, a number, or `{ xml }` for the inside of its element and `{ attributes }`. */
export function workbook(sheets, extra = {}) {
  const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const cell = (value, at) => {
    if (typeof value === 'number') return `<c r="${at}"><v>${value}</v></c>`;
    if (typeof value === 'string') return `<c r="${at}" t="inlineStr"><is><t>${escape(value)}</t></is></c>`;
    return value ? `<c r="${at}" ${value.attributes ?? ''}>${value.xml}</c>` : '';
  };
  const sheet = ({ rows, merges = [] }) => {
    const lines = rows.map(
      (row, at) =>
        `<row r="${at + 1}">${row.map((value, column) => cell(value, String.fromCharCode(65 + column) + (at + 1))).join('')}</row>`,
    );
    return `<worksheet><sheetData>${lines.join('')}</sheetData><mergeCells>${merges.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells></worksheet>`;
  };
  const parts = {
    'xl/workbook.xml': `<workbook><sheets>${sheets.map(({ name = 'Sheet', state = 'visible' }, at) => `<sheet name="${name}" state="${state}" r:id="s${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${sheets.map((_, at) => `<Relationship Id="s${at}" Target="worksheets/${at}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="10"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(sheets.map((one, at) => [`xl/worksheets/${at}.xml`, sheet(one)])),
    ...extra,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
