import * as z from 'zod';
import type { DeclaredColumn } from '../../../schemas/columns.ts';
import type { DimensionNode } from '../../../schemas/dimensions.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import { Problems } from '../../diagnostics/problems.ts';
import { dateInName } from '../../tables/date.ts';
import { readDelimited } from '../../tables/delimited.ts';
import { readJson } from '../../tables/json.ts';
import { headOf } from '../../tables/line-stream.ts';
import { exact, readFigure } from '../../tables/number.ts';
import type { SourceFile } from '../../tables/source-file.ts';
import { extensionOf, fileNameOf } from '../../tables/table.ts';
import type { Format, Reading } from '../reading.ts';
import { framesOf } from '../suggest/frame.ts';
import { completeAndRead } from '../suggest/index.ts';
import { suggestLayout } from '../suggest/layout.ts';
import { someOf } from './paths.ts';

const Categories = z.record(z.string(), z.array(z.string()).min(1));
type Categories = z.infer<typeof Categories>;

interface Parts {
  categories: { file: SourceFile; tasks: Categories }[];
  tables: SourceFile[];
  costs: SourceFile[];
}

/** A category file lists task columns by category; a table has those columns; a cost file has `nq_` ones too. */
async function partsOf(files: readonly SourceFile[]): Promise<Parts> {
  const small = files.filter(({ path, size }) => extensionOf(path) === 'json' && size < 20_000);
  const listed = small.flatMap((file) => {
    const tasks = Categories.safeParse(readJson(file, new Problems())?.value).data;
    return tasks ? [{ file, tasks }] : [];
  });
  const parts: Parts = { categories: [], tables: [], costs: [] };
  for (const file of files.filter(({ path }) => extensionOf(path) === 'csv')) {
    const header = ((await headOf(file, 1 << 14)).split(/[\r\n]/)[0] ?? '')
      .replace(/["\ufeff]/g, '')
      .split(/ ?[,;\t] ?/);
    const fitting = listed.filter(({ tasks }) => {
      const all = Object.values(tasks).flat();
      return all.filter((task) => header.includes(task)).length * 2 > all.length;
    });
    if (header.some((name) => header.includes(`nq_${name}`))) parts.costs.push(file);
    else if (fitting.length > 0 && header.includes('model')) parts.tables.push(file);
    parts.categories = [...new Set([...parts.categories, ...fitting])];
  }
  return parts;
}

const IN_CHINESE = new Map(
  Object.entries({
    Reasoning: '推理',
    Coding: '编程',
    'Agentic Coding': '智能体编程',
    Mathematics: '数学',
    'Data Analysis': '数据分析',
    Language: '语言',
    IF: '指令遵循',
  }),
);

function titleOf(category: string): Pick<DimensionNode, 'title'> {
  const chinese = IN_CHINESE.get(category);
  return chinese ? { title: { en: category, 'zh-CN': chinese } } : {};
}

/** The publisher's rule: a category is the mean of the tasks that were run, and the total needs every category. */
function treeOf(categories: Categories): DimensionNode {
  const tasks = new Set(Object.values(categories).flat());
  return {
    id: 'overall',
    title: { en: 'Global average', 'zh-CN': '总平均分' },
    aggregate: 'mean',
    metric: { min: 0, max: 100, decimals: 2 },
    children: Object.entries(categories).map(([name, members]) => ({
      id: tasks.has(name) ? `${name} average` : name,
      ...titleOf(name),
      aggregate: 'mean',
      missing: 'skip',
      children: members.map((id) => ({ id })),
    })),
  };
}

const numberColumn = (id: string, en: string, zh: string): DeclaredColumn => ({
  id,
  title: { en, 'zh-CN': zh },
  type: 'number',
});

/** What the cost file says of a model as a whole, by its header. */
const FACTS = Object.entries({
  input_price_per_million: numberColumn(
    'input-price',
    '$ per million input tokens',
    '每百万输入 token（美元）',
  ),
  avg_input_tokens: numberColumn('input-tokens', 'Mean input tokens', '平均输入 token'),
  cost_per_successful_task: numberColumn('success-cost', '$ per successful task', '每答对一题（美元）'),
});

/** Under a task's name the cost file has its total in dollars; `nq_` and `out_` are its questions and mean tokens. */
function addCosts(reading: Reading, file: SourceFile, problems: Problems): void {
  const [header, ...rows] = readDelimited(file, problems)?.rows ?? [];
  const names = header?.cells ?? [];
  const whole = rows.filter(({ cells }) => cells.length === names.length);
  const byModel = new Map(whole.map(({ cells }) => [cells[names.indexOf('model')], cells]));
  const amountOf = (model: string, header: string) => {
    const figure = readFigure(byModel.get(model)?.[names.indexOf(header)] ?? '');
    return typeof figure === 'string' || figure.value < 0 ? undefined : figure.value;
  };
  for (const row of reading.scores) {
    const [dollars, n, tokens] = ['', 'nq_', 'out_'].map((prefix) =>
      amountOf(row.model, prefix + row.dimension),
    );
    if (tokens !== undefined) row.tokens = tokens;
    if (!n || !Number.isInteger(n)) continue;
    row.n = n;
    if (dollars !== undefined) row.cost = exact((dollars / n) * 1000);
  }
  for (const name of new Set(reading.scores.map(({ model }) => model))) {
    const facts = FACTS.flatMap(([header, { id }]) => {
      const value = amountOf(name, header);
      return value === undefined ? [] : [[`x-${id}`, String(value)] as const];
    });
    const price = amountOf(name, 'output_price_per_million');
    if (byModel.has(name))
      reading.models.push({ name, price, extra: Object.fromEntries(facts), place: { file: file.path } });
  }
  reading.columns = FACTS.flatMap(([header, column]) => (names.includes(header) ? column : []));
  reading.cost = {
    currency: 'USD',
    unit: { en: '1,000 questions', 'zh-CN': '千题' },
    calls: 1000,
    priceUnit: { en: 'million output tokens', 'zh-CN': '百万输出 token' },
  };
  reading.notes.push(`Took each task’s questions, tokens and dollars for 1,000 questions from ${file.path}.`);
}

export const liveBench: Format = {
  name: 'LiveBench',
  companionsOf: (name) =>
    /^table_.*\.csv$/i.test(name) ? [name.replace(/^table(.*)\.csv$/i, 'categories$1.json')] : [],
  async claim(files) {
    const { categories, tables, costs } = await partsOf(files);
    return [...categories.map(({ file }) => file), ...tables, ...costs];
  },
  async read(files, map, problems) {
    const nothing: Reading = { scores: [], models: [], trees: [], items: [], notes: [] };
    const { categories, tables, costs } = await partsOf(files);
    const [table, second] = tables;
    if (!table) {
      const message = 'this is a LiveBench cost file: its task columns hold dollars, not scores';
      problems.error(
        'not-scores',
        { file: files[0]?.path ?? '' },
        message,
        'Import it together with the release’s table_….csv and categories_….json.',
      );
      return nothing;
    }
    const date = dateInName(fileNameOf(table.path));
    const ofThisDate = <T>(all: T[], fileOf: (one: T) => SourceFile) =>
      all.filter((one) => all.length === 1 || dateInName(fileNameOf(fileOf(one).path)) === date);
    const [rules, rival] = ofThisDate(categories, ({ file }) => file);
    if (second || !rules || rival) {
      const message = `these are several LiveBench releases: ${someOf((second ? tables : categories.map(({ file }) => file)).map(({ path }) => path))}`;
      problems.error(
        'several-releases',
        { file: table.path },
        message,
        'Import one table_….csv with its categories_….json for each --release.',
      );
      return nothing;
    }
    const rows = readDelimited(table, problems, map.encoding);
    const [frame] = rows ? framesOf(rows) : [];
    if (!frame) return nothing;
    const tasks = Object.values(rules.tasks).flat();
    const options = {
      ...map,
      columns: { ...Object.fromEntries(tasks.map((task) => [task, 'score'] as const)), ...map.columns },
    };
    const reading = completeAndRead(
      suggestLayout(frame, { options: { better: 'higher', ...options } }, problems),
      problems,
    );
    const others = [...new Set(reading.scores.map(({ dimension }) => dimension))].filter(
      (id) => !tasks.includes(id),
    );
    if (others.length > 0) reading.notes.push(`Left out ${others.map(quote).join(', ')}: in no category.`);
    reading.scores = reading.scores.filter(({ dimension }) => !others.includes(dimension));
    reading.notes.push(
      `Categories from ${rules.file.path}: each is the mean of the tasks that were run, and the total is their mean.`,
    );
    for (const file of ofThisDate(costs, (one) => one)) addCosts(reading, file, problems);
    return { ...reading, trees: [treeOf(rules.tasks)], unscaled: [], date, wholeTrees: true };
  },
};
