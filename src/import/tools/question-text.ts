import type { Item } from '../../../schemas/item.ts';
import { entriesOf, listOf, pick, stringOf, textOf } from './python-json.ts';

const CONTEXT =
  /^(passage|article|context|body|story|support|premise|paragraph|sentence_?[1a]|question_?1)$/i;
const ASKED =
  /^(question|problem|goal|sentence|hypothesis|sentence_?[2b]|question_?2|question_stem|instruction|input|inputs|text|ctx)$/i;
const ANSWERS = /answer|label|gold|target|solution|explanation|cot|rationale|^id$|_id$|idx/i;

const TAGGED = /(^|_)(category|subject|topic|domain|level|difficulty)$/;

export function letterOf(index: number): string {
  return index < 26 ? String.fromCharCode(65 + index) : String(index + 1);
}

export function lettered(options: readonly string[]): string {
  return options.map((option, index) => `${letterOf(index)}. ${option}`).join('\n');
}

function optionsOf(doc: unknown): string {
  const listed = listOf(pick(doc, 'options') ?? pick(doc, 'choices', 'text') ?? pick(doc, 'choices')).map(
    String,
  );
  if (listed.length > 0)
    return listed.every((option, index) => option === letterOf(index)) ? '' : lettered(listed);
  return entriesOf(doc)
    .filter(([key, value]) => /^([A-J]|(option|choice)_?\w)$/.test(key) && typeof value !== 'object')
    .map(([key, value]) => `${key.slice(-1)}. ${String(value)}`)
    .join('\n');
}

/**
 * A question from its record in the data set. The prompt will not do: it differs by chat template, and
 * buries the question under worked examples. `options` replaces the record's own.
 */
export function questionOf(doc: unknown, options = optionsOf(doc)): string | undefined {
  const texts = entriesOf(doc).flatMap(([key, value]) =>
    stringOf(value) ? [{ key, text: String(value).trim() }] : [],
  );
  const having = (pattern: RegExp) => texts.filter(({ key }) => pattern.test(key)).map(({ text }) => text);
  const [whole] = having(/^(prompt|query)$/i);
  const known = whole ? [whole] : [...having(CONTEXT), ...having(ASKED)];
  const parts =
    known.length > 0
      ? known
      : texts.filter(({ key }) => !ANSWERS.test(key)).map(({ key, text }) => `${key}: ${text}`);
  const text = parts.join('\n\n');
  const listedAlready = /^\(?A[.)]/m.test(text) && /^\(?B[.)]/m.test(text);
  return [text, listedAlready ? '' : options].filter(Boolean).join('\n\n') || undefined;
}

export function answersOf(whole: unknown, part: unknown): Pick<Item, 'answer' | 'extracted'> {
  const [answer, extracted] = [textOf(whole), textOf(part)];
  return {
    answer: answer ?? extracted,
    extracted: answer !== undefined && extracted !== answer ? extracted : undefined,
  };
}

export function tagsOf(metadata: unknown, subset?: string): string[] | undefined {
  const tags = entriesOf(metadata).flatMap(([key, value]) => {
    if (!TAGGED.test(key)) return [];
    return typeof value === 'number' ? `${key} ${value}` : (stringOf(value)?.trim() ?? []);
  });
  const telling = [...new Set(tags)].filter((tag) => tag !== subset && tag.length <= 80);
  return telling.length > 0 ? telling : undefined;
}

/** The text of a chat message, which is a string or a list of pieces. */
export function textIn(content: unknown): string | undefined {
  return Array.isArray(content)
    ? content.flatMap((piece) => stringOf(pick(piece, 'text')) ?? []).join('\n')
    : textOf(content);
}
