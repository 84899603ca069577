import { rollup } from 'd3-array';
import type { Item } from '../../../../schemas/item.ts';
import { describePlace, type Place } from '../../../diagnostics/diagnostic.ts';
import { DataError } from '../../../diagnostics/errors.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import { countVerdicts, type Counted } from '../batches.ts';
import { metricKey } from '../catalogue.ts';
import { verdictOf } from '../metrics.ts';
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
import { answersOf, questionOf, tagsOf, textIn } from '../question-text.ts';
import type { ReportMetric } from './report.ts';

interface Review {
  item: number;
  /** Differs between repeated runs of one question. */
  attempt: number;
  verdict?: number;
  question?: string;
  texts(): Pick<Item, 'expected' | 'answer' | 'extracted' | 'tags'>;
}

function valueOf(values: unknown, metric: string): number | undefined {
  if (typeof values !== 'object') return shareOf(values);
  return shareOf(entriesOf(values).find(([name]) => metricKey(name) === metricKey(metric))?.[1]);
}

function promptOf(line: unknown): string | undefined {
  const asked = listOf(pick(line, 'messages')).filter((message) => pick(message, 'role') === 'user');
  const content = asked.length > 0 ? pick(asked.at(-1), 'content') : pick(line, 'input');
  return textIn(content)
    ?.replace(/^\*\*User\*\*: *\n?/, '')
    .trim();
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
    verdict: ['success', 'fallback', 'degraded'].includes(status)
      ? valueOf(pick(score, 'value'), metric)
      : undefined,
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

export interface Reviewed extends Counted {
  items(): AsyncGenerator<Omit<Item, 'model' | 'dimension'>>;
}

/** Undefined where the reviews hold no verdict from 0 to 1 for the metric. */
export async function summarizeReviews(
  file: SourceFile,
  { name, verdictKey: metric, better }: ReportMetric,
  subset: string,
): Promise<Reviewed | undefined> {
  const judged: { item: number; attempt: number; verdict: number }[] = [];
  const preamble = new Preamble();
  for await (const { question, item, attempt, verdict } of reviewsOf(file, metric, subset)) {
    preamble.see(question);
    if (verdict !== undefined) judged.push({ item, attempt, verdict });
  }
  if (judged.length === 0) return undefined;
  const counted = countVerdicts(judged);
  const attempts = rollup(
    judged,
    (runs) => runs.map(({ attempt }) => attempt).sort((a, b) => a - b),
    ({ item }) => item,
  );
  async function* items() {
    for await (const { item, attempt, verdict, question, texts } of reviewsOf(file, metric, subset)) {
      const run =
        counted.questions < counted.count ? (attempts.get(item)?.indexOf(attempt) ?? 0) + 1 : undefined;
      if (verdict !== undefined)
        yield {
          item,
          run,
          ...verdictOf(verdict, name, better),
          question: preamble.cutFrom(question),
          ...texts(),
        };
    }
  }
  return { ...counted, items };
}
