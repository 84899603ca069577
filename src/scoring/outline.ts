import type { DimensionNode, Method, MetricNode } from '../../schemas/dimensions.ts';
import type { Source, Text } from '../../schemas/text.ts';

export interface Metric {
  name?: Text;
  unit?: string;
  /** null: unbounded. */
  min: number | null;
  max: number | null;
  decimals: number;
  better: 'higher' | 'lower';
  binary: boolean;
  /** From votes. Its zero is arbitrary, and so is its level beside another dimension's. */
  rating?: boolean;
}

export interface Measure {
  id: string;
  title: Text;
  metric?: MetricNode;
}

/** A node of a tree, with its defaults and everything that it inherits filled in. */
export interface Dimension {
  id: string;
  title: Text;
  description?: Text;
  aliases: string[];
  parent?: Dimension;
  children: Dimension[];
  /** Planned itself, or under a planned parent. */
  todo: boolean;
  weight: number;
  /** As stated; `ruleOf` gives the rule in force. */
  aggregate?: 'mean' | 'pooled' | 'none';
  missing: 'incomplete' | 'skip' | 'zero';
  /** Of `measure`, where it has one. */
  metric: Metric;
  /** The default first; empty where it has one figure. */
  measures: Measure[];
  /** The one that its scores are in. */
  measure?: Measure;
  tieWithin: number;
  questions?: number;
  /** Its own, after those of the nodes above it: revising a group revises every test in it. */
  revision?: string;
  method?: Method;
  source?: Source;
  private: boolean;
}

/** A release's trees. */
export interface Outline {
  nodes: DimensionNode[];
  roots: Dimension[];
  headline: Dimension;
  /** The headline and the roots that are its equals. A board without tracks has the headline alone. */
  tracks: Dimension[];
  /** The measure that was asked for in place of the default. */
  measure?: string;
  /** The overview's columns. */
  domains: Dimension[];
  /** Parents before their children. */
  all: Dimension[];
  byId: ReadonlyMap<string, Dimension>;
}

export const DEFAULT_METRIC: Metric = { min: 0, max: 100, decimals: 1, better: 'higher', binary: false };

/** Two names are one where they agree in any language, so that adding a translation changes no rule. */
export function sameName(a: Text, b: Text): boolean {
  const spellings = (text: Text) => (typeof text === 'string' ? [text] : Object.values(text));
  return spellings(a).some((spelling) => spellings(b).includes(spelling));
}

function metricOf(given: MetricNode = {}, inherited = DEFAULT_METRIC): Metric {
  const renamed = given.name !== undefined && !(inherited.name && sameName(given.name, inherited.name));
  const base = renamed ? DEFAULT_METRIC : inherited;
  return {
    name: given.name ?? base.name,
    unit: given.unit ?? base.unit,
    min: given.min === undefined ? base.min : given.min,
    max: given.max === undefined ? base.max : given.max,
    decimals: given.decimals ?? base.decimals,
    better: given.better ?? base.better,
    binary: given.binary ?? base.binary,
    rating: given.rating ?? base.rating,
  };
}

/** With `measureId`, the dimensions that have that measure are in it. */
export function outlineOf(nodes: DimensionNode[], measureId?: string): Outline {
  const all: Dimension[] = [];
  const marked: Dimension[] = [];
  const grow = (node: DimensionNode, parent?: Dimension, inherited?: Metric): Dimension => {
    const metric = metricOf(node.metric, inherited);
    const measures =
      node.measures?.map((given) => ({ ...given, title: given.title ?? given.id })) ?? parent?.measures ?? [];
    const measure = measures.find(({ id }) => id === measureId) ?? measures[0];
    const dimension: Dimension = {
      id: node.id,
      title: node.title ?? node.id,
      description: node.description,
      aliases: node.aliases ?? [],
      parent,
      children: [],
      todo: node.status === 'todo' || parent?.todo === true,
      weight: node.weight ?? 1,
      aggregate: node.aggregate,
      missing: node.missing ?? 'incomplete',
      metric: measure
        ? { ...metricOf(measure.metric, metric), name: measure.metric?.name ?? measure.title }
        : metric,
      measures,
      measure,
      tieWithin: node.tieWithin ?? parent?.tieWithin ?? 0,
      questions: node.questions,
      revision: [parent?.revision, node.revision].filter((part) => part !== undefined).join('/') || undefined,
      method: node.method ?? parent?.method,
      source: node.source ?? parent?.source,
      private: node.private === true || parent?.private === true,
    };
    all.push(dimension);
    if (node.domain) marked.push(dimension);
    dimension.children = (node.children ?? []).map((child) => grow(child, dimension, metric));
    // A total that lacks the measure must not be worked out from parts that are in it.
    const isSwitched = (each: Dimension) => each.measure !== each.measures[0];
    if (measureId !== undefined && measure?.id !== measureId && subtree(dimension).some(isSwitched))
      dimension.aggregate = 'none';
    return dimension;
  };
  const roots = nodes.map((node) => grow(node));
  const [headline] = roots;
  if (!headline) throw new Error('An outline needs a tree.');
  const domains = marked.filter((domain) => domain !== headline && lineage(domain)[0] === headline);
  return {
    nodes,
    roots,
    headline,
    tracks: roots.filter((root, index) => root === headline || nodes[index]?.track),
    measure: measureId,
    domains: domains.length > 0 ? domains : headline.children,
    all,
    byId: new Map(all.map((dimension) => [dimension.id, dimension])),
  };
}

/** From the root down to the dimension itself. */
export function lineage(dimension: Dimension): Dimension[] {
  return dimension.parent ? [...lineage(dimension.parent), dimension] : [dimension];
}

/** The track whose roster a dimension is held against: its own root if that is one, or else the headline. */
export function trackOf({ tracks, headline }: Outline, dimension: Dimension): Dimension {
  const [root] = lineage(dimension);
  return tracks.find(({ id }) => id === root?.id) ?? headline;
}

/** The dimension and everything under it, parents first. */
export function subtree(dimension: Dimension): Dimension[] {
  return [dimension, ...dimension.children.flatMap(subtree)];
}

/** Two figures can be compared or averaged only if this holds. */
export function sameScale(a: Metric, b: Metric): boolean {
  const oneUnit = a.unit === undefined || b.unit === undefined || a.unit === b.unit;
  return a.min === b.min && a.max === b.max && a.better === b.better && oneUnit;
}

/** The figure for a share of questions from 0 to 1. An unbounded metric counts in percent. */
export function onScale(share: number, { min, max }: Metric): number {
  return min === null || max === null ? share * 100 : min + share * (max - min);
}
