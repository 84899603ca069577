import { printParseErrorCode, visit } from 'jsonc-parser';
import { quote, type Place } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import type { Located } from '../diagnostics/schema.ts';
import { decodeText } from './decode.ts';
import { offsetFinder, scanJson } from './json-offsets.ts';
import { refuseOver } from './limits.ts';
import { lineFinder, withoutFence } from './lines.ts';
import type { SourceFile } from './source-file.ts';

type At = (offset: number) => Place;
type Sentence = [message: string, remedy: string];

const SYNTAX: Record<string, Sentence> = {
  CommaExpected: ['a comma is missing', 'Put one between the entries.'],
  ColonExpected: ['a colon is missing', 'Put one after the key.'],
  PropertyNameExpected: ['a key is missing', 'Write it in double quotes.'],
  ValueExpected: ['a value is missing', 'Add it.'],
  CloseBraceExpected: ['a { is not closed', 'Add the }, and check that the file is whole.'],
  CloseBracketExpected: ['a [ is not closed', 'Add the ], and check that the file is whole.'],
  EndOfFileExpected: ['more follows the first value', 'Put the values in one [ ] list.'],
  InvalidCommentToken: ['there is a comment', 'Remove it; JSON has none.'],
  UnexpectedEndOfString: ['a text is not closed', 'Add the quotation mark, and write a line break as \\n.'],
  InvalidEscapeCharacter: ['a backslash starts no escape', 'Write it twice (\\\\).'],
  InvalidCharacter: ['a text holds a tab or control character', 'Remove it, or write a tab as \\t.'],
};

function explain(text: string, code: string, offset: number, length: number): Sentence {
  const found = text.slice(offset, offset + length);
  if (text.trim() === '') return ['the file is empty', 'Restore its content.'];
  if (/^[\]}]/.test(found) && text.slice(0, offset).trimEnd().endsWith(','))
    return [`a comma stands before ${found}`, 'Remove the comma.'];
  const remedy = 'Put keys and text in straight double quotes ("), and use ASCII commas and colons.';
  return SYNTAX[code] ?? [`${quote(found)} is not expected here`, remedy];
}

function reportSyntax(text: string, at: At, problems: Problems): void {
  let first: { code: string; offset: number; length: number } | undefined;
  const onError = (error: number, offset: number, length: number) => {
    first = { code: printParseErrorCode(error), offset, length };
    // The parser would recover and go on, as deep as a malformed text leads it.
    throw new SyntaxError();
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  const { code, offset, length } = first ?? { code: '', offset: 0, length: 20 };
  const [message, remedy] = explain(text, code, offset, length);
  problems.error('json', at(offset), `not valid JSON: ${message}`, remedy);
}

function reportRepeatedKeys(text: string, at: At, problems: Problems): void {
  const open: Map<string, number>[] = [];
  visit(text, {
    onObjectBegin: () => void open.push(new Map()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, offset) {
      const earlier = open.at(-1)?.get(key);
      if (earlier === undefined) return void open.at(-1)?.set(key, offset);
      const message = `the key ${quote(key)} is given twice, first on line ${at(earlier).line}`;
      problems.error('repeated-key', at(offset), message, 'Keep one of them.');
    },
  });
}

function countKeys(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const members: unknown[] = Array.isArray(value) ? value : Object.values(value);
  let count = Array.isArray(value) ? 0 : members.length;
  for (const member of members) if (typeof member === 'object') count += countKeys(member);
  return count;
}

/** NaN becomes null, which is missing; 1e999 parses as Infinity. */
function withFiniteSpellings(text: string, offsets: number[]): string {
  let [result, copied] = ['', 0];
  for (const offset of offsets) {
    const isNan = text[offset] === 'N';
    result += text.slice(copied, offset) + (isNan ? 'null' : '1e999   ');
    copied = offset + (isNan ? 3 : 8);
  }
  return result + text.slice(copied);
}

/** Parses a JSON text that starts on `firstLine` of `file`. */
export function parseJson(
  source: string,
  file: string,
  problems: Problems,
  firstLine = 1,
): Located | undefined {
  const { keys, tooDeep, nonFinite } = scanJson(source);
  const text = withFiniteSpellings(source, nonFinite);
  let positionOf: ReturnType<typeof lineFinder> | undefined;
  const at: At = (offset) => {
    const { line, column } = (positionOf ??= lineFinder(text))(offset);
    return { file, line: line + firstLine - 1, column };
  };
  if (tooDeep !== undefined) return refuseOver('nesting', at(tooDeep), problems);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    reportSyntax(text, at, problems);
    return undefined;
  }
  if (countKeys(value) !== keys) {
    reportRepeatedKeys(text, at, problems);
    return undefined;
  }
  let offsetOf: ReturnType<typeof offsetFinder> | undefined;
  return { value, placeOf: (path) => at((offsetOf ??= offsetFinder(text))(path)) };
}

/** Parses a JSON file. Positions are worked out only when a message asks for one. */
export function readJson(file: SourceFile, problems: Problems): Located | undefined {
  const text = decodeText(file, problems);
  return text === undefined ? undefined : parseJson(withoutFence(text), file.path, problems);
}

/** Parses JSON Lines as one list. */
export function parseJsonLines(text: string, file: string, problems: Problems): Located | undefined {
  const records: Located[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    if (line.trim() === '') continue;
    const record = parseJson(line, file, problems, index + 1);
    if (!record) return undefined;
    records.push(record);
  }
  return {
    value: records.map((record) => record.value),
    placeOf: ([index, ...rest]) => records[Number(index ?? 0)]?.placeOf(rest) ?? { file },
  };
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
