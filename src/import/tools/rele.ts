import type { DimensionNode } from '../../../schemas/dimensions.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { decodeText } from '../../tables/decode.ts';
import { headOf } from '../../tables/line-stream.ts';
import type { SourceFile } from '../../tables/source-file.ts';
import { fileNameOf, stemOf } from '../../tables/table.ts';
import type { Format, Reading } from '../reading.ts';
import { readTableFile } from '../table-file.ts';
import { joinReadings, mergeTrees, nodesOf } from '../trees.ts';
import { sniff, someOf } from './paths.ts';
import { readOutline, readReleaseDate, statesRule, type Section } from './rele-outline.ts';

const DIMENSION_TABLE = /\|\s*【[^】|]+】准确率\s*\|/;
const DOMAIN_TABLE = /\|\s*排名\s*\|\s*大模型\s*\|\s*机构\s*\|\s*输出价格\s*\|/;

const isReadme = ({ path }: SourceFile) => /^readme\.md$/i.test(fileNameOf(path));
const folderOf = ({ path }: SourceFile) => path.slice(0, -fileNameOf(path).length);

/** The README that outlines the board, and its tables in `leaderboard/`. */
async function checkoutIn(
  files: readonly SourceFile[],
): Promise<{ readme: SourceFile; tables: SourceFile[] } | undefined> {
  for (const readme of files.filter(isReadme)) {
    if (readOutline(await headOf(readme, 1 << 20)).length === 0) continue;
    const inside = files.filter(({ path }) => path.startsWith(`${folderOf(readme)}leaderboard/`));
    const tables = await sniff(
      inside,
      /\.md$/i,
      (head) => DIMENSION_TABLE.test(head) || DOMAIN_TABLE.test(head),
    );
    if (tables.length > 0) return { readme, tables };
  }
  return undefined;
}

/** A section's table is found by its link or, since links go stale, by its title. */
function treeOf(
  section: Section,
  idsByName: ReadonlyMap<string, string>,
  metrics: ReadonlyMap<string, DimensionNode['metric']>,
): DimensionNode {
  const { title, links, todo, weight, domain } = section;
  const names = [...links, title].map((name) => name.toLowerCase());
  const table = todo ? undefined : names.map((name) => idsByName.get(name)).find((id) => id !== undefined);
  const children = section.children.map((child) => treeOf(child, idsByName, metrics));
  const id = table ?? (section.isLine ? (links[0] ?? title) : title);
  const aggregate = section.isMean ? 'mean' : table === undefined && children.length > 0 ? 'none' : undefined;
  const fields = {
    title: id === title ? undefined : title,
    status: todo ? 'todo' : undefined,
    weight,
    domain,
    aggregate,
  } as const;
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const metric = { ...metrics.get(id), min: 0, max: 100 };
  return {
    id,
    ...Object.fromEntries(given),
    ...(metrics.has(id) && { metric }),
    ...(children.length > 0 && { children }),
  };
}

interface Tables {
  readings: Reading[];
  /** Dimensions by their own name and their file's, in lower case. */
  idsByName: Map<string, string>;
  unread: string[];
}

async function readTables(tables: SourceFile[], problems: Problems): Promise<Tables> {
  const found: Tables = { readings: [], idsByName: new Map(), unread: [] };
  for (const file of tables) {
    const isOwn = DIMENSION_TABLE.test(await headOf(file, 1 << 16));
    if (!isOwn && stemOf(file.path) !== 'alldata') {
      found.unread.push(fileNameOf(file.path));
      continue;
    }
    for (const reading of await readTableFile(file, {}, false, problems)) {
      found.readings.push(reading);
      for (const { id } of nodesOf(reading.trees)) found.idsByName.set(id.toLowerCase(), id);
      if (isOwn) found.idsByName.set(stemOf(file.path).toLowerCase(), reading.trees[0]?.id ?? '');
    }
  }
  return found;
}

/** A checkout of ReLE (chinese-llm-benchmark). Without its README, the tables are read as any others. */
export const releCheckout: Format = {
  name: 'ReLE',
  async claim(files) {
    const checkout = await checkoutIn(files);
    return checkout ? files.filter(({ path }) => path.startsWith(folderOf(checkout.readme))) : [];
  },
  async read(files, _map, problems) {
    const checkout = await checkoutIn(files);
    const text = (checkout && decodeText(checkout.readme, problems)) ?? '';
    const outline = readOutline(text);
    if (checkout && statesRule(text) && !outline[0]?.isMean) {
      const message =
        'the rule of 总分 cannot be matched to the numbered headings, so the total has no weights';
      const remedy = 'Check that each domain in the rule has a heading of the same name.';
      problems.warn('unread-rule', { file: checkout.readme.path }, message, remedy);
    }
    const { readings, idsByName, unread } = await readTables(checkout?.tables ?? [], problems);
    const reading = joinReadings(readings);
    const metrics = new Map(nodesOf(reading.trees).map(({ id, metric }) => [id, metric]));
    const outlined = mergeTrees(outline.map((section) => treeOf(section, idsByName, metrics)));
    const placed = new Set(nodesOf(outlined).map(({ id }) => id));
    const others = [...metrics].filter(([id]) => !placed.has(id)).map(([id, metric]) => ({ id, metric }));
    const todo = nodesOf(outlined).filter(({ status }) => status === 'todo');
    const rest = files.length - 1 - (checkout?.tables.length ?? 0);
    const notes = [
      `The tree is the outline of ${checkout?.readme.path}, with ${todo.length} TODO dimensions.`,
      others.length > 0 ? `Not in the outline, and so beside it: ${someOf(others.map(({ id }) => id))}.` : '',
      unread.length > 0 ? `Left out ${someOf(unread)}: they are cuts of the overall table.` : '',
      rest > 0 ? `Left out ${rest} other files of the checkout.` : '',
    ];
    return {
      ...reading,
      trees: [...outlined, ...others],
      notes: [...notes.filter(Boolean), ...reading.notes],
      title: undefined,
      date: readReleaseDate(text),
      wholeTrees: true,
    };
  },
};
