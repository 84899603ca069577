import { ColumnType, type DeclaredColumn } from '../../../schemas/columns.ts';
import type { ColumnEntry, Role, TableOptions } from '../../../schemas/map.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { advice, columnEntries, matches } from '../options.ts';
import { headerOf, keysOf, namesOf, placeOf, type Frame } from './frame.ts';

export interface Column extends ColumnEntry {
  role: Role;
  index: number;
  /** As maps and messages name it. */
  key: string;
  header: string;
  path: string[];
}

export const isScore = ({ role }: Column) => role === 'score' || role === 'total';

/** The board's column that this one fills, if its role is a type. */
export function declaredBy({ role, id, path, key }: Column): DeclaredColumn | undefined {
  const type = ColumnType.options.find((each) => each === role);
  return type && { id: id ?? (path.at(-1)?.replace(/^x-/, '') || key), type };
}

/** Whether `of` names this score column, or is a pattern that fits it. */
export function belongsTo({ of }: Column, { key, path }: Column): boolean {
  return of === key || (of?.includes('*') === true && namesOf(path).some((name) => matches(of, name)));
}

export function withRole<T extends Column>(columns: readonly T[], ...roles: Role[]): T[] {
  return columns.filter(({ role }) => roles.includes(role));
}

export function spelledOut(entry: Role | ColumnEntry): ColumnEntry & { role: Role } {
  return typeof entry === 'string' ? { role: entry } : { ...entry, role: entry.role ?? 'score' };
}

/** Counts stand for the score where there is no other. */
export function withCountedScore<T extends Column>(columns: T[]): T[] {
  const [correct] = withRole(columns, 'correct');
  if (!correct || columns.some(isScore)) return columns;
  return [
    ...columns,
    { ...correct, index: -1, role: 'score', key: 'score', header: 'score', path: ['score'] },
  ];
}

/** A column that the map does not name is left out. */
export function columnsIn(frame: Frame, map: TableOptions): Column[] {
  const entries = new Map(Object.entries(map.columns ?? {}));
  return keysOf(frame).map((key, index) => ({
    ...spelledOut(frame.lines && index === 0 ? 'model' : (entries.get(key) ?? 'ignore')),
    index,
    key,
    header: headerOf(frame, index),
    path: frame.headers[index] ?? [],
  }));
}

/** Refuses score columns that cannot be told apart. */
export function checkScoreNames(frame: Frame, columns: Column[], problems: Problems): void {
  const scores = columns.filter(isScore);
  const isLone = withRole(columns, 'dimension').length > 0 && scores.length === 1;
  const uses = new Map<string, number>();
  const faulty = scores.flatMap((column) => {
    const name = column.dimension ?? (column.path.includes('') ? '' : column.header);
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    const own = name === '' ? `Column ${column.index + 1}` : `${name} (${use})`;
    return use > 1 || (name === '' && !isLone) ? [{ key: `#${column.index + 1}`, column, name, own }] : [];
  });
  const [first, ...others] = faulty;
  if (!first) return;
  const kind = frame.lines ? 'row' : 'column';
  const fault =
    first.name === ''
      ? `a ${kind} of scores has no name`
      : `two ${kind}s of scores are named ${quote(first.name)}`;
  const named = Object.fromEntries(faulty.map(({ key, own }) => [key, { dimension: own }]));
  const mapped = advice([
    { when: 'each is a score (name them as you like)', entries: { columns: named } },
    { when: 'they are no scores', entries: columnEntries(faulty, 'ignore') },
  ]);
  problems.add({
    severity: 'error',
    code: 'repeated-column',
    place: placeOf(frame, first.column.index),
    message: fault + (others.length > 0 ? `, and ${others.length} more cannot be told apart` : ''),
    ...(frame.lines
      ? { remedy: 'Give it a name of its own.' }
      : { ...mapped, remedy: `Give it a name of its own. ${mapped.remedy}` }),
  });
}
