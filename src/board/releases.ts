import type { Settings } from '../../schemas/board.ts';
import type { DeclaredColumn } from '../../schemas/columns.ts';
import type { DimensionNode } from '../../schemas/dimensions.ts';
import { ReleaseFile } from '../../schemas/release.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import { didYouMean } from '../diagnostics/nearest.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { readDate } from '../tables/date.ts';
import type { SourceFile } from '../tables/source-file.ts';
import { readDocument } from './files/document.ts';
import { filesUnder, MISPLACED, type Folder } from './folder.ts';
import { IMAGE_FOLDER } from './images.ts';
import { correctionsOf, orderReleases, type Manifest } from './order.ts';
import { treeReader, type Tree } from './tree.ts';
import { wordingOf } from './wording.ts';

/** A release as far as it is known without reading its scores. */
export interface ReleaseInfo extends Manifest {
  /** Its folder, as messages name it. */
  path: string;
  /** The last correction of its base that comes before it. */
  baseCorrection: string | undefined;
  tree: Tree;
  /** The tree's nodes with today's wording. */
  nodes: DimensionNode[];
  /** Those of board.json. */
  columns: DeclaredColumn[] | undefined;
  /** That of the board's costs and prices. */
  currency?: string;
  scoreFiles: SourceFile[];
  itemFiles: SourceFile[];
  /** The board's pictures, which its items may name, by path inside the board. */
  images: ReadonlyMap<string, SourceFile>;
  modelFile: SourceFile | undefined;
  /** Everything of its own that is read, by path inside its folder. */
  files: ReadonlyMap<string, SourceFile>;
}

const SCORES = /^(scores\.(csv|tsv|json)|scores\/.+\.(csv|tsv|json))$/i;
const ITEMS = /^items\/.+\.jsonl(\.gz)?$/i;
const FIXED = ['release.json', 'dimensions.json', 'models.csv', 'seal.json'];
const LOOKS_LIKE_DATA = /\.(csv|tsv|jsonl?|xlsx?|ya?ml|gz)$|^(scores|items)[./]/i;

function groupFiles(folder: Folder, problems: Problems): Map<string, Map<string, SourceFile>> {
  const groups = new Map<string, Map<string, SourceFile>>();
  for (const file of MISPLACED.flatMap((name) => folder.files.get(name) ?? [])) {
    problems.warn(
      'unread-file',
      { file: file.path },
      'this file is not read',
      'Move it into releases/<id>/.',
    );
  }
  for (const [path, file] of filesUnder(folder, 'releases/')) {
    const [, id = '', ...rest] = path.normalize('NFC').split('/');
    const name = rest.join('/');
    if (SCORES.test(name) || ITEMS.test(name) || FIXED.includes(name)) {
      groups.set(id, (groups.get(id) ?? new Map<string, SourceFile>()).set(name, file));
    } else if (LOOKS_LIKE_DATA.test(name || id)) {
      const remedy = `${didYouMean(name, [...FIXED, 'scores.csv'])}Scores belong in releases/<id>/scores.csv or scores/, as CSV, TSV or JSON; \`bangdan import\` converts other files.`;
      problems.warn('unread-file', { file: file.path }, 'this file is not read', remedy);
    }
  }
  return groups;
}

function readManifest(id: string, path: string, file: SourceFile | undefined, problems: Problems): Manifest {
  const standIn = { date: '9999-12-31' };
  if (!file) {
    const remedy = 'Add it, with at least a "date" such as "2026-06-16".';
    problems.error('missing-file', { file: `${path}/release.json` }, 'this file is missing', remedy);
  }
  const document = file && readDocument(file, ReleaseFile, problems, standIn);
  const { value, placeOf } = document ?? {
    value: ReleaseFile.parse(standIn),
    placeOf: () => ({ file: `${path}/release.json` }),
  };
  const date = readDate(value.date);
  if ('fault' in date) {
    const remedy = 'Write it as year-month-day, such as "2026-06-16".';
    problems.error('bad-date', placeOf(['date']), `the date ${quote(value.date)} ${date.fault}`, remedy);
  }
  return { ...value, id, placeOf, date: 'date' in date ? date.date : value.date };
}

/** The board's releases, oldest first, less those that a reported fault makes unreadable. */
export function readReleases(
  folder: Folder,
  { columns, cost }: Settings,
  problems: Problems,
): { releases: ReleaseInfo[]; ids: string[] } {
  const groups = groupFiles(folder, problems);
  const pathOf = (id: string) => `${folder.path}/releases/${id}`;
  const manifests = [...groups].map(([id, files]) => ({
    ...readManifest(id, pathOf(id), files.get('release.json'), problems),
    ...(folder.imported?.undated && { date: '' }),
  }));
  const { ordered, unresolved } = orderReleases(manifests, problems);

  const readTree = treeReader(problems);
  const topFile = folder.files.get('dimensions.json');
  const top = topFile && readTree(topFile);
  const trees = new Map<string, Tree | undefined>();
  for (const { id, corrects } of ordered) {
    const own = groups.get(id)?.get('dimensions.json');
    trees.set(id, own ? readTree(own) : corrects === undefined ? top : trees.get(corrects));
    if (!own && !topFile && corrects === undefined) {
      const remedy = 'Add it, with a list of dimensions such as [{ "id": "overall" }].';
      problems.error(
        'missing-file',
        { file: `${folder.path}/dimensions.json` },
        'this file is missing',
        remedy,
      );
    }
  }
  const newestFirst = [top, ...[...trees.values()].reverse()].filter((tree) => tree !== undefined);
  const wording = [...new Map(newestFirst.map((tree) => [tree.nodes, tree])).values()];
  const word = wordingOf(wording);
  const worded = new Map(wording.map((tree) => [tree.nodes, word(tree.nodes)]));

  const images = new Map(filesUnder(folder, IMAGE_FOLDER));

  const releases = ordered.flatMap((manifest, index): ReleaseInfo[] => {
    const { id } = manifest;
    const [tree, files = new Map<string, SourceFile>()] = [trees.get(id), groups.get(id)];
    if (!tree || (manifest.extends !== undefined && unresolved.has(manifest.extends))) unresolved.add(id);
    if (!tree || unresolved.has(id)) return [];
    const matching = (pattern: RegExp) =>
      [...files].filter(([name]) => pattern.test(name)).map(([, file]) => file);
    const own = {
      scoreFiles: matching(SCORES),
      itemFiles: matching(ITEMS),
      images,
      modelFile: files.get('models.csv'),
      files,
    };
    const baseCorrection =
      manifest.extends && correctionsOf(ordered.slice(0, index), manifest.extends).at(-1);
    return [
      {
        ...manifest,
        ...own,
        baseCorrection,
        columns,
        currency: cost?.currency,
        path: pathOf(id),
        tree,
        nodes: worded.get(tree.nodes) ?? tree.nodes,
      },
    ];
  });
  return { releases, ids: ordered.map(({ id }) => id) };
}
