import type { Item } from '../../../../schemas/item.ts';
import type { FailuresState } from '../../../routes/failures-state.ts';
import type { AnswerRow, PackedRow, Series, ModelItems, Texts } from '../../../views/failure-library.ts';
import { questionAt, wholeTexts, type Library } from './cases.ts';

export interface Filters {
  /** Every failure; questions that most models miss; or those on which all give one same wrong answer. */
  view: FailuresState['view'];
  model?: ModelItems;
  tag?: string;
  search?: string;
}

/** Questions, by position. */
export interface Selection {
  total: number;
  /** Loads no more than is taken from it. */
  positions(library: Library): AsyncGenerator<number>;
}

/** Called between parts of a long scan, which it may end by throwing. */
export type Progress = () => void;

async function* keysOf<R extends PackedRow>(
  { archive }: Library,
  series: Series<R>,
  keep: (row: R) => boolean = () => true,
): AsyncGenerator<number> {
  let last = -1;
  for await (const rows of archive.scan(series)) {
    for (const row of rows) if (row[0] !== last && keep(row)) yield (last = row[0]);
  }
}

async function* hardest({ archive, dimensionItems }: Library, count: number): AsyncGenerator<number> {
  for await (const rows of archive.scan(dimensionItems.ranking)) {
    for (const [rank, position] of rows) {
      if (rank >= count) return;
      yield position;
    }
  }
}

function unfiltered({ dimensionItems }: Library, { view, model }: Filters): Selection {
  const { counts, misses } = dimensionItems;
  if (view === 'agreed')
    return { total: counts.agreed, positions: (library) => keysOf(library, misses, (row) => row[3] === 1) };
  if (view === 'wrong' && model)
    return { total: model.missed, positions: (library) => keysOf(library, model.wrong) };
  const total = view === 'most' ? counts.most : counts.any;
  return { total, positions: (library) => hardest(library, total) };
}

function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** The questions with the tag, and with every word somewhere in their id, text, key or the models' answers. */
async function matching(
  { archive, dimensionItems }: Library,
  { model, tag, search = '' }: Filters,
  progress?: Progress,
): Promise<(position: number) => boolean> {
  const words = [...new Set(fold(search).split(/\s+/).filter(Boolean))];
  const lacking = new Map<number, string[]>();
  const strike = (position: number, wanted: string[], texts: (string | null)[]) => {
    const text = wanted.length > 0 ? fold(texts.join('\n')) : '';
    lacking.set(
      position,
      wanted.some((word) => text.includes(word)) ? wanted.filter((word) => !text.includes(word)) : wanted,
    );
  };
  for await (const rows of archive.scan(dimensionItems.questions, true)) {
    progress?.();
    for (const row of rows) {
      if (tag && !row[4].includes(tag)) continue;
      strike(
        row[0],
        words,
        words.length > 0 ? [row[3], ...(await wholeTexts(archive, dimensionItems.rests, row))] : [],
      );
    }
  }
  const sources = model ? [{ ...model, right: { parts: [] } }] : dimensionItems.models;
  for (const { wrong, right, rests } of words.length > 0 ? sources : []) {
    for (const series of [wrong, right]) {
      for await (const rows of archive.scan<AnswerRow>(series, true)) {
        progress?.();
        for (const row of rows) {
          const wanted = lacking.get(row[0]);
          if (wanted?.length) strike(row[0], wanted, await wholeTexts(archive, rests, row, row[3]));
        }
      }
    }
  }
  return (position) => lacking.get(position)?.length === 0;
}

export function selectionOf(list: readonly number[]): Selection {
  return {
    total: list.length,
    async *positions() {
      yield* list;
    },
  };
}

export async function select(library: Library, filters: Filters, progress?: Progress): Promise<Selection> {
  const { view, model, tag, search } = filters;
  const all = unfiltered(library, filters);
  const tests: ((position: number) => boolean)[] = [];
  if (model && view !== 'wrong') {
    const missed = new Set(
      (await library.archive.all(model.verdicts)).flatMap(([position, verdict]) =>
        verdict < 1 ? position : [],
      ),
    );
    tests.push((position) => missed.has(position));
  }
  if (tag || search?.trim()) tests.push(await matching(library, filters, progress));
  if (tests.length === 0) return all;
  const kept: number[] = [];
  for await (const position of all.positions(library))
    if (tests.every((test) => test(position))) kept.push(position);
  return selectionOf(kept);
}

function spelled([first, second]: Texts, keys: [string, string]) {
  return { ...(first !== null && { [keys[0]]: first }), ...(second !== null && { [keys[1]]: second }) };
}

/** The wrong answers to the selected questions, as lines of an items file. */
export async function* failureLines(
  library: Library,
  dimension: string,
  selection: Selection,
  models: readonly ModelItems[],
): AsyncGenerator<string> {
  const { archive, dimensionItems } = library;
  const selected = new Set<number>();
  for await (const position of selection.positions(library)) selected.add(position);
  for (const model of models) {
    for await (const rows of archive.scan(model.wrong, true)) {
      let lines = '';
      for (const row of rows) {
        const [position, , , run, verdict] = row;
        if (verdict === 1 || !selected.has(position)) continue;
        const question = await questionAt(library, position);
        const record: Item = {
          model: model.name,
          dimension,
          item: question[3],
          ...(run !== null && { run }),
          ...(verdict === 0 ? { correct: false } : { score: verdict }),
          ...spelled(await wholeTexts(archive, dimensionItems.rests, question), ['question', 'expected']),
          ...spelled(await wholeTexts(archive, model.rests, row, run), ['answer', 'extracted']),
          ...(question[4].length > 0 && { tags: question[4] }),
        };
        lines += `${JSON.stringify(record)}\n`;
      }
      if (lines) yield lines;
    }
  }
}
