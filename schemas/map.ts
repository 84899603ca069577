import * as z from 'zod';
import { ColumnType } from './columns.ts';
import { ToolOptions } from './map-tools.ts';
import { DETAILS } from './scores.ts';
import { Name } from './text.ts';

export const MODEL_FACTS = [
  'organization',
  'access',
  'parameters',
  'reasoning',
  'price',
  'ranked',
  'url',
  'released',
  'base',
] as const;

export const Role = z.enum([
  'model',
  'variant',
  'dimension',
  'score',
  'total',
  ...DETAILS,
  'interval',
  'selfReported',
  'rank',
  ...MODEL_FACTS,
  'filter',
  ...ColumnType.options,
  'ignore',
]);
export type Role = z.infer<typeof Role>;

const PlusMinus = z.enum(['stderr', 'interval', 'ignore']).describe('What follows ± in a cell.');

export const ColumnEntry = z.strictObject({
  role: Role.optional().describe('Default: score.'),
  dimension: Name.optional().describe('The name under which a score column is read.'),
  of: Name.optional().describe('The score column that this belongs to; with `*`, every one that fits.'),
  id: Name.optional().describe('Of the board’s column that a text, number, date, link, flag or tags go to.'),
  unit: Name.optional().describe('The unit of its bare numbers, such as "ms", "b" or "usd".'),
  per: z.int().min(1).optional().describe('How many questions a cost pays for.'),
  level: z.int().optional().describe('Among several dimension columns, 1 is the outermost.'),
  yes: z.enum(['open', 'commercial']).optional().describe('What "yes" means in a column of access.'),
  plusMinus: PlusMinus.optional(),
});
export type ColumnEntry = z.infer<typeof ColumnEntry>;

export const Derivation = z.strictObject({
  from: Name.optional().describe('The column that it is made from. Default: itself.'),
  text: Name.optional().describe(
    'Instead of "from": text with columns in braces, such as "{agent} + {llm}".',
  ),
  pick: Name.optional().describe('Keeps what `*` stands for in the members of a list, such as "Model: *".'),
  first: z.boolean().optional().describe('Keeps only the first that is picked.'),
  values: z.record(z.string(), z.string()).optional().describe('What to read instead of each text.'),
});
export type Derivation = z.infer<typeof Derivation>;

export const NestedItems = z.strictObject({
  from: Name.describe('The key of a record under which its per-question results are.'),
  of: Name.optional().describe('The score column that they belong to, where there are several.'),
  item: Name.optional().describe('The field with a question’s id. Default: its key.'),
  correct: Name.optional().describe('The field with the verdict.'),
  score: Name.optional(),
  question: Name.optional(),
  expected: Name.optional(),
  answer: Name.optional(),
  complete: z.boolean().optional().describe('They are the whole run, and must give the score.'),
});
export type NestedItems = z.infer<typeof NestedItems>;

export const Basis = z.strictObject({
  from: z.enum(['map', 'board', 'file', 'structure', 'default']),
  why: z.string().optional(),
});
export type Basis = z.infer<typeof Basis>;

const Scale = z.number().positive().describe('Multiplies the scores: 100 for shares, 1 to keep them.');
const Better = z.enum(['higher', 'lower']);
const TableChoice = z
  .union([z.int().min(1), Name])
  .describe('Its number in the file, or part of its heading.');

