import { gunzipSync } from 'node:zlib';
import { checkBoard } from '../../src/board/check.ts';
import { Problems } from '../../src/diagnostics/problems.ts';
import { libraryFiles, privateDimensions } from '../../src/failures/library.ts';
import { Archive } from '../../src/site/scripts/failures/archive.ts';
import { failureLines, select } from '../../src/site/scripts/failures/selection.ts';
import { fileInMemory } from '../../src/tables/source-file.ts';
import { jsonLines } from './tools.ts';

export const quizTree = (quiz = {}) => [{ id: 'all', children: [{ id: 'quiz', ...quiz }] }];

/** The files of a board whose releases are `{ id: { items, tree, models, ...release.json } }`. */
export function itemBoard(releases, tree = quizTree()) {
  const files = { 'board.json': { format: 1, title: 'Made up' }, 'dimensions.json': tree };
  for (const [day, [id, { items, tree: own, models, ...release }]] of Object.entries(releases).entries()) {
    files[`releases/${id}/release.json`] = { date: `2026-01-0${day + 1}`, completeItems: true, ...release };
    if (items)
      files[`releases/${id}/items/all.jsonl`] = jsonLines(
        items.map((item) => ({ dimension: 'quiz', ...item })),
      );
    if (own) files[`releases/${id}/dimensions.json`] = own;
    if (models) files[`releases/${id}/models.csv`] = models;
  }
  return files;
}

/** Publishes a board's library in memory. */
export async function published(contents) {
  const sources = Object.entries(contents).map(([name, content]) => [
    name,
    fileInMemory(
      name,
      typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
    ),
  ]);
  const problems = new Problems();
  const board = await checkBoard({ path: 'data', files: new Map(sources) }, problems);
  problems.stopOnErrors();
  const files = new Map();
  for await (const { path, content } of libraryFiles(board, {
    releases: board.releases,
    hidden: privateDimensions(board),
  }))
    files.set(path, content);
  const open = async (release) => {
    const archive = new Archive(async (file) => files.get(`items/${file}`));
    return { archive, dimensionItems: await archive.dimensionItems(release, 'quiz') };
  };
  return {
    files,
    open,
    text: () =>
      [...files].map(([path, content]) => (path.endsWith('.gz') ? gunzipSync(content) : content)).join('\n'),
    async failures(release, { model: name, ...filters } = {}) {
      const library = await open(release);
      const model = library.dimensionItems.models.find((known) => known.name === name);
      const selection = await select(library, { view: 'wrong', ...filters, model });
      let text = '';
      for await (const lines of failureLines(
        library,
        'quiz',
        selection,
        model ? [model] : library.dimensionItems.models,
      ))
        text += lines;
      return text
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
  };
}
