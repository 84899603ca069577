import { group } from 'd3-array';
import type { Settings } from '../../../schemas/board.ts';
import { MODEL_FACTS, type TableOptions } from '../../../schemas/map.ts';
import type { ScoreRow, ModelRow } from '../../board/files/records.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import type { Row } from '../../tables/table.ts';
import { entryFor, fillName, isListed } from '../options.ts';
import type { Reading } from '../reading.ts';
import { someOf } from '../tools/paths.ts';
import { nodesOf } from '../trees.ts';
import { Cells } from './cells.ts';
import type { Column } from './column.ts';
import { isScore, labelOf } from './columns.ts';
import { directionReader, queryHarms, shareDirection, statedDirection } from './direction.ts';
import { placeIn, type Frame } from './frame.ts';
import { checkColumns, describeColumns, guessedLayout, type Layout } from './layout.ts';
import { namedRowsOf, reportMisfits, type NamedRow } from './model-rows.ts';
import { dimensionName } from './names.ts';
import { outlineSeries, type Outlined, type Series } from './outline.ts';
import { auditRanks, ranksAscend, readRank, type Ranked } from './printed-ranks.ts';
import { reportSettings } from './settings.ts';
import { isHolder } from './vocabulary.ts';

const CURRENCIES: [RegExp, string][] = [
  [/^(?:\$|us\$|usd|美元)$/, 'USD'],
  [/^(?:[¥￥元]|cny|rmb)$/, 'CNY'],
  [/^(?:€|eur)$/, 'EUR'],
  [/^(?:£|gbp)$/, 'GBP'],
];

function costOf(columns: Column[]): Settings['cost'] {
  const money = columns.filter(({ role }) => role === 'cost' || role === 'price');
  const units = money.map(({ unit, profile }) => profile.unit ?? unit ?? '');
  const currency = CURRENCIES.find(([pattern]) => units.some((unit) => pattern.test(unit)))?.[1];
  if (currency === undefined) return undefined;
  const perThousand = money.some(
    ({ role, header }) => role === 'cost' && /千次|(?:per|\/) ?(?:1k|1,?000) (?!tok)/i.test(header),
  );
  return perThousand
    ? { currency, unit: { en: '1,000 questions', 'zh-CN': '千次' }, calls: 1000 }
    : { currency };
}

/** The part of a dimension's path that a score column gives. */
function pathOf(column: Column, { frame, columns }: Layout, options: TableOptions): string[] {
  if (column.dimension !== undefined) return [column.dimension];
  if (!columns.some((other) => other !== column && isScore(other))) {
    if (columns.some(({ role }) => role === 'dimension')) return [];
    if (options.dimension !== undefined)
      return [fillName(options.dimension, frame.table.file, frame.table.title)];
  }
  return column.path
    .filter((name, at) => at === column.path.length - 1 || !isHolder(name))
    .map(dimensionName);
}

interface Collected {
  series: Series[];
  /** Each score that stands beside a printed rank. */
  ranked: Ranked[];
}

function collect(
  layout: Layout,
  entries: NamedRow[],
  cells: Cells,
  options: TableOptions,
  problems: Problems,
): Collected {
  const { frame, columns, details } = layout;
  const byPath = new Map<string, Series>();
  const ranked: Ranked[] = [];
  const shares = new Map<Series, ScoreRow>();
  const rankColumn = columns.find(({ role }) => role === 'rank');
  const ranks = entries.map(({ row }) => rankColumn && readRank(cells.text(row, rankColumn)));
  const directionIn = directionReader(frame, columns);
  for (const column of columns.filter(isScore)) {
    const own = pathOf(column, layout, options);
    const fresh = (path: string[], row: Row): Series => ({
      path: [...path, ...own],
      rows: [],
      decimals: 0,
      percents: 0,
      isTotal: column.role === 'total' && path.length === 0,
      direction: directionIn(column, row, path),
    });
    for (const [at, { name, row, path }] of entries.entries()) {
      if (isListed(options.dropDimensions, own.at(-1) ?? path.at(-1) ?? '')) continue;
      const figure = cells.figure('score', row, column);
      if (!figure && column.index >= 0) continue;
      const score: ScoreRow = {
        model: name,
        dimension: '',
        score: figure?.value,
        place: placeIn(frame, row, Math.max(column.index, 0)),
      };
      if (figure) cells.addUncertainty(score, figure);
      if (figure?.remark) cells.notes.add(`Left out the remarks after figures in ${quote(column.header)}.`);
      for (const detail of details.get(column) ?? []) cells.addDetail(score, row, detail);
      if (!figure && score.correct === undefined) continue;
      const key = path.length === 0 ? String(column.index) : [column.index, ...path].join('\n');
      const series = byPath.get(key) ?? fresh(path, row);
      byPath.set(key, series);
      series.rows.push(score);
      series.decimals = Math.max(series.decimals, figure?.decimals ?? 1);
      if (figure?.unit === '%') series.percents += 1;
      else if (figure && figure.value > 0 && figure.value <= 1 && !shares.has(series))
        shares.set(series, score);
      const rank = ranks[at];
      if (typeof rank === 'number' && figure) ranked.push({ rank, row: score });
    }
  }
  for (const [series, { score, model, place }] of shares) {
    if (series.percents === 0 || entryFor(options.models, model) !== undefined) continue;
    const message = `${quote(model)} has ${score} beside percentages, which could be on a scale of 0–1 or of 0–100`;
    problems.error('mixed-scales', place, message, 'Write it with a percent sign too.');
  }
  return { series: [...byPath.values()], ranked };
}