/** How one table is read. In a key or a list of names, `*` stands for any text. */
export const TableOptions = z.strictObject({
  table: TableChoice.optional(),
  header: z.int().min(1).optional().describe('The line of the header.'),
  decimal: z.enum(['point', 'comma']).optional(),
  modelsIn: z.enum(['rows', 'columns']).optional(),
  columns: z
    .record(z.string(), z.union([Role, ColumnEntry]))
    .optional()
    .describe('By header, or by position such as "#3".'),
  derive: z
    .record(z.string(), Derivation)
    .optional()
    .describe('Columns to add or rewrite before the table is read.'),
  split: z
    .record(z.string(), z.array(Name))
    .optional()
    .describe('For a column of cells such as "81.2/60.1": a header for each figure.'),
  mergedCells: z
    .enum(['each', 'ignore'])
    .optional()
    .describe('Whether a figure merged across columns is a score in each.'),
  outline: z
    .record(z.string(), z.array(Name).min(1))
    .optional()
    .describe('For the table’s name of a dimension: the ids of its groups, then its own.'),
  measures: z
    .record(z.string(), z.union([Name, z.strictObject({ name: Name.optional(), better: Better.optional() })]))
    .optional()
    .describe('The board’s measure for each of the table’s, such as "pass_1". The first is the default.'),
  track: z.boolean().optional().describe('The table’s outermost dimensions are tracks.'),
  items: NestedItems.optional(),
  total: z
    .union([Name, z.literal(false)])
    .optional()
    .describe('The dimension that the others are parts of.'),
  where: z
    .record(z.string(), z.union([z.string(), z.array(z.string())]))
    .optional()
    .describe('Keeps the rows that have these values in these columns.'),
  missing: z.array(z.string()).optional().describe('Further texts that mean "no score".'),
  plusMinus: PlusMinus.optional(),
  model: Name.optional().describe(
    'Whose scores these are, where no column says. May hold {file} and {table}.',
  ),
  dimension: Name.optional().describe('The name of the only score column. May hold {file} and {table}.'),
  prefix: Name.optional().describe('Put before every dimension’s name. May hold {file} and {table}.'),
  scale: Scale.optional(),
  better: Better.optional(),
  models: z
    .record(z.string(), z.union([Name, z.strictObject({ name: Name.optional(), scale: Scale.optional() })]))
    .optional()
    .describe('The board’s name for each of the file’s.'),
  dimensions: z
    .record(
      z.string(),
      z.union([
        Name,
        z.strictObject({ name: Name.optional(), scale: Scale.optional(), better: Better.optional() }),
      ]),
    )
    .optional(),
  dropModels: z.array(Name).optional(),
  dropDimensions: z.array(Name).optional(),
  unranked: z.array(Name).optional().describe('Baselines: shown, and given no rank.'),
  ranked: z
    .array(Name)
    .optional()
    .describe('Rows that are models, though named like a baseline or a summary.'),
  duplicates: z.enum(['first', 'last']).optional().describe('Which of two differing figures is kept.'),
  numberRepeats: z.boolean().optional().describe('Keeps every row of a repeated name, as "Name (2)".'),
});
export type TableOptions = z.infer<typeof TableOptions>;

/** One way to settle a doubt about a table. */
export const Answer = z.strictObject({
  when: z.string().describe('Completes "If …".'),
  entries: TableOptions,
});
export type Answer = z.infer<typeof Answer>;

export const Question = z.strictObject({
  code: z.string(),
  message: z.string(),
  answers: z.array(Answer).min(1),
});
export type Question = z.infer<typeof Question>;

/** A table's complete map. Its further entries explain it, and change no reading. */
export const TableMap = TableOptions.extend({
  basis: z.record(z.string(), Basis).optional().describe('Why each choice was made.'),
  unconfirmed: z.array(Question).optional().describe('The choices that were in doubt.'),
  source: z
    .strictObject({ file: z.string(), title: z.string().optional(), headers: z.array(z.string()) })
    .optional()
    .describe('The table that an import recorded this map for.'),
});
export type TableMap = z.infer<typeof TableMap>;

export const FileOptions = z.strictObject({
  ...TableMap.shape,
  ...ToolOptions.shape,
  encoding: Name.optional().describe('Such as "big5", where it is not detected.'),
  tables: z
    .union([z.literal('all'), z.array(z.union([TableChoice, TableMap]))])
    .optional()
    .describe('Reads several tables of one file, each with entries of its own.'),
  skip: z.boolean().optional().describe('Leaves the file out.'),
  wins: z.boolean().optional().describe('Its figures are kept where another file disagrees.'),
});
export type FileOptions = z.infer<typeof FileOptions>;

export const MapFile = z.strictObject({
  $schema: z.string().optional(),
  ...FileOptions.shape,
  files: z
    .array(FileOptions.extend({ match: Name.describe('The end of a path, such as "leaderboard/*.md".') }))
    .optional()
    .describe('Entries for some of the files only. Later ones override earlier ones.'),
  newDimensions: z
    .enum(['add', 'drop'])
    .optional()
    .describe('What becomes of dimensions that the board’s tree lacks.'),
  newModels: z.enum(['add', 'drop']).optional().describe('"drop" keeps only the release’s roster.'),
});
export type MapFile = z.infer<typeof MapFile>;
