import type { VoteOptions } from '../../../../schemas/map-tools.ts';
import { Problems } from '../../../diagnostics/problems.ts';
import { parseDelimited } from '../../../tables/delimited.ts';
import { headOf } from '../../../tables/line-stream.ts';
import type { SourceFile } from '../../../tables/source-file.ts';
import { wordsOf } from '../../../tables/spelling.ts';

/** The columns of a file of votes, as the file spells them. */
export interface Layout {
  a: string;
  b: string;
  /** One verdict; two, with the sides swapped between them; or a flag each for a, b and a tie. */
  verdicts: string[];
  category?: string;
  judge?: string;
}

/** LLMFAO, Chatbot Arena in its two forms, and MT-Bench. */
const KNOWN = [
  ['left', 'right', 'winner'],
  ['model_a', 'model_b', 'winner'],
  ['model_a', 'model_b', 'winner_model_a', 'winner_model_b', 'winner_tie'],
  ['model_1', 'model_2', 'g1_winner', 'g2_winner'],
];

export const isJson = ({ path }: SourceFile) => /\.(jsonl?|ndjson)(\.gz)?$/i.test(path);

export function layoutIn(keys: readonly string[], map: VoteOptions = {}): Layout | undefined {
  const spelled = new Map(keys.map((key) => [wordsOf(key), key]));
  const find = (name: string) => spelled.get(wordsOf(name));
  const mapped = KNOWN.map(([a = '', b = '', ...verdicts]) => [
    map.a ?? a,
    map.b ?? b,
    ...(map.winner === undefined ? verdicts : [map.winner]),
  ]);
  const [a, b, ...verdicts] =
    [...mapped, ...KNOWN].find((names) => names.every(find))?.flatMap((name) => find(name) ?? []) ?? [];
  if (a === undefined || b === undefined) return undefined;
  const category = map.category === false ? undefined : (find(map.category ?? 'category') ?? map.category);
  return { a, b, verdicts, category, judge: find('judge_model') };
}

/** Judged by the start of the file, since every table that is imported passes through here. */
export async function layoutOf(file: SourceFile, map?: VoteOptions): Promise<Layout | undefined> {
  if (!isJson(file) && !/\.[ct]sv(\.gz)?$/i.test(file.path)) return undefined;
  const head = await headOf(file, 1 << 16);
  if (isJson(file)) return layoutIn([...new Set(head.match(/(?<=")[^"\\\n]{1,80}(?="\s*:)/g))], map);
  const cellsOf = (line: string) => parseDelimited(line, file.path, new Problems())?.rows[0]?.cells ?? [];
  return head
    .split('\n', 5)
    .map((line) => layoutIn(cellsOf(line.trim()), map))
    .find(Boolean);
}
