import { mean, rollup } from 'd3-array';
import type { Item } from '../../../../schemas/item.ts';
import { describePlace, type Place } from '../../../diagnostics/diagnostic.ts';
import { DataError } from '../../../diagnostics/errors.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import { metricKey, verdictOf } from '../metrics.ts';
import {
  entriesOf,
  listOf,
  numberOf,
  pick,
  shareOf,
  streamRecords,
  stringOf,
  textOf,
} from '../python-json.ts';
import { questionOf } from '../question-text.ts';
import type { ReportMetric } from './report.ts';

interface Review {
  item: number;
  /** Differs between repeated runs of one question. */
  attempt: number;
  verdict?: number;
  question?: string;
  texts(): Pick<Item, 'expected' | 'answer' | 'extracted' | 'tags'>;
}

const TAGGED = /(^|_)(category|subject|topic|domain|level|difficulty)$/;

function valueOf(values: unknown, metric: string): number | undefined {
  if (typeof values !== 'object') return shareOf(values);
  return shareOf(entriesOf(values).find(([name]) => metricKey(name) === metricKey(metric))?.[1]);
}

function answersOf(whole: unknown, part: unknown): Pick<Item, 'answer' | 'extracted'> {
  const [answer, extracted] = [textOf(whole), textOf(part)];
  return {
    answer: answer ?? extracted,
    extracted: answer !== undefined && extracted !== answer ? extracted : undefined,
  };
}

function tagsOf(metadata: unknown, subset: string): string[] | undefined {
  const tags = entriesOf(metadata).flatMap(([key, value]) => {
    if (!TAGGED.test(key)) return [];
    return typeof value === 'number' ? `${key} ${value}` : (stringOf(value)?.trim() ?? []);
  });
  const telling = [...new Set(tags)].filter((tag) => tag !== subset && tag.length <= 80);
  return telling.length > 0 ? telling : undefined;
}

function promptOf(line: unknown): string | undefined {
  const asked = listOf(pick(line, 'messages')).filter((message) => pick(message, 'role') === 'user');
  const content = asked.length > 0 ? pick(asked.at(-1), 'content') : pick(line, 'input');
  const text = Array.isArray(content)
    ? content.flatMap((piece) => stringOf(pick(piece, 'text')) ?? []).join('\n')
    : textOf(content);
  return text?.replace(/^\*\*User\*\*: *\n?/, '').trim();
}

/** Since 2025: one verdict a line, and lines in the order in which answers arrived. */
function reviewOf(line: unknown, index: number, metric: string, subset: string): Review {
  const sample = pick(line, 'sample_score');
  const score = pick(sample, 'score');
  const status = stringOf(pick(score, 'status')) ?? 'success';
  return {
    item: numberOf(pick(sample, 'group_id')) ?? index,
    attempt: index,
    // A judge that failed gives no verdict, rather than a wrong answer.
    verdict: ['success', 'fallback'].includes(status) ? valueOf(pick(score, 'value'), metric) : undefined,
    question: promptOf(line),
    texts: () => ({
      expected: textOf(pick(line, 'target')),
      ...answersOf(pick(score, 'prediction'), pick(score, 'extracted_prediction')),
      tags: tagsOf(pick(sample, 'sample_metadata'), subset),
    }),
  };
}

/** Early 2025: a chat completion, with a review in each of its choices. */
function earlyReviewsOf(line: unknown, item: number, metric: string): Review[] {
  return listOf(pick(line, 'choices')).map((choice, attempt) => ({
    item,
    attempt,
    verdict: valueOf(pick(choice, 'review', 'result'), metric),
    question: questionOf(pick(line, 'raw_input')),
    texts: () => ({
      expected: textOf(pick(choice, 'review', 'gold')),
      ...answersOf(pick(choice, 'message', 'content'), pick(choice, 'review', 'pred')),
    }),
  }));
}

async function* reviewsOf(file: SourceFile, metric: string, subset: string): AsyncGenerator<Review> {
  const seen = new Map<number, Place>();
  for await (const { value, place } of streamRecords(file)) {
    const index = numberOf(pick(value, 'index'));
    if (index === undefined)
      throw DataError.of(
        'invalid-item',
        place,
        'the review has no "index"',
        'Use the file as EvalScope wrote it.',
      );
    const twin = seen.get(index);
    if (twin)
      throw DataError.of(
        'repeated-item',
        place,
        `question ${index} is also at ${describePlace(twin)}`,
        'Remove one of the two lines.',
      );
    seen.set(index, place);
    yield* pick(value, 'sample_score')
      ? [reviewOf(value, index, metric, subset)]
      : earlyReviewsOf(value, index, metric);
  }
}

/** Finds the worked examples that a few-shot run puts before every question, where they would bury it. */
class Preamble {
  #shared: string | undefined;
  #varies = false;

  see(prompt = ''): void {
    const shared = this.#shared ?? prompt;
    let length = 0;
    while (length < shared.length && shared[length] === prompt[length]) length += 1;
    this.#varies ||= length < shared.length;
    this.#shared = shared.slice(0, length);
  }

  cutFrom(prompt: string | undefined): string | undefined {
    const shared = this.#shared ?? '';
    if (!this.#varies || !/^(Here are some examples of how to|以下是一些示例)/.test(shared)) return prompt;
    return prompt?.slice(shared.lastIndexOf('\n\n') + 1).trim();
  }
}

export interface Reviewed {
  /** Verdicts, over every run. */
  count: number;
  questions: number;
  /** Of the questions' means. */
  mean: number;
  items(): AsyncGenerator<Omit<Item, 'model' | 'dimension'>>;
}

/** Undefined where the reviews hold no verdict from 0 to 1 for the metric. */
export async function summarizeReviews(
  file: SourceFile,
  { name: metric, better }: ReportMetric,
  subset: string,
): Promise<Reviewed | undefined> {
  const judged: Omit<Review, 'texts' | 'question'>[] = [];
  const preamble = new Preamble();
  for await (const { texts, question, ...review } of reviewsOf(file, metric, subset)) {
    preamble.see(question);
    if (review.verdict !== undefined) judged.push(review);
  }
  if (judged.length === 0) return undefined;
  const means = rollup(
    judged,
    (runs) => mean(runs, ({ verdict }) => verdict),
    ({ item }) => item,
  );
  const attempts = rollup(
    judged,
    (runs) => runs.map(({ attempt }) => attempt).sort((a, b) => a - b),
    ({ item }) => item,
  );
  async function* items() {
    for await (const { item, attempt, verdict, question, texts } of reviewsOf(file, metric, subset)) {
      const run = means.size < judged.length ? (attempts.get(item)?.indexOf(attempt) ?? 0) + 1 : undefined;
      if (verdict !== undefined)
        yield {
          item,
          run,
          ...verdictOf(verdict, metric, better),
          question: preamble.cutFrom(question),
          ...texts(),
        };
    }
  }
  return { count: judged.length, questions: means.size, mean: mean(means.values()) ?? NaN, items };
}