function modelsOf({ frame, columns }: Layout, entries: NamedRow[], cells: Cells): ModelRow[] {
  const facts = columns.filter(({ role }) => role === 'filter' || MODEL_FACTS.some((fact) => fact === role));
  const rankColumn = columns.find(({ role }) => role === 'rank');
  // In our own downloads an empty rank is a baseline's; elsewhere it may be a tie's.
  const isDownload =
    columns
      .slice(0, 5)
      .map(({ header }) => header)
      .join() === 'release,dimension,model,score,rank';
  const ranks = entries.map(
    ({ row }) =>
      rankColumn &&
      (isDownload && !row.cells[rankColumn.index] ? 'unranked' : readRank(cells.text(row, rankColumn))),
  );
  const hasRank = new Set(entries.filter((_, at) => typeof ranks[at] === 'number').map(({ name }) => name));
  return entries.flatMap(({ name, url, access, row }, at) => {
    const model: ModelRow = { name, place: { file: frame.table.file, line: row.line } };
    if (url && /^https?:\/\//i.test(url)) model.url = url;
    if (access) model.access = access;
    if (ranks[at] === 'unranked' && hasRank.size > 0 && !hasRank.has(name)) model.ranked = false;
    for (const column of facts) cells.addFact(model, row, column);
    return Object.keys(model).length > 2 ? [model] : [];
  });
}

/** Holds printed ranks against the score that they rank by. Ranks that run the other way give the direction. Returns the dimensions that have ranks. */
function checkRanks(
  { columns }: Layout,
  { trees, lead }: Outlined,
  ranked: Ranked[],
  options: TableOptions,
  problems: Problems,
): Set<string> {
  const checked = new Set<string>();
  const isLong = columns.some(({ role }) => role === 'dimension') && columns.filter(isScore).length === 1;
  const byDimension = group(ranked, ({ row }) => row.dimension);
  for (const { id, metric } of isLong ? nodesOf(trees) : lead ? [lead] : []) {
    const [rows, stated] = [byDimension.get(id) ?? [], statedDirection(id, options)];
    if (rows.length > 1) checked.add(id);
    if (metric && !stated && ranksAscend(rows)) metric.better = 'lower';
    auditRanks(rows, stated ?? metric?.better ?? 'higher', problems);
  }
  return checked;
}

function describeFrame({ lines, remarks }: Frame, { trees, lead }: Outlined): string[] {
  const lower = nodesOf(trees).filter(({ metric }) => metric?.better === 'lower');
  const remarked = someOf(remarks.map(({ line }) => String(line)));
  return [
    lines ? 'Each model has a column.' : '',
    lead?.children ? `The total is ${quote(lead.id)}.` : '',
    lower.length > 0
      ? `Lower is better in ${someOf(lower.map(({ id }) => id))}, by its name or its ranks; "better" in the map overrides that.`
      : '',
    remarks.length > 0
      ? `Left out titles, sections and notes without scores, on line${remarks.length > 1 ? 's' : ''} ${remarked}.`
      : '',
  ].filter(Boolean);
}

/** The scores, models and tree of one table. */
export function readLayout(layout: Layout, options: TableOptions, problems: Problems): Reading {
  const { frame, columns } = layout;
  const notes = describeColumns(layout);
  checkColumns(layout, problems);
  reportMisfits(frame, columns, options, problems);
  const entries = namedRowsOf(frame, columns, options, notes, problems);
  reportSettings(layout, entries, problems);
  const cells = new Cells(frame, options, problems);
  const { series, ranked } = collect(layout, entries, cells, options, problems);
  const outlined = outlineSeries(series, frame.table.syntax === 'records');
  for (const [{ rows }, id] of outlined.ids) for (const row of rows) row.dimension = id;
  const withRanks = checkRanks(layout, outlined, ranked, options, problems);
  shareDirection(outlined, { file: frame.table.file, line: frame.line }, options, problems);
  queryHarms(outlined, withRanks, options, problems);
  const guesses = guessedLayout(layout, options);
  notes.push(...guesses.map(({ message, remedy }) => `Note that ${message}. ${remedy}`));
  const models = modelsOf(layout, entries, cells);
  return {
    scores: series.flatMap(({ rows }) => rows),
    models,
    trees: outlined.trees,
    items: [],
    notes: [...notes, ...describeFrame(frame, outlined), ...cells.notes],
    guesses,
    leftOut: columns
      .filter(({ role, profile }) => role === 'ignore' && profile.kind === 'numbers')
      .map((column) => `${labelOf(column)} (${column.reason})`),
    cost: costOf(columns),
    unscaled: series.filter(({ percents }) => percents === 0).map((one) => outlined.ids.get(one) ?? ''),
  };
}
