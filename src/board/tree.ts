import { DimensionsFile, type DimensionNode } from '../../schemas/dimensions.ts';
import { describePlace, quote, type Place } from '../diagnostics/diagnostic.ts';
import { Problems } from '../diagnostics/problems.ts';
import type { KeyPath } from '../diagnostics/schema.ts';
import { hasMeasure, isOtherMeasure } from '../scoring/measures.ts';
import { outlineOf, type Dimension, type Outline } from '../scoring/outline.ts';
import { hasRatings } from '../scoring/rule.ts';
import { LIMITS, refuseOver } from '../tables/limits.ts';
import type { SourceFile } from '../tables/source-file.ts';
import { readDocument } from './files/document.ts';
import { checkMeasures } from './measures.ts';
import { checkSlugs } from './slugs.ts';

/** A dimensions.json. */
export interface Tree {
  file: SourceFile;
  nodes: DimensionNode[];
  byId: ReadonlyMap<string, DimensionNode>;
  placeOf(id: string, key?: string): Place;
}

/** Reads trees. Sealing copies one into every release, so a file like the one before it is not parsed again. */
export function treeReader(problems: Problems): (file: SourceFile) => Tree | undefined {
  let last: { bytes: Uint8Array; tree: Tree | undefined } | undefined;
  return (file) => {
    const bytes = file.bytes();
    const twin = last && sameBytes(last.bytes, bytes) ? last.tree : undefined;
    if (twin) return { ...twin, file, placeOf: (id, key) => ({ ...twin.placeOf(id, key), file: file.path }) };
    const found = new Problems();
    const tree = readTree(file, found);
    problems.addAll(found.list);
    last = found.list.length === 0 ? { bytes, tree } : undefined;
    return tree;
  };
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index += 1;
  return index === a.length && a.length === b.length;
}

export function readTree(file: SourceFile, problems: Problems): Tree | undefined {
  const document = readDocument(file, DimensionsFile, problems);
  if (!document) return undefined;
  const byId = new Map<string, DimensionNode>();
  const paths = new Map<string, KeyPath>();
  const keepFirst = (nodes: DimensionNode[], prefix: KeyPath): DimensionNode[] =>
    nodes.flatMap((given, index) => {
      const path = [...prefix, index];
      const node = { ...given, id: given.id.normalize('NFC') };
      const first = paths.get(node.id);
      if (first) {
        const message = `the id ${quote(node.id)} is already used at ${describePlace(document.placeOf([...first, 'id']))}`;
        problems.error(
          'repeated-id',
          document.placeOf([...path, 'id']),
          message,
          'Give each dimension its own id.',
        );
        return keepFirst(given.children ?? [], [...path, 'children']);
      }
      paths.set(node.id, path);
      byId.set(node.id, node);
      if (given.children) node.children = keepFirst(given.children, [...path, 'children']);
      return [node];
    });
  const nodes = keepFirst(document.value, []);
  const placeOf = (id: string, key = 'id') => document.placeOf([...(paths.get(id) ?? []), key]);
  const tree = { file, nodes, byId, placeOf };
  for (const id of byId.keys())
    if (id.length > LIMITS.nameCharacters) refuseOver('nameCharacters', placeOf(id), problems);
  checkSlugs('dimensions', byId.keys(), problems, placeOf);
  const outline = outlineOf(nodes);
  checkRules(tree, outline.all, problems);
  checkTracksAndMeasures(tree, outline, problems);
  checkMeasures(outline, problems, (id, found) => {
    const having = outlineOf(nodes, id).all.filter((dimension) => isOtherMeasure(dimension, id));
    checkRules(tree, having, found);
  });
  return tree;
}

function checkRules({ placeOf, byId }: Tree, dimensions: Dimension[], problems: Problems): void {
  for (const dimension of dimensions) {
    const { id, metric, missing, aggregate, children } = dimension;
    if ((aggregate === 'mean' || aggregate === 'pooled') && hasRatings(dimension)) {
      const remedy = 'Remove "aggregate" and import a rating of all the votes, or use "none".';
      problems.error('bad-rule', placeOf(id, 'aggregate'), `${quote(id)} would average ratings`, remedy);
    }
    const statesMetric = byId.get(id)?.metric ?? byId.get(id)?.measures;
    if (metric.min !== null && metric.max !== null && metric.min >= metric.max && statesMetric) {
      const message = `the metric of ${quote(id)} runs from ${metric.min} to ${metric.max}`;
      problems.error(
        'bad-range',
        placeOf(id, 'metric'),
        message,
        'Give a "max" above "min", or null for no bound.',
      );
    }
    if (missing === 'zero' && metric.better === 'lower') {
      const message = `${quote(id)} counts a missing score as 0, which is the best score where lower is better`;
      problems.error('bad-rule', placeOf(id, 'missing'), message, 'Use "incomplete" or "skip".');
    }
    if (missing === 'zero' && metric.better === 'higher' && metric.min !== null && metric.min !== 0) {
      const message = `${quote(id)} counts a missing score as 0, but its scale starts at ${metric.min}`;
      problems.error('bad-rule', placeOf(id, 'missing'), message, 'Use "incomplete" or "skip".');
    }
    const live = children.filter((child) => !child.todo);
    if (live.length > 0 && live.every((child) => child.weight === 0) && aggregate !== 'none') {
      const remedy = 'Give one a weight above 0, or make it a folder with "aggregate": "none".';
      problems.error('bad-weight', placeOf(id), `every part of ${quote(id)} has weight 0`, remedy);
    }
    const weighted =
      aggregate === 'pooled' && children.find((child) => child.weight !== 1 && child.weight !== 0);
    if (weighted) {
      const message = `the weight of ${quote(weighted.id)} has no effect: ${quote(id)} is pooled by question count`;
      problems.warn(
        'unused-weight',
        placeOf(weighted.id, 'weight'),
        message,
        'Remove it, or use "aggregate": "mean".',
      );
    }
  }
}

/** Reports tracks and measures that a tree cannot have. */
function checkTracksAndMeasures({ byId, placeOf }: Tree, { all }: Outline, problems: Problems): void {
  for (const dimension of all) {
    const { id, parent, measures, measure } = dimension;
    const node = byId.get(id);
    if (node?.track && parent) {
      const remedy = 'Move it to the top of the file, beside the headline.';
      problems.error('bad-track', placeOf(id, 'track'), `the track ${quote(id)} is not a root`, remedy);
    }
    if (!node?.measures) continue;
    const place = placeOf(id, 'measures');
    const twice = measures.find((each, at) => measures.findIndex((other) => other.id === each.id) < at);
    if (twice)
      problems.error('repeated-id', place, `the measure ${quote(twice.id)} is listed twice`, 'Keep one.');
    if (!parent?.measure || parent.aggregate === 'none' || dimension.weight === 0) continue;
    if (measure?.id === parent.measure.id && parent.measures.every((each) => hasMeasure(dimension, each.id)))
      continue;
    const message = `${quote(id)} counts in ${quote(parent.id)}, but lacks its measures or has another default`;
    const remedy = `List ${parent.measures.map((each) => quote(each.id)).join(', ')} first, or give it "weight": 0.`;
    problems.error('bad-measures', place, message, remedy);
  }
}
