import type { VoteOptions } from '../../../../schemas/map-tools.ts';
import type { MapFile } from '../../../../schemas/map.ts';
import { quote } from '../../../diagnostics/diagnostic.ts';
import { DataError } from '../../../diagnostics/errors.ts';
import { streamDelimited } from '../../../tables/delimited.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import { readBoolean } from '../../../tables/spelling.ts';
import { mapEntry } from '../../options.ts';
import { pick, streamBatches, textOf } from '../python-json.ts';
import { isJson, layoutOf, type Layout } from './layouts.ts';

/** From the side of `a`. */
type Outcome = 'wins' | 'losses' | 'ties' | 'skip';

export interface Vote {
  a: string;
  b: string;
  outcome: Outcome;
  category: string;
  judge: string;
}

/** A row's text in a column; undefined where it has no such column. */
type Cells = (column: string) => string | undefined;

const TIES = ['tie', 'draw', 'tie (bothbad)', 'both_bad', 'tie (inconsistent)', '平局'];
const FLAGGED = ['wins', 'losses', 'ties'] as const;

async function eachRow(file: SourceFile, { a, b }: Layout, visit: (cells: Cells, line?: number) => void) {
  if (isJson(file)) {
    for await (const records of streamBatches(file, 'Copy or export the file again.'))
      for (const { value, place } of records)
        visit((column) => textOf(pick(value, column))?.trim(), place.line);
    return;
  }
  let header: string[] | undefined;
  for await (const rows of streamDelimited(file)) {
    for (const { cells, line } of rows) {
      if (!header) header = cells.includes(a) && cells.includes(b) ? cells : undefined;
      else if (cells.length === header.length) visit((column) => cells[header?.indexOf(column) ?? -1], line);
      else {
        const message = `the row has ${cells.length} cells, and the header ${header.length}`;
        const remedy = 'Quote a cell that holds the separator. If the file is cut short, copy it again.';
        throw DataError.of('row-length', { file: file.path, line }, message, remedy);
      }
    }
  }
}

/** A verdict names the winner's column. MT-Bench writes `error` where its judge gave none, and leaves those out. */
function wordsFor({ a, b, verdicts }: Layout, map: VoteOptions = {}): Map<string, Outcome> {
  const lists: [Outcome, (string | number | boolean)[] | undefined][] = [
    ['ties', TIES],
    ['wins', [a]],
    ['losses', [b]],
    ['skip', verdicts.length === 2 ? ['error'] : []],
    ['wins', map.aWins],
    ['losses', map.bWins],
    ['ties', map.tie],
    ['skip', map.skip],
  ];
  return new Map(
    lists.flatMap(([outcome, words = []]) => words.map((word) => [String(word).toLowerCase(), outcome])),
  );
}

/** Streams a file's votes. Throws a DataError at the first that cannot be read. */
export async function eachVote(file: SourceFile, map: MapFile, visit: (vote: Vote) => void): Promise<void> {
  const layout = await layoutOf(file, map.votes);
  if (!layout) {
    const remedy = `Give a CSV, JSON or JSON Lines file, and name its columns with ${mapEntry('votes', { a: 'COLUMN', b: 'COLUMN', winner: 'COLUMN' })} in the map.`;
    throw DataError.of('votes', { file: file.path }, 'the columns of the votes are not found', remedy);
  }
  const words = wordsFor(layout, map.votes);
  const conditions = Object.entries(map.where ?? {});
  const unseen = new Set([
    ...conditions.map(([column]) => column),
    ...(layout.category ? [layout.category] : []),
  ]);
  await eachRow(file, layout, (cells, line) => {
    const fault = (message: string, remedy: string) =>
      DataError.of('votes', { file: file.path, line }, message, remedy);
    for (const column of unseen) if (cells(column) !== undefined) unseen.delete(column);
    if (!conditions.every(([column, values]) => [values].flat().includes(cells(column) ?? ''))) return;
    const [a, b] = [cells(layout.a), cells(layout.b)];
    if (!a || !b)
      throw fault(
        `the vote has no model in ${quote(a ? layout.b : layout.a)}`,
        'Fill it in, or remove the vote.',
      );
    const verdictIn = (column: string): Outcome => {
      const text = cells(column) ?? '';
      const known =
        words.get(text.toLowerCase()) ?? (text === a ? 'wins' : text === b ? 'losses' : undefined);
      if (known) return known;
      throw fault(
        `${quote(column)} is ${text ? quote(text) : 'empty'}, which is not ${quote(layout.a)}, ${quote(layout.b)}, "tie" or either model`,
        `Correct it, or say what it means with ${mapEntry('votes', { tie: [text] })} in the map (or "aWins", "bWins" or "skip").`,
      );
    };
    const isFlags = layout.verdicts.length === FLAGGED.length;
    const [first, ...others] = isFlags
      ? FLAGGED.filter((_, at) => readBoolean(cells(layout.verdicts[at] ?? '') ?? ''))
      : layout.verdicts.map(verdictIn);
    if (!first || (isFlags && others.length > 0))
      throw fault(`exactly one of ${layout.verdicts.join(', ')} must be 1`, 'Correct or remove the vote.');
    const [second = first] = others;
    const outcome = first === second ? first : first === 'skip' || second === 'skip' ? 'skip' : 'ties';
    visit({
      a,
      b,
      outcome,
      category: (layout.category && cells(layout.category)) ?? '',
      judge: (layout.judge && cells(layout.judge)) ?? '',
    });
  });
  for (const column of unseen)
    throw DataError.of(
      'map',
      { file: file.path },
      `no vote has ${quote(column)}`,
      'Correct its name in the map.',
    );
}
