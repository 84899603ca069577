// Imports a generated Inspect log of 1 GB, in each of its two formats.
import fs from 'node:fs';
import path from 'node:path';
import { Writable } from 'node:stream';
import { TextReader, ZipWriter } from '@zip.js/zip.js';
import { CLI, cost, megabytes, remove, run } from './measure.mjs';

const SAMPLES = 4000;

const HEADER = {
  status: 'success',
  eval: { run_id: 'r', task: 'riddles', model: 'made-up/heron', dataset: { samples: SAMPLES } },
  results: {
    total_samples: SAMPLES,
    completed_samples: SAMPLES,
    scores: [{ name: 'match', scorer: 'match', metrics: { accuracy: { value: 0.75 } } }],
  },
};

/** 250 KB, nearly all of it the transcript, as in an agent's log. */
function sample(id) {
  const event = (step) => ({
    event: 'model',
    step,
    text: `Step ${step} of "riddle" ${id}. `.padEnd(2480, 'think '),
  });
  return JSON.stringify({
    id,
    epoch: 1,
    input: `Riddle ${id}?`,
    target: 'owl',
    output: { choices: [{ message: { content: `Answer ${id}: `.padEnd(2000, 'because ') } }] },
    scores: { match: { value: id % 4 === 0 ? 'I' : 'C' } },
    events: Array.from({ length: 100 }, (_, step) => event(step)),
  });
}

function writeJson(file) {
  fs.writeFileSync(file, `${JSON.stringify(HEADER).slice(0, -1)},"samples":[`);
  for (let id = 1; id <= SAMPLES; id += 1) fs.appendFileSync(file, sample(id) + (id < SAMPLES ? ',' : ']}'));
}

/** Stored, so that the archive itself has 1 GB. */
async function writeArchive(file) {
  const zip = new ZipWriter(Writable.toWeb(fs.createWriteStream(file)), { level: 0, useWebWorkers: false });
  for (let id = 1; id <= SAMPLES; id += 1)
    await zip.add(`samples/${id}_epoch_1.json`, new TextReader(sample(id)));
  await zip.add('header.json', new TextReader(JSON.stringify(HEADER)));
  await zip.close();
}

export async function* inspect(folder) {
  for (const [name, write] of Object.entries({ 'log.json': writeJson, 'log.eval': writeArchive })) {
    const [log, data] = [path.join(folder, name), path.join(folder, 'data')];
    await write(log);
    const used = run([CLI, 'import', log, '--into', data, '--release', 'v1']);
    const { completeItems } = JSON.parse(
      fs.readFileSync(path.join(data, 'releases/v1/release.json'), 'utf8'),
    );
    if (completeItems?.[0] !== 'riddles') throw new Error(`The samples of ${name} were not imported.`);
    const work = `Importing an Inspect log of ${megabytes(fs.statSync(log).size)} (${path.extname(name)})`;
    yield [work, cost(used), 'under 500 MB of memory', used.memory < 500e6];
    [log, data].forEach(remove);
  }
}
