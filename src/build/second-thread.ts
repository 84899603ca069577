import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parentPort, Worker, workerData, type MessagePort } from 'node:worker_threads';
import { openBoard } from '../board/board.ts';
import type { Folder } from '../board/folder.ts';
import { Problems } from '../diagnostics/problems.ts';
import { coverageOf } from '../scoring/coverage.ts';
import { readFolder } from '../store/disk.ts';
import type { Address } from './address.ts';
import { boardOutputs } from './board-outputs.ts';
import { releaseKeys } from './cache-keys.ts';
import { FolderSink } from './folder-sink.ts';
import { loadGenerator } from './generator.ts';
import type { Output } from './output.ts';
import type { OwnRenderer } from './own-renderer.ts';
import { siteOf, type Site } from './site.ts';
import type { Summary } from './summary.ts';
import { historyFrom, loadLatest } from './write-site.ts';

// On a large board a second thread reads the data too, and then both take dimension and model pages from one
// list. Whatever it fails to write the first thread writes, so it can change only how long a build takes.

const ROLE = 'bangdan-pages';
/** Pages that a thread takes at a time; a page's languages share their work. */
const BATCH = 12;
/** Fewer bytes of scores are done before a thread has started, and more of items are too dear to read twice. */
const [LEAST_SCORES, MOST_ITEMS] = [200_000, 20_000_000];

interface Task {
  role: typeof ROLE;
  source: string;
  folder: string;
  /** The number of batches taken. */
  taken: Int32Array;
}

interface Instructions extends Address {
  key: string;
  own?: OwnRenderer;
  summaries: Summary[];
}

function isShared({ path: name }: Output): boolean {
  return /^([^/]+\/)?[dm]\/[^/]+\/index\.html$/.test(name);
}

/** The shared pages that fall to this thread. Both threads go through the same list. */
function* claimed(pages: Iterable<Output>, taken: Int32Array): Generator<Output> {
  let [index, batch] = [0, -1];
  for (const page of pages) {
    if (!isShared(page)) continue;
    const here = Math.floor(index++ / BATCH);
    if (batch < here) batch = Atomics.add(taken, 0, 1);
    if (batch === here) yield page;
  }
}

export function wantsSecondThread({ files }: Folder): boolean {
  const bytesOf = (pattern: RegExp) =>
    [...files].reduce((sum, [name, { size }]) => sum + (pattern.test(name) ? size : 0), 0);
  return (
    process.env.BANGDAN_THREADS !== '1' &&
    os.availableParallelism() > 1 &&
    Math.min(os.totalmem(), process.constrainedMemory() || Infinity) > 3e9 &&
    bytesOf(/^releases\/[^/]+\/scores/) > LEAST_SCORES &&
    bytesOf(/^releases\/[^/]+\/items\//) < MOST_ITEMS
  );
}

export class SecondThread {
  readonly #task: Task;
  readonly #worker: Worker;
  /** The sizes of the files that it wrote; none if it failed. */
  readonly #written: Promise<Map<string, number> | undefined>;

  /** `source` is a data folder, and `folder` the site that is being written. */
  constructor(source: string, folder: string) {
    this.#task = { role: ROLE, source, folder, taken: new Int32Array(new SharedArrayBuffer(4)) };
    const resourceLimits = { maxYoungGenerationSizeMb: 96 };
    this.#worker = new Worker(new URL(import.meta.url), { workerData: this.#task, resourceLimits });
    this.#written = new Promise((resolve) => {
      this.#worker.on('message', resolve).on('exit', () => resolve(undefined));
      this.#worker.on('error', (error) => process.env.BANGDAN_DEBUG && console.error(error));
    });
  }

  instruct({ base, origin, generator }: Site, key: string, summaries: Summary[]): void {
    this.#worker.postMessage({
      base,
      origin,
      key,
      own: generator.own,
      summaries,
    } satisfies Instructions);
  }

  /** Writes the outputs, but for the pages that the thread takes. */
  async write(outputs: () => Iterable<Output>, sink: FolderSink): Promise<void> {
    const { folder, taken } = this.#task;
    const own = [...outputs()].filter((output) => !isShared(output));
    await sink.write(own);
    await sink.write(claimed(outputs(), taken));
    const lacks = ({ path: name }: Output) => !sink.sizes.has(name);
    if (![...outputs()].some(lacks)) return;
    for (const [name, size] of (await this.#written) ?? []) sink.sizes.set(name, size);
    for (const output of outputs()) {
      if (!lacks(output)) continue;
      fs.rmSync(path.join(folder, output.path), { force: true });
      await sink.write([output]);
    }
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
  }
}

async function work({ source, folder, taken }: Task, port: MessagePort): Promise<void> {
  const instructed = once(port, 'message');
  const board = openBoard(readFolder(source), new Problems());
  const latest = await loadLatest(board);
  coverageOf(latest.release);
  const { base, origin, key, own, summaries }: Instructions = (await instructed)[0];
  const site = siteOf(board, { base, origin }, await loadGenerator(own));
  if ((await releaseKeys(site)).get(board.info()) !== key) throw new Error('The data has changed');
  const sink = new FolderSink(folder);
  await sink.write(claimed(boardOutputs(site, await historyFrom(site, summaries)), taken));
  port.postMessage(sink.sizes);
}

if (parentPort && workerData?.role === ROLE) void work(workerData, parentPort);
