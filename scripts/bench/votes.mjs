// Imports a million made-up votes on 200 models in ten categories, in each syntax.
import fs from 'node:fs';
import path from 'node:path';
import { CLI, cost, megabytes, remove, run } from './measure.mjs';

const [VOTES, MODELS, CATEGORIES] = [1_000_000, 200, 10];

function draw() {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const below = (limit) => Math.floor(random() * limit);
  return Array.from({ length: VOTES }, () => {
    const a = below(MODELS);
    const b = (a + 1 + below(MODELS - 1)) % MODELS;
    const chance = 1 / (1 + 10 ** ((2 * (b - a)) / 400));
    const winner = random() < 0.2 ? 'tie' : random() < chance ? 'model_a' : 'model_b';
    return {
      model_a: `made-up-${a}`,
      model_b: `made-up-${b}`,
      winner,
      category: `topic-${below(CATEGORIES)}`,
    };
  });
}

const WRITERS = {
  'votes.csv': (all) => [Object.keys(all[0]), ...all.map(Object.values)].join('\n'),
  'votes.jsonl': (all) => all.map((vote) => JSON.stringify(vote)).join('\n'),
  'votes.json': (all) => JSON.stringify(all, null, 1),
};

export function* votes(folder) {
  for (const [name, write] of Object.entries(WRITERS)) {
    const [file, data] = [path.join(folder, name), path.join(folder, 'data')];
    fs.writeFileSync(file, write(draw()));
    const used = run([CLI, 'import', file, '--into', data, '--release', 'v1']);
    const rows = fs.readFileSync(path.join(data, 'releases/v1/scores.csv'), 'utf8').trim().split('\n');
    if (rows.length - 1 !== MODELS * (CATEGORIES + 1)) throw new Error(`${name} did not rate every model.`);
    const work = `Rating a million votes on 200 models (${path.extname(name)}, ${megabytes(fs.statSync(file).size)})`;
    yield [work, cost(used), 'under 20 s and 500 MB', used.wall < 20 && used.memory < 500e6];
    [file, data].forEach(remove);
  }
}
