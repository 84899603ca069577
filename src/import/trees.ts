import type { DimensionNode } from '../../schemas/dimensions.ts';
import { outlineOf } from '../scoring/outline.ts';
import type { Reading } from './reading.ts';

/** Every node, parents first. */
export function nodesOf(trees: readonly DimensionNode[]): DimensionNode[] {
  return trees.flatMap((node) => [node, ...nodesOf(node.children ?? [])]);
}

/** Replaces each node, children first, by any number of nodes. */
export function rebuild(
  trees: readonly DimensionNode[],
  change: (node: DimensionNode) => DimensionNode[],
): DimensionNode[] {
  return trees.flatMap(({ children = [], ...node }) => {
    const kept = rebuild(children, change);
    return change(kept.length > 0 ? { ...node, children: kept } : node);
  });
}

/** Without the dimensions that have no score, unless they hold some that do or are planned. */
export function pruned(trees: readonly DimensionNode[], scored: ReadonlySet<string>): DimensionNode[] {
  return rebuild(trees, (node) => {
    if (scored.has(node.id) || node.status === 'todo') return [node];
    return node.children ? [{ ...node, aggregate: node.aggregate ?? 'none' }] : [];
  });
}

export function firstOfEach<T extends { id: string }>(all: readonly T[]): T[] {
  return all.filter(({ id }, at) => all.findIndex((other) => other.id === id) === at);
}

/** One forest of several. A dimension keeps the first place that it is given, the largest trees going first. */
export function mergeTrees(trees: readonly DimensionNode[]): DimensionNode[] {
  const byId = new Map<string, DimensionNode>();
  const top: DimensionNode[] = [];
  const place = ({ children = [], ...given }: DimensionNode, parent?: DimensionNode) => {
    const known = byId.get(given.id);
    const node: DimensionNode = known ?? given;
    byId.set(node.id, node);
    const decimals = Math.max(node.metric?.decimals ?? 0, given.metric?.decimals ?? 0);
    if (node.metric?.decimals !== undefined) node.metric = { ...node.metric, decimals };
    if (known && given.measures) known.measures = firstOfEach([...(known.measures ?? []), ...given.measures]);
    if (given.track) node.track = true;
    if (node.aggregate === 'none' && given.aggregate !== 'none') delete node.aggregate;
    const isAdopted = known && parent && top.includes(known) && !nodesOf([known]).includes(parent);
    if (isAdopted) top.splice(top.indexOf(known), 1);
    if (!known || isAdopted) (parent ? (parent.children ??= []) : top).push(node);
    for (const child of children) place(child, node);
  };
  const order = new Map(trees.map((tree, at) => [tree.id, at] as const).reverse());
  const sizes = new Map(trees.map((tree) => [tree, nodesOf([tree]).length]));
  for (const tree of trees.toSorted((a, b) => (sizes.get(b) ?? 0) - (sizes.get(a) ?? 0))) place(tree);
  return top.sort((a, b) => (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0));
}

/** With one figure for each model and dimension. */
export function inDefaultMeasure(reading: Reading): Reading {
  if (reading.trees.length === 0) return reading;
  const { byId } = outlineOf(reading.trees);
  const scores = reading.scores.filter(
    ({ dimension, measure }) => measure === undefined || measure === byId.get(dimension)?.measure?.id,
  );
  return { ...reading, scores };
}

/** Readings one after the other. Figures that they both give are not yet resolved. */
export function joinReadings(readings: readonly Reading[]): Reading {
  const all = <T>(part: (reading: Reading) => T[] | undefined) =>
    readings.flatMap((reading) => part(reading) ?? []);
  const titles = new Set(readings.filter(({ scores }) => scores.length > 0).map(({ title }) => title));
  const dates = new Set(readings.filter(({ scores }) => scores.length > 0).map(({ date }) => date));
  return {
    scores: all((reading) => reading.scores),
    models: all((reading) => reading.models),
    trees: mergeTrees(all((reading) => reading.trees)),
    items: all((reading) => reading.items),
    columns: firstOfEach(all((reading) => reading.columns)),
    notes: all((reading) => reading.notes),
    leftOut: [...new Set(all((reading) => reading.leftOut))],
    unscaled: all((reading) => reading.unscaled),
    cost: all(({ cost }) => cost && [cost]).reduce<Reading['cost']>((a, b) => ({ ...a, ...b }), undefined),
    title: titles.size === 1 ? [...titles][0] : undefined,
    date: dates.size === 1 ? [...dates][0] : undefined,
    wholeTrees: readings.some((reading) => reading.wholeTrees),
  };
}
