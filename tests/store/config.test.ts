import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { bangdan, exported, succeed } from '../support/cli.ts';
import { scratch, writeFiles } from '../support/files.ts';
import { project } from '../support/project.ts';

const CONFIG = 'bangdan.config.mjs';

/** Reads lines of `model dimension score`. `score` is the code that gives the last. */
const reading = (score = 'Number(score)') => `export default { readers: [{
  name: 'runs',
  claim: (files) => files.filter(({ path }) => path.endsWith('.runs')),
  read: ([file]) => ({ scores: new TextDecoder().decode(file.bytes()).trim().split('\\n').map((text, at) => {
    const [model, dimension, score] = text.split(' ');
    return { model, dimension, score: ${score}, place: { file: file.path, line: at + 1 } };
  }) }),
}] };`;

const RUNS = 'Almond maths 61.5\nCashew maths 70\n';
const importing = (cwd) => bangdan(['import', 'a.runs', '--into', 'data', '--release', 'v1'], { cwd });

it('imports by the reader beside the data folder, wherever the command is run, and asks for the direction', () => {
  const folder = scratch({ [`board/${CONFIG}`]: reading(), 'a.runs': RUNS });
  const { stderr } = succeed(['import', 'a.runs', '--into', 'board/data', '--release', 'v1'], {
    cwd: folder,
  });
  expect(stderr).toMatch(/a\.runs:2: warning \[unconfirmed\].*"Cashew" leads/);
  expect(exported(path.join(folder, 'board/data'), '--dimension', 'maths')).toMatchObject([
    { model: 'Cashew', score: 70, rank: 1 },
    { model: 'Almond', score: 61.5, rank: 2 },
  ]);
});

it.each([
  ['a score that is no number', reading('score'), /^a\.runs:1: "score" is "61\.5"\. It must be a number/],
  [
    'a reader that throws',
    reading('nothing'),
    /^bangdan\.config\.mjs:6: the reader "runs" failed: ReferenceError/,
  ],
  [
    'a reader that lacks a function',
    'export default {\nreaders: [{ name: "x" }] }',
    /:2: .*"claim" and "read"/,
  ],
  ['a syntax error', '\nexport default {\n  readers: [,,}\n', /^bangdan\.config\.mjs:3: SyntaxError/],
  ['no default export', 'export const readers = [];', /no default export/],
  [
    'a misspelt component',
    'export default { components: {\n  Foter: "a.astro" } }',
    /:2: unknown key "Foter".*"Footer"/,
  ],
])('names the place of %s, and writes nothing', (_, config, message) => {
  const folder = scratch({ [CONFIG]: config, 'a.runs': RUNS });
  expect(importing(folder)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(fs.existsSync(path.join(folder, 'data'))).toBe(false);
});

const TELLING = `import fs from 'node:fs'; fs.writeFileSync(new URL('ran', import.meta.url), ''); export default {};`;
const ran = (folder) => fs.existsSync(path.join(folder, 'ran'));

it('never runs the config of the copy that review compares with', () => {
  const [own, copy] = [
    project(),
    writeFiles(project(), { [CONFIG]: TELLING, 'loose.csv': 'model,maths\nA,1\nB,2\n' }),
  ];
  for (const earlier of ['data', 'loose.csv'])
    succeed(['review', earlier, '--data', path.join(own, 'data')], { cwd: copy });
  succeed(['check', 'loose.csv', '--no-config'], { cwd: copy });
  succeed(['check', path.join(copy, 'loose.csv')], { cwd: own });
  expect(ran(copy)).toBe(false);
  succeed(['check', 'loose.csv'], { cwd: copy });
  expect(ran(copy)).toBe(true);
});

it.each([
  ['a file that is missing', '{ components: {\nFooter: "no.astro" } }', /:2: there is no file "no\.astro"/],
  [
    'a page name that is taken',
    '{ pages: [\n{ name: "models", file: "a.astro" }] }',
    /:2: .* already has a page named "models"/,
  ],
])('refuses to build with %s', (_, config, message) => {
  const cwd = writeFiles(project(), { [CONFIG]: `export default ${config}`, 'a.astro': '' });
  expect(bangdan(['build'], { cwd })).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});
