import { checkItem } from '../../board/files/item-lines.ts';
import { quote, type Place } from '../../diagnostics/diagnostic.ts';
import { Problems } from '../../diagnostics/problems.ts';
import { decodeStart } from '../../tables/decode.ts';
import { parseDelimited, readDelimited } from '../../tables/delimited.ts';
import { figureReader, type Reading as CellReading } from '../../tables/number.ts';
import { isRemark, misfitFinder } from '../../tables/rows.ts';
import type { SourceFile } from '../../tables/source-file.ts';
import { readBoolean, tidyName, wordsOf } from '../../tables/spelling.ts';
import { stemOf, type Table } from '../../tables/table.ts';
import type { Format } from '../reading.ts';
import { withImages, withoutImages } from './images.ts';
import { ItemStore } from './item-store.ts';

/** Each key of an item, and the headers that stand for it. The first that a table has is used. */
const HEADERS = {
  model: 'model|model name|模型|大模型|模型名称',
  dimension: 'dimension|task|dataset|subject|维度|任务|科目|数据集',
  item: 'item|item id|question id|qid|doc id|sample id|题号|题目编号|题目id|id|index',
  correct: 'correct|is correct|是否正确|正确|对错|hit',
  score: 'score|得分|分数',
  question: 'question|prompt|题目|问题',
  expected: 'expected|expected answer|gold|target|reference|标准答案|正确答案|参考答案',
  answer: 'answer|model answer|prediction|response|output|模型答案|模型回答|回答',
  extracted: 'extracted|res',
  image: 'image|image path|图片',
  alt: 'alt',
  tags: 'tags|tag|标签',
  cluster: 'cluster',
  run: 'run',
};

/** `answer` beside `prediction` is the key in most data sets, and the model's answer in ours. */
function columnsOf(header: string[]): Map<string, number> {
  const words = header.map(wordsOf);
  const find = (spellings: string) =>
    spellings
      .split('|')
      .map((spelling) => words.indexOf(spelling))
      .filter((column) => column >= 0);
  const columns = new Map(
    Object.entries(HEADERS).flatMap(([key, spellings]) =>
      find(spellings)
        .slice(0, 1)
        .map((column) => [key, column]),
    ),
  );
  const [first, second] = find(`${HEADERS.answer}|res`);
  if (!columns.has('expected') && first !== undefined && second !== undefined && words[first] === 'answer') {
    columns.set('expected', first).set('answer', second);
  }
  return columns;
}

/** Score tables have an `id` too, so that one counts only beside a question or an answer. */
function isHeader(cells: string[]): boolean {
  const columns = columnsOf(cells);
  const has = (...keys: string[]) => keys.some((key) => columns.has(key));
  const vague =
    /^(id|index)$/.test(wordsOf(cells[columns.get('item') ?? -1] ?? '')) || !has('correct', 'dimension');
  return (
    has('model') &&
    has('item') &&
    has('correct', 'score') &&
    (!vague || has('question', 'answer', 'expected'))
  );
}

function verdictOf(text: string): boolean | string {
  if (/^(right|correct|pass|对|正确)$/i.test(text)) return true;
  return /^(wrong|incorrect|fail|错|错误)$/i.test(text) ? false : (readBoolean(text) ?? text);
}

function valueOf(key: string, text: string, figure: () => CellReading): unknown {
  if (key === 'correct') return verdictOf(text);
  if (key === 'tags' || key === 'image') return text.split(/[;；]/).map(tidyName).filter(Boolean);
  if (key !== 'score') return key === 'model' || key === 'dimension' ? tidyName(text) : text;
  const reading = figure();
  return typeof reading === 'string' ? text : reading.value / (reading.unit === '%' ? 100 : 1);
}

function readTable(table: Table, store: ItemStore, problems: Problems): string[] {
  const start = table.rows.findIndex(({ cells }) => isHeader(cells));
  const header = table.rows[start]?.cells ?? [];
  const columns = columnsOf(header);
  const body = table.rows.slice(start + 1).filter((row) => !isRemark(row, header.length));
  const [misfitOf, figureOf] = [misfitFinder(table, body, header.length), figureReader(table)];
  const errors = problems.errors;
  for (const row of body) {
    const place: Place = { file: table.file, line: row.line };
    const fields = [...columns].flatMap(([key, column]) => {
      const text = row.cells[column] ?? '';
      return text === '' ? [] : [[key, valueOf(key, text, () => figureOf(text, column))]];
    });
    const misfit = misfitOf(row);
    if (misfit)
      problems.error('row-length', place, `the row ${misfit}`, 'Quote a cell that holds the separator.');
    const dimension = columns.has('dimension') ? {} : { dimension: stemOf(table.file) };
    const record = misfit
      ? undefined
      : checkItem({ ...dimension, ...Object.fromEntries(fields) }, place, problems);
    if (record) store.add(record);
    if (problems.errors - errors >= 50) break;
  }
  const unused = header.filter((name, column) => name && ![...columns.values()].includes(column));
  return [
    `${table.file}: ${[...columns].map(([key, column]) => `${quote(header[column] ?? '')} is ${key}`).join(', ')}.`,
    ...(columns.has('dimension') ? [] : [`${table.file}: the dimension is named after the file.`]),
    ...(unused.length > 0 ? [`${table.file}: left out ${unused.map(quote).join(', ')}.`] : []),
  ];
}

/** Looks at the first lines only, since every table that is imported passes through here. */
function isItemTable(file: SourceFile): boolean {
  if (!/\.[ct]sv$/i.test(file.path)) return false;
  const top = decodeStart(file, 1 << 14)
    .slice(0, 1 << 14)
    .replaceAll('"', '');
  const cellsOf = (line: string) => parseDelimited(line, file.path, new Problems())?.rows[0]?.cells ?? [];
  return top.split('\n', 5).some((line) => isHeader(cellsOf(line)));
}

/** A row for each answer: model, item, and correct or score. */
export const itemTable: Format = {
  name: 'a table of items',
  claim: (files) => withImages(files.filter(isItemTable), files),
  read(files, map, problems) {
    const store = new ItemStore(files);
    const tables = map.skipItems
      ? []
      : withoutImages(files).flatMap((file) => readDelimited(file, problems) ?? []);
    return store.reading(
      map,
      tables.flatMap((table) => readTable(table, store, problems)),
      problems,
    );
  },
};
