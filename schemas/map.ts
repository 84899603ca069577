import * as z from 'zod';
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
] as const;

export const Role = z.enum([
  'model',
  'dimension',
  'score',
  'total',
  ...DETAILS,
  'interval',
  'selfReported',
  'rank',
  ...MODEL_FACTS,
  'filter',
  'ignore',
]);
export type Role = z.infer<typeof Role>;

const Column = z.union([
  Role,
  z.strictObject({
    role: Role.optional().describe('Default: score.'),
    dimension: Name.optional().describe('The name under which a score column is read.'),
    of: Name.optional().describe('The score column that this count, error or cost belongs to.'),
  }),
]);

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
  columns: z.record(z.string(), Column).optional().describe('By header, or by position such as "#3".'),
  where: z
    .record(z.string(), z.union([z.string(), z.array(z.string())]))
    .optional()
    .describe('Keeps the rows that have these values in these columns.'),
  missing: z.array(z.string()).optional().describe('Further texts that mean "no score".'),
  plusMinus: z.enum(['stderr', 'interval', 'ignore']).optional().describe('What follows ± in a cell.'),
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
  duplicates: z.enum(['first', 'last']).optional().describe('Which of two differing figures is kept.'),
});
export type TableOptions = z.infer<typeof TableOptions>;

/** One way to settle a doubt about a table. */
export const Answer = z.strictObject({
  when: z.string().describe('Completes "If …".'),
  entries: TableOptions,
});
export type Answer = z.infer<typeof Answer>;

export const FileOptions = z.strictObject({
  ...TableOptions.shape,
  ...ToolOptions.shape,
  encoding: Name.optional().describe('Such as "big5", where it is not detected.'),
  tables: z
    .union([z.literal('all'), z.array(z.union([TableChoice, TableOptions]))])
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
