import type { ColumnValue, ColumnValues } from '../../schemas/columns.ts';
import type { Model } from '../../schemas/models.ts';
import type { Release } from './release.ts';
import type { Standing } from './standings.ts';

/** The models that an entry is built on. One that names none is its own. */
export function basesOf({ name, base }: Model): string[] {
  return base ?? [name];
}

/** The entries built on a model, without the model itself, which need not be on the board. */
export function entriesOn({ models }: Pick<Release, 'models'>, base: string): Model[] {
  return [...models.values()].filter((model) => model.name !== base && model.base?.includes(base));
}

/**
 * Of rows that stand best first, the best for each base model. Entries built on several models compete
 * with those built on the same ones, since their result is no one model's. A baseline hides no ranked entry.
 */
export function foldToBest<T>(rows: readonly T[], modelOf: (row: T) => Model): T[] {
  const seen = new Set<string>();
  return rows.filter((row) => {
    const model = modelOf(row);
    const key = JSON.stringify([basesOf(model).toSorted(), model.ranked !== false]);
    return !seen.has(key) && seen.add(key);
  });
}

/** A declared column's value in one ranking: the score's own, or else the model's. */
export function columnValue(id: string, model: Model, standing?: Standing): ColumnValue | undefined {
  return [standing?.given?.values, model.values].find((values) => values && Object.hasOwn(values, id))?.[id];
}

/** All of an entry's values in one ranking. Undefined where it has none. */
export function columnValues(model: Model | undefined, { given }: Standing): ColumnValues | undefined {
  return (model?.values ?? given?.values) && { ...model?.values, ...given?.values };
}

/** Values as the x-… cells that give them. */
export function extrasOf(values: ColumnValues = {}): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).map(([id, value]) => [`x-${id}`, [value].flat().join(';')]),
  );
}
