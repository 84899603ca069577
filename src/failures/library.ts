import type { Board } from '../board/board.ts';
import { matchedItems } from '../board/items.ts';
import { namesIn } from '../board/load.ts';
import type { LoadedRelease } from '../board/loaded-release.ts';
import type { ReleaseInfo } from '../board/releases.ts';
import { Problems } from '../diagnostics/problems.ts';
import { byCodeUnit } from '../scoring/figure.ts';
import { lineage, outlineOf, type Dimension } from '../scoring/outline.ts';
import { isWholeRun } from '../scoring/rule.ts';
import {
  INDEX_FILE,
  LIBRARY_FOLDER,
  type Catalogue,
  type LibraryIndex,
  type QuestionList,
  type DimensionItems,
} from '../views/failure-library.ts';
import { writeAnswers, type Written } from './answers.ts';
import { emptySeries } from './clip.ts';
import { Collector, type Collected } from './collect.ts';
import { writeMisses } from './misses.ts';
import { Packer, type LibraryFile, type Writing } from './packer.ts';
import { QuestionPositions, wordingOf, writeQuestions, type Wording } from './questions.ts';
import { Spool } from './spool.ts';

/** A dimension's questions as one release, and those that extend it, word them. */
interface ReleaseItems {
  release: string;
  revision?: string;
  wording: Wording;
  list: QuestionList;
}

export interface Scope {
  /** Oldest first, with every release that one of them extends. */
  releases: readonly ReleaseInfo[];
  /** The dimensions whose text stays out. */
  hidden: ReadonlySet<string>;
  /** Default: all. */
  dimensions?: ReadonlySet<string>;
}

const keyOf = (...parts: unknown[]) => JSON.stringify(parts);

class LibraryWriter {
  #packer = new Packer();
  #registers = new Map<string, QuestionPositions>();
  /** By release, then by dimension. */
  #byRelease = new Map<string, Map<string, ReleaseItems>>();
  #written = new Map<string, Written>();
  #dimensionFiles = new Map<string, string>();

  constructor(
    readonly spool: Spool,
    readonly scope: Scope,
  ) {}

