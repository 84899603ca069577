import { Problems } from '../../diagnostics/problems.ts';
import type { Located } from '../../diagnostics/schema.ts';
import { decodeText } from '../../tables/decode.ts';
import { parseDelimited } from '../../tables/delimited.ts';
import { parseJson, parseJsonLines } from '../../tables/json.ts';
import { LIMITS } from '../../tables/limits.ts';
import { withoutFence } from '../../tables/lines.ts';
import type { SourceFile } from '../../tables/source-file.ts';
import { extensionOf, withinLimits, type Table } from '../../tables/table.ts';
import { recordTables } from './records.ts';

type Parse = (text: string, file: string, problems: Problems) => Table[] | Promise<Table[]>;

const delimited: Parse = (text, file, problems) => {
  const table = parseDelimited(text, file, problems);
  return table && table.rows.length > 0 ? [table] : [];
};

/** One JSON value or JSON Lines, whatever the file is called: tools mix the two up. */
function parseJsonOrLines(text: string, file: string, problems: Problems): Located | undefined {
  const [first = '', second] = text.trim().split(/\n\s*/, 2);
  const isLines = second !== undefined && parseJson(first, file, new Problems()) !== undefined;
  return (isLines ? parseJsonLines : parseJson)(text, file, problems);
}

const json: Parse = (text, file, problems) => {
  const document = parseJsonOrLines(withoutFence(text), file, problems);
  return document ? recordTables(document, file, problems) : [];
};

const yaml: Parse = async (text, file, problems) => {
  const document = (await import('../../tables/yaml.ts')).parseYaml(withoutFence(text), file, problems);
  return document ? recordTables(document, file, problems) : [];
};

const markdown: Parse = async (...given) =>
  (await import('../../tables/markdown.ts')).parseMarkdown(...given);

const html: Parse = async (text, file, problems) => {
  const { tables } = (await import('../../tables/html.ts')).parseHtml(text, file, problems);
  return tables.filter((table) => withinLimits(table, problems));
};

const byContent: Parse = (text, file, problems) => {
  const start = text.slice(0, 20_000);
  if (/^\s*(?:\{|\[\s*[[{])/.test(start)) return json(text, file, problems);
  const isMarkup =
    /<table/i.test(start) ||
    start.split('\n').some((line) => /^[ |:-]+$/.test(line) && /-[ :]?\|/.test(line));
  if (isMarkup) return markdown(text, file, problems);
  const isAligned = !/[,;|\t，]/.test(start) && /\S {2}/.test(start);
  return delimited(
    isAligned
      ? text
          .split('\n')
          .map((line) => line.trim().replace(/ {2,}/g, '\t'))
          .join('\n')
      : text,
    file,
    problems,
  );
};

const PARSERS = new Map(
  Object.entries({
    'csv tsv tab': delimited,
    'json jsonl ndjson': json,
    'yaml yml': yaml,
    'md markdown mdx': markdown,
    'html htm': html,
    'txt xls xlsx xlsm': byContent,
  }).flatMap(([extensions, parse]) => extensions.split(' ').map((extension) => [extension, parse])),
);

export function hasTableExtension(path: string): boolean {
  return PARSERS.has(extensionOf(path));
}

/** Every table of a file, in order. */
export async function readTables(file: SourceFile, problems: Problems, encoding?: string): Promise<Table[]> {
  const bytes = file.size > LIMITS.fileBytes ? new Uint8Array() : file.bytes();
  const startsWith = (...magic: number[]) => magic.every((byte, at) => bytes[at] === byte);
  const loaded = { ...file, bytes: () => bytes };
  if (startsWith(0x50, 0x4b, 3, 4) || startsWith(0xd0, 0xcf, 0x11, 0xe0))
    return (await import('../../tables/workbook.ts')).readWorkbook(loaded, problems);
  const text = decodeText(loaded, problems, encoding);
  if (text === undefined) return [];
  return (PARSERS.get(extensionOf(file.path)) ?? byContent)(text, file.path, problems);
}
