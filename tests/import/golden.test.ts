import fs from 'node:fs';
import { group } from 'd3-array';
import { expect, test } from 'vitest';
import { nodesOf } from '../../src/import/trees.ts';
import { FOLDER, look } from '../support/guesses.ts';

// It shows what a change to the guessing does to other files. The right values are in evidence.test.ts.
test('every sample table is read as its golden file says', async () => {
  const lines = [];
  for (const name of fs.readdirSync(FOLDER).sort()) {
    const { scores, trees, said, leftOut = [] } = await look(name);
    const byDimension = group(scores, ({ dimension }) => dimension);
    lines.push(
      name,
      ...nodesOf(trees).map(({ id, metric, children = [] }) => {
        const figures = (byDimension.get(id) ?? []).map(({ model, score }) => `${model} ${score}`);
        const parts = children.length > 0 ? ` over ${children.map((child) => child.id).join(', ')}` : '';
        return `  ${id} (${metric?.better ?? 'folder'}${parts}): ${figures.join('; ')}`.trimEnd();
      }),
      ...leftOut.map((column) => `  left out: ${column}`),
      ...said.map(({ severity, code }) => `  ${severity}: ${code}`),
    );
  }
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../fixtures/guessed.golden.txt');
});
