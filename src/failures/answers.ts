import { NumberList } from '../board/number-list.ts';
import type { AnswerRow, Answers, RestRow, VerdictRow } from '../views/failure-library.ts';
import { clip, restSeries, restsOf } from './clip.ts';
import type { Records, Spooled } from './collect.ts';
import type { Packer, Writing } from './packer.ts';
import type { Spool } from './spool.ts';

/** In `Outcomes.prints`, for a question with full credit. */
export const RIGHT = -1;

/** How one model did on each of its questions: what a release that inherits its items needs to know. */
export interface Outcomes {
  positions: NumberList;
  /** The fingerprint of its wrong answer, 0 where runs differ or there is none, or RIGHT. */
  prints: NumberList;
}

export interface Written extends Outcomes {
  answers: Answers;
  size: number;
}

export interface Placing {
  /** By the number of the question. */
  positions: Int32Array;
  clusterOf(number: number): number | undefined;
}

/** Each question's position, its records, and their mean verdict, in the order of positions. */
function* questionsOf(records: Records, order: Int32Array, positions: Int32Array) {
  for (let start = 0, end = 0; start < order.length; start = end) {
    const number = records.questions.get(order[start] ?? 0);
    const rows: number[] = [];
    for (; end < order.length && records.questions.get(order[end] ?? 0) === number; end += 1)
      rows.push(order[end] ?? 0);
    const total = rows.reduce((sum, row) => sum + records.verdicts.get(row), 0);
    // Rounded, so that the order of runs cannot make two equal means differ.
    const verdict = rows.length === 1 ? total : Number((total / rows.length).toPrecision(12));
    yield { number, position: positions[number] ?? 0, rows, verdict };
  }
}

export function* writeAnswers(
  records: Records,
  { positions, clusterOf }: Placing,
  spool: Spool,
  packer: Packer,
): Writing<Written> {
  const positionAt = (row: number) => positions[records.questions.get(row)] ?? 0;
  const order = records.questions.order((a, b) => positionAt(a) - positionAt(b));
  const outcomes: Outcomes = { positions: new NumberList(), prints: new NumberList() };
  let [missed, size] = [0, 0];
  const long: number[] = [];
  function* verdicts(): Generator<VerdictRow> {
    for (const { number, position, rows, verdict } of questionsOf(records, order, positions)) {
      const [print = 0, ...others] = rows.map((row) => records.prints.get(row));
      outcomes.positions.push(position);
      outcomes.prints.push(verdict === 1 ? RIGHT : others.every((other) => other === print) ? print : 0);
      if (verdict < 1) missed += 1;
      const cluster = clusterOf(number);
      yield cluster === undefined ? [position, verdict] : [position, verdict, cluster];
    }
  }
  function* answers(right: boolean): Generator<AnswerRow> {
    if (records.texts.length === 0) return;
    for (const { position, rows, verdict } of questionsOf(records, order, positions)) {
      for (const row of (verdict === 1) === right ? rows : []) {
        const [answer, extracted, run] = spool.take<Spooled>(records.texts.get(row));
        const [texts, clipped] = clip([answer, extracted]);
        if (clipped) long.push(row);
        size += spool.sizeOf(records.texts.get(row));
        yield [position, texts, clipped, run, records.verdicts.get(row)];
      }
    }
  }
  function* rests(): Generator<RestRow> {
    for (const row of long.sort((a, b) => positionAt(a) - positionAt(b))) {
      const [answer, extracted, run] = spool.take<Spooled>(records.texts.get(row));
      yield [positionAt(row), restsOf([answer, extracted]), run];
    }
  }
  const series = {
    wrong: yield* packer.series(answers(false)),
    right: yield* packer.series(answers(true)),
    rests: yield* restSeries(rests(), packer),
    verdicts: yield* packer.series(verdicts()),
  };
  return { answers: { missed, ...series }, ...outcomes, size };
}
