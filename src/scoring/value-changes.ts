import type { ColumnValue, ColumnValues } from '../../schemas/columns.ts';
import type { Text } from '../../schemas/text.ts';
import type { Pairs } from './moves.ts';
import type { Release } from './release.ts';

/** null is unknown. */
export interface ValueChange {
  model: string;
  /** Absent where the value is the model's, not one score's. */
  dimension?: string;
  changes: { column: string; title: Text; from: ColumnValue | null; to: ColumnValue | null }[];
}

/** The values of declared columns that differ, for models and scores that are in both releases. */
export function valueChanges(from: Release, to: Release, pairs: Pairs): ValueChange[] {
  const { columns = [] } = to;
  if (columns.length === 0) return [];
  type Holder = { values?: ColumnValues } | undefined;
  const compare = (model: string, dimension: string | undefined, before: Holder, after: Holder) => {
    if (!before || !after || !(before.values ?? after.values)) return [];
    const [then, now] = [before, after].map(({ values = {} }) => new Map(Object.entries(values)));
    const changes = columns
      .map(({ id, title = id }) => ({
        column: id,
        title,
        from: then?.get(id) ?? null,
        to: now?.get(id) ?? null,
      }))
      .filter((change) => JSON.stringify(change.from) !== JSON.stringify(change.to));
    return changes.length > 0 ? [{ model, dimension, changes }] : [];
  };
  return [...pairs].flatMap(([model, earlier]) => [
    ...compare(model, undefined, from.models.get(earlier), to.models.get(model)),
    ...to.outline.all.flatMap(({ id }) =>
      compare(model, id, from.scores.get(id)?.get(earlier), to.scores.get(id)?.get(model)),
    ),
  ]);
}
