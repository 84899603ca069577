import { maxIndex } from 'd3-array';
import type { Item } from '../../../../schemas/item.ts';
import { entriesOf, listOf, pick, textOf } from '../python-json.ts';
import { answersOf, lettered, letterOf, questionOf } from '../question-text.ts';

type Texts = Pick<Item, 'question' | 'expected' | 'answer' | 'extracted'>;

interface Request {
  context: string;
  continuation: string;
  likelihood: number;
}

/** The options' requests, where the task was scored by likelihood. Later files write numbers as strings. */
function requestsOf(sample: unknown): Request[] {
  const given = pick(sample, 'arguments');
  const pairs = Array.isArray(given)
    ? given
    : entriesOf(given).map(([, pair]) => [pick(pair, 'arg_0'), pick(pair, 'arg_1')]);
  const requests = listOf(pick(sample, 'filtered_resps')).flatMap((response, index) => {
    const continuation = pick(pairs, index, 1);
    const likelihood = Number(String(pick(response, 0)).replace('inf', 'Infinity'));
    if (!Array.isArray(response) || typeof continuation !== 'string' || Number.isNaN(likelihood)) return [];
    return { context: textOf(pick(pairs, index, 0)) ?? '', continuation, likelihood };
  });
  // Mutual information adds a second request for each option, without a context.
  return requests.some(({ context }) => context) ? requests.filter(({ context }) => context) : requests;
}

/** Winogrande's options differ in their contexts, and share the continuation. */
function optionsOf(requests: readonly Request[]): string[] {
  const [first] = requests;
  if (!first || requests.some(({ continuation }) => continuation !== first.continuation)) {
    return requests.map(({ continuation }) => continuation.trim());
  }
  let shared = 0;
  while (
    shared < first.context.length &&
    requests.every(({ context }) => context[shared] === first.context[shared])
  )
    shared += 1;
  const start = first.context.slice(0, shared).replace(/[^\s]{0,30}$/, '').length;
  return requests.map(({ context }) => context.slice(start).trim());
}

/** The harness divides by an option's length, without the delimiter before it, for acc_norm and acc_bytes. */
function chosenOf(
  requests: readonly Request[],
  metric: string,
  verdict: number,
  gold: (number | undefined)[],
): number | undefined {
  const length = (text: string) =>
    metric === 'acc_bytes' ? new TextEncoder().encode(text).length : [...text].length;
  if (metric === 'acc_mutual_info')
    return verdict === 1 ? gold.find((index) => index !== undefined) : undefined;
  const normalised = metric === 'acc_norm' || metric === 'acc_bytes';
  return maxIndex(requests, ({ likelihood, continuation }) =>
    normalised ? likelihood / length(continuation.replace(/^ /, '')) : likelihood,
  );
}

function choiceTexts(sample: unknown, requests: readonly Request[], metric: string, verdict: number): Texts {
  const options = optionsOf(requests);
  const bare = options.every((option, index) => option.replace(/^\((.)\)$/, '$1') === letterOf(index));
  const show = (index: number) => (bare ? letterOf(index) : `${letterOf(index)}. ${options[index]}`);
  const target = textOf(pick(sample, 'target'))?.trim() ?? '';
  // A target is an option's number or its text, and "2" can be either: the verdict tells which.
  const readings = [/^\d+$/.test(target) ? Number(target) : -1, options.indexOf(target)].filter(
    (index) => index in options,
  );
  const chosen = chosenOf(requests, metric, verdict, readings);
  const implied =
    verdict === 1
      ? chosen
      : verdict === 0 && options.length === 2 && chosen !== undefined
        ? 1 - chosen
        : undefined;
  const gold =
    readings.find((index) => (index === chosen) === (verdict === 1)) ??
    readings[0] ??
    (target.startsWith('[') ? undefined : implied);
  return {
    question: questionOf(pick(sample, 'doc'), bare ? undefined : lettered(options)),
    expected: gold === undefined ? target : show(gold),
    answer: chosen === undefined || chosen < 0 ? undefined : show(chosen),
  };
}

/** What a sample shows a reader. The chosen option is not logged, so it is worked out as the harness does. */
export function textsOf(sample: unknown, metric: string, verdict: number): Texts {
  const requests = requestsOf(sample);
  if (requests.length > 1) return choiceTexts(sample, requests, metric, verdict);
  const asked = { question: questionOf(pick(sample, 'doc')), expected: textOf(pick(sample, 'target')) };
  // A single likelihood says whether the model would have written the target, and not what it would write.
  if (requests.length === 1) return asked;
  const [answer, extracted] = ['resps', 'filtered_resps'].map((key) => textOf(pick(sample, key))?.trim());
  return { ...asked, ...answersOf(answer, extracted) };
}
