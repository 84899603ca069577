import { group } from 'd3-array';
import type { Role } from '../../../schemas/map.ts';
import { DETAILS } from '../../../schemas/scores.ts';
import { wordsOf } from '../../tables/spelling.ts';
import type { Column } from './column.ts';
import { isScore, leftOut } from './columns.ts';
import { totalRank } from './vocabulary.ts';

const ROLES = new Set<Role>([...DETAILS, 'interval', 'selfReported']);
const OF_THE_RUN = new Set<Role>(['latency', 'tokens', 'cost', 'selfReported']);

const only = <T>(list: T[] = []): T | undefined => (list.length === 1 ? list[0] : undefined);
const nameOf = (column: Column) => wordsOf(column.path.at(-1) ?? '');
const groupOf = (column: Column) => column.path.slice(0, -1).join('\n');

/** The score columns that a detail may belong to. */
interface Rivals {
  scores: Column[];
  byName: Map<string, Column[]>;
  total: Column | undefined;
}

function rivalsOf(scores: Column[]): Rivals {
  const ranked = (rank: number) => only(scores.filter((score) => totalRank(nameOf(score)) === rank));
  const total = scores.find((score) => score.role === 'total') ?? ranked(0) ?? ranked(1);
  return { scores, byName: group(scores, nameOf), total };
}

/** "mmlu" names "MMLU" and "mmlu acc"; "lc" names "length controlled winrate". */
function byStem(stem: string, { byName }: Rivals): Column | undefined {
  const named = (test: (name: string) => boolean) =>
    only([...byName].filter(([name]) => test(name)).flatMap(([, scores]) => scores));
  return (
    only(byName.get(stem)) ??
    named((name) => name.startsWith(`${stem} `)) ??
    named(
      (name) => stem.length > 1 && name[0] === stem[0] && name.replace(/(\S)\S* ?/g, '$1').startsWith(stem),
    )
  );
}

/** `sameRole` counts the columns that have the detail's role. */
function ownerOf(detail: Column, rivals: Rivals, columns: Column[], sameRole: number): Column | undefined {
  const { scores, total } = rivals;
  if (detail.of !== undefined)
    return columns.filter(isScore).find((score) => [score.header, score.dimension].includes(detail.of));
  const stem = detail.role === 'cost' && detail.stem === 'total' ? '' : (detail.stem ?? '');
  if (stem !== '') return byStem(stem, rivals);
  if (scores.length === 1) return scores[0];
  if (OF_THE_RUN.has(detail.role)) return total;
  // An error or a count follows its score. After the last of several scores it could belong to any.
  const before = columns.slice(0, detail.index).findLast((column) => !ROLES.has(column.role));
  const isPlain =
    sameRole === scores.length || before === total || (before === scores[0] && detail.role !== 'n');
  return before && isScore(before) && isPlain ? before : undefined;
}

/** The details of each score column. One that belongs to no score, or has a rival, is left out. */
export function attachDetails(columns: Column[]): Map<Column, Column[]> {
  const scores = columns.filter(isScore);
  const everyScore = rivalsOf(scores);
  const byGroup = new Map([...group(scores, groupOf)].map(([name, some]) => [name, rivalsOf(some)]));
  const byRole = group(
    columns.filter(({ role }) => ROLES.has(role)),
    ({ role }) => role,
  );
  const attached = new Map<Column, Column[]>();
  for (const [role, details] of byRole) {
    const claims = group(details, (detail) =>
      ownerOf(detail, byGroup.get(groupOf(detail)) ?? everyScore, columns, details.length),
    );
    for (const [owner, claimants] of claims) {
      const chosen = owner && (only(claimants) ?? only(claimants.filter(({ mapped }) => mapped)));
      if (owner && chosen) attached.set(owner, [...(attached.get(owner) ?? []), chosen]);
      for (const detail of claimants)
        if (detail !== chosen) Object.assign(detail, leftOut(`${role}, but not plainly that of one score`));
    }
  }
  return attached;
}
