import { group, sum } from 'd3-array';
import type { DimensionNode } from '../../../schemas/dimensions.ts';
import type { ScoreRow } from '../../board/files/records.ts';
import { describePlace, quote } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { metricKey } from './catalogue.ts';

/** A tool's task or group, before it has its place in a tree. */
export interface Task extends Omit<DimensionNode, 'children'> {
  parent?: string;
}

type Rows = ReadonlyMap<string, ScoreRow[]>;

function sameMeasure({ metric: a }: DimensionNode, { metric: b }: DimensionNode): boolean {
  const key = (name: unknown) => (typeof name === 'string' ? metricKey(name) : name);
  return key(a?.name) === key(b?.name) && a?.min === b?.min && a?.max === b?.max && a?.better === b?.better;
}

/** The tools do not record how a group is computed, so a rule is stated only where it gives every figure. */
function ruleOf(
  node: DimensionNode,
  children: DimensionNode[],
  rows: Rows,
  tolerance: number,
): DimensionNode['aggregate'] {
  const totals = rows.get(node.id) ?? [];
  if (totals.length === 0) return 'none';
  if (!children.every((child) => rows.has(child.id) && sameMeasure(node, child))) return undefined;
  const follows = (weight: (part: ScoreRow) => number | undefined) =>
    totals.every(({ model, place, score = NaN }) => {
      const parts = children.flatMap(
        ({ id }) => rows.get(id)?.find((row) => row.model === model && row.place.file === place.file) ?? [],
      );
      if (parts.length < children.length || !parts.every(weight)) return false;
      const mean = sum(parts, (part) => (part.score ?? 0) * (weight(part) ?? 0)) / sum(parts, weight);
      return Math.abs(mean - score) <= tolerance;
    });
  if (follows(({ n }) => n)) return 'pooled';
  return follows(() => 1) ? 'mean' : undefined;
}

/** `tolerance` is how far the tool's rounding can move a total from its parts. */
export function treesOf(
  tasks: readonly Task[],
  scores: readonly ScoreRow[],
  tolerance: number,
): DimensionNode[] {
  const rows = group(scores, ({ dimension }) => dimension);
  const under = group(tasks, ({ parent }) => parent);
  const grow = ({ parent, ...node }: Task): DimensionNode[] => {
    const children = (under.get(node.id) ?? []).flatMap(grow);
    if (children.length === 0) return rows.has(node.id) ? [node] : [];
    const aggregate = ruleOf(node, children, rows, tolerance);
    return [{ ...node, ...(aggregate && { aggregate }), children }];
  };
  return (under.get(undefined) ?? []).flatMap(grow);
}

/** Warns once where the runs of a task differ in a setting that changes scores, such as the number of shots. */
export class Settings {
  #first = new Map<string, { value: string | number; row: ScoreRow }>();
  #unlike = new Map<string, { tasks: Set<string>; example: string; row: ScoreRow }>();

  note(setting: string, value: string | number | undefined, row: ScoreRow): void {
    if (value === undefined) return;
    const key = JSON.stringify([setting, row.dimension]);
    const first = this.#first.get(key) ?? { value, row };
    this.#first.set(key, first);
    if (first.value === value) return;
    const example = `${quote(row.dimension)} has ${value} here and ${first.value} at ${describePlace(first.row.place)}`;
    const unlike = this.#unlike.get(setting) ?? { tasks: new Set(), example, row };
    this.#unlike.set(setting, unlike);
    unlike.tasks.add(row.dimension);
  }

  report(problems: Problems): void {
    for (const [setting, { tasks, example, row }] of this.#unlike) {
      const more = tasks.size > 1 ? `, and ${tasks.size - 1} more differ` : '';
      const remedy =
        'Such scores may not be comparable: run the models alike, or say so in the release’s notes.';
      problems.warn('unlike-runs', row.place, `runs differ in ${setting}: ${example}${more}`, remedy);
    }
  }
}

/** Tools name a model after its base, so that checkpoints in different folders can share a name. */
export function refuseSharedNames(
  scores: readonly ScoreRow[],
  folderOf: (path: string) => string | undefined,
  problems: Problems,
): void {
  for (const [model, dimensions] of group(
    scores,
    (row) => row.model,
    (row) => row.dimension,
  )) {
    for (const [dimension, [first, ...others]] of dimensions) {
      const folder = first && folderOf(first.place.file);
      const rival = others.find((row) => row.score !== first?.score && folderOf(row.place.file) !== folder);
      if (!first || !rival) continue;
      problems.error(
        'shared-name',
        rival.place,
        `${quote(model)} has ${rival.score} on ${quote(dimension)} here and ${first.score} at ${describePlace(first.place)}, in another folder`,
        'If they are different models, set "modelFrom": "folder" in the map; if they are runs of one, "modelFrom": "content".',
      );
      break;
    }
  }
}