  /** Gives the name of the release's catalogue, if it has items. */
  async *write(release: LoadedRelease): AsyncGenerator<LibraryFile, string | undefined> {
    const inherited = [...(this.#byRelease.get(release.info.extends ?? '') ?? [])];
    const byRelease = new Map(
      inherited.filter(([id, { revision }]) => release.outline.byId.get(id)?.revision === revision),
    );
    this.#byRelease.set(release.id, byRelease);
    const own = await this.#collect(release);
    const catalogue: Catalogue = [];
    for (const dimension of release.outline.all) {
      const { id, title, revision } = dimension;
      const collected = own.get(id);
      own.delete(id);
      if (collected) yield* this.#writePictures(collected, release.info);
      if (collected)
        byRelease.set(id, {
          release: release.id,
          revision,
          ...(yield* this.#writeOwn(release.id, id, collected, byRelease.get(id))),
        });
      const releaseItems = byRelease.get(id);
      if (!releaseItems || !release.tallies.get(id)?.size) continue;
      const above = lineage(dimension)
        .slice(0, -1)
        .map((step) => ({ id: step.id, title: step.title }));
      const dimensionItems = yield* this.#writeShelf(release, dimension, releaseItems);
      catalogue.push({ id, title, above, private: this.scope.hidden.has(id), dimensionItems });
    }
    return catalogue.length > 0 ? yield* this.#packer.file(JSON.stringify(catalogue)) : undefined;
  }

  async #collect(release: LoadedRelease): Promise<Map<string, Collected>> {
    const problems = new Problems();
    const collector = new Collector(this.spool, this.scope.hidden);
    for await (const records of matchedItems(release.info.itemFiles, namesIn(release, problems), problems)) {
      for (const record of records)
        if (this.scope.dimensions?.has(record.dimension) ?? true) collector.add(record);
    }
    problems.stopOnErrors();
    return collector.dimensions;
  }

  /** A private dimension has collected none. */
  *#writePictures({ pictures }: Collected, { images }: ReleaseInfo): Writing<void> {
    for (const own of pictures.filter((one) => one !== undefined)) {
      const files = [];
      for (const image of own[0].flatMap((name) => images.get(name) ?? []))
        files.push(yield* this.#packer.picture(image.bytes()));
      own[0] = files;
    }
  }

  *#writeOwn(
    release: string,
    id: string,
    own: Collected,
    base?: ReleaseItems,
  ): Writing<Pick<ReleaseItems, 'wording' | 'list'>> {
    const register = this.#registers.get(id) ?? new QuestionPositions();
    this.#registers.set(id, register);
    const positions = register.enter(own);
    const wording = wordingOf(own, positions, register.ids.length, base?.wording);
    const list: QuestionList = this.scope.hidden.has(id)
      ? { questions: emptySeries(), rests: emptySeries(), tags: [] }
      : yield* writeQuestions(wording, register, this.spool, this.#packer);
    const clusterOf = (number: number) => {
      const name = own.clusters[number];
      return name === undefined ? undefined : register.clusterOf(name);
    };
    for (const [model, records] of [...own.models].sort(([a], [b]) => byCodeUnit(a, b))) {
      this.#written.set(
        keyOf(release, id, model),
        yield* writeAnswers(records, { positions, clusterOf }, this.spool, this.#packer),
      );
    }
    return { wording, list };
  }

  *#writeShelf(release: LoadedRelease, dimension: Dimension, releaseItems: ReleaseItems): Writing<string> {
    const { id } = dimension;
    const cells = [...(release.tallies.get(id) ?? [])]
      .sort(([a], [b]) => byCodeUnit(a, b))
      .map(([name, tally]) => [name, { ...tally, complete: isWholeRun(release, dimension, name) }] as const);
    const key = keyOf(
      id,
      releaseItems.release,
      cells.map(([name, { origin, complete }]) => [name, origin, complete]),
    );
    const known = this.#dimensionFiles.get(key);
    if (known) return known;
    const models = cells.map(([name, { origin, questions, complete, binary }]) => {
      const written = this.#written.get(keyOf(origin.release, id, origin.model));
      if (!written) throw new Error(`The items of ${name} on ${id} were not written.`);
      return { written, model: { name, questions, complete, binary, ...written.answers } };
    });
    const misses = yield* writeMisses(
      models.map(({ written }) => written),
      releaseItems.wording.expectedPrints,
      this.#packer,
    );
    yield* this.#packer.finish();
    const dimensionItems: DimensionItems = {
      private: this.scope.hidden.has(id),
      size: models.reduce((sum, { written }) => sum + written.size, 0),
      models: models.map(({ model }) => model),
      ...releaseItems.list,
      ...misses,
    };
    const name = yield* this.#packer.file(JSON.stringify(dimensionItems));
    this.#dimensionFiles.set(key, name);
    return name;
  }
}

/** Whether the site has a failure library. Every page's navigation depends on it, so it reads no items. */
export function hasFailures(board: Board): boolean {
  return board.releases.some(({ itemFiles }) => itemFiles.length > 0);
}

/** Private in one release is private in all: releases share their questions, and a sealed one has an old tree. */
export function privateDimensions(board: Board): Set<string> {
  const dimensions = board.releases.flatMap(({ nodes }) => outlineOf(nodes).all);
  return new Set(dimensions.flatMap((dimension) => (dimension.private ? dimension.id : [])));
}

/** The files of a checked board's failure library. */
export async function* libraryFiles(board: Board, scope: Scope): AsyncGenerator<LibraryFile> {
  if (scope.releases.every(({ itemFiles }) => itemFiles.length === 0)) return;
  const spool = new Spool();
  try {
    const writer = new LibraryWriter(spool, scope);
    const index: LibraryIndex = [];
    for (const info of scope.releases)
      index.push({ id: info.id, catalogue: yield* writer.write(await board.load(info)) });
    yield { path: LIBRARY_FOLDER + INDEX_FILE, content: Buffer.from(JSON.stringify(index)) };
  } finally {
    spool.close();
  }
}
