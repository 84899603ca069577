import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { checkBoard } from '../../src/board/check.ts';
import { Problems } from '../../src/diagnostics/problems.ts';
import { questionAt } from '../../src/site/scripts/failures/cases.ts';
import { readFolder } from '../../src/store/disk.ts';
import { importFiles } from '../../src/store/import.ts';
import { readFiles, scratch } from '../support/files.ts';
import { itemBoard, published, quizTree } from '../support/library.ts';
import { jsonLines, png } from '../support/tools.ts';

const item = (more) => ({ model: 'Heron', item: 1, correct: false, ...more });
const pictured = (image, tree) => ({
  ...itemBoard(
    {
      v1: { items: [item({ image, alt: 'An owl' })] },
      v2: { extends: 'v1', items: [item({ model: 'Newt' })] },
    },
    tree,
  ),
  'images/owl.png': png('owl'),
  'images/unused.png': png('unused'),
});
const picturesIn = ({ files }) => [...files].filter(([name]) => name.endsWith('.png'));

it('publishes the pictures that items name, once, and a later release inherits them', async () => {
  const library = await published(pictured('images/owl.png'));
  const [[file], alt] = (await questionAt(await library.open('v2'), 0))[5];
  expect([picturesIn(library), alt]).toEqual([[[`items/${file}`, png('owl')]], 'An owl']);
});

it('publishes neither the pictures of a private dimension nor their descriptions', async () => {
  const library = await published(pictured('images/owl.png', quizTree({ private: true })));
  expect(picturesIn(library)).toEqual([]);
  expect(library.text()).not.toMatch(/owl/i);
});

it.each([
  ['images/none.png', 'has no image'],
  ['../outside.png', 'has no image'],
  ['images/../../outside.png', 'has no image'],
  ['images/link.png', 'has no image'],
  ['images/folder/outside.png', 'has no image'],
  ['https://example.com/owl.png', 'has no image'],
  ['board.json', 'has no image'],
  ['images/drawing.png', 'is not a PNG'],
])('refuses the image %s at its line', async (image, why) => {
  const files = { ...pictured(image), 'images/drawing.png': '<svg></svg>' };
  const root = scratch({
    'outside.png': png(),
    'away/outside.png': png(),
    ...Object.fromEntries(Object.entries(files).map(([name, content]) => [`data/${name}`, content])),
  });
  fs.symlinkSync(path.join(root, 'outside.png'), path.join(root, 'data/images/link.png'));
  fs.symlinkSync(path.join(root, 'away'), path.join(root, 'data/images/folder'));
  const problems = new Problems();
  await checkBoard(readFolder(path.join(root, 'data')), problems);
  expect(problems.list.filter(({ severity }) => severity === 'error')).toMatchObject([
    { code: 'image', place: { line: 1 }, message: expect.stringContaining(why) },
  ]);
});

it('copies the pictures that imported items name, and no others', async () => {
  const root = scratch({
    'run/items.jsonl': jsonLines(
      ['Heron', 'Newt'].map((model) => item({ model, dimension: 'quiz', image: 'pics/owl.png' })),
    ),
    'run/pics/owl.png': png('owl'),
    'run/pics/unused.png': png('unused'),
    'map.json': { completeItems: true },
  });
  const [into, map] = [path.join(root, 'data'), path.join(root, 'map.json')];
  await importFiles([path.join(root, 'run')], { into, release: 'v1', map });
  expect(Object.values(readFiles(path.join(into, 'images')))).toEqual([png('owl')]);
});
