import type { DimensionNode } from '../../schemas/dimensions.ts';
import type { Model } from '../../schemas/models.ts';
import type { Score } from '../../schemas/scores.ts';
import { outlineOf, type Dimension } from './outline.ts';
import { rank, type RankRule } from './rank.ts';
import type { Release } from './release.ts';
import { breakOf, isPlanned, partsOf, ruleOf } from './rule.ts';
import { rankingOf } from './standings.ts';

/** A reader's own results, as the browser keeps them. */
export interface OwnModel {
  name: string;
  /** The release whose dimensions the reader matched them to. */
  release: string;
  scores: [dimension: string, Score][];
  /** What Choose's limits ask about. */
  facts?: Pick<Model, 'access' | 'price' | 'parameters'>;
}

/** The scores that mean in `release` what they meant in `matched`: the same test under the same rule. */
export function carriedScores({ scores }: OwnModel, matched: Release, release: Release): OwnModel['scores'] {
  return scores.filter(([id]) => {
    const dimension = release.outline.byId.get(id);
    if (!dimension || dimension.aggregate === 'none' || isPlanned(release, dimension)) return false;
    return matched.id === release.id || !breakOf(matched, release, dimension);
  });
}

/** A name that no published model has. */
export function freeName(name: string, taken: { has(name: string): boolean }): string {
  return taken.has(name) ? freeName(`${name}*`, taken) : name;
}

/** The release with one more model, which takes no rank and changes no published figure. */
export function withOwnModel<R extends Release>(
  release: R,
  name: string,
  own: OwnModel['scores'],
  facts?: OwnModel['facts'],
): R {
  const scores = new Map(release.scores);
  for (const [id, score] of own) scores.set(id, new Map(scores.get(id)).set(name, score));
  // A parent is a mean by default only while nobody has a figure for it, so that rule is written down first.
  const fixed = (node: DimensionNode): DimensionNode => {
    const dimension = release.outline.byId.get(node.id);
    const gains = scores.get(node.id)?.has(name) && dimension && ruleOf(release, dimension) === 'mean';
    return { ...node, aggregate: gains ? 'mean' : node.aggregate, children: node.children?.map(fixed) };
  };
  const models = new Map(release.models).set(name, { ...facts, name, ranked: false });
  return { ...release, outline: outlineOf(release.outline.nodes.map(fixed)), models, scores };
}

/** The scores that a model must bring to have one on `dimension`: a branch of which it has nothing is named whole. */
export function lackingScores(release: Release, dimension: Dimension, model: string): Dimension[] {
  if (rankingOf(release, dimension).byModel.has(model)) return [];
  const parts = ruleOf(release, dimension) === 'given' ? [] : partsOf(release, dimension);
  const lacking = parts.flatMap((part) => lackingScores(release, part, model));
  return parts.every((part) => lacking.includes(part)) || lacking.length === 0 ? [dimension] : lacking;
}

/** The rank that a score would take among the ranked models, by their rule for ties. */
export function placeOf(
  score: number,
  field: readonly { score: number; rank: number | null }[],
  rule: RankRule,
): { place: number; count: number } {
  const rowOf = (value: number) => ({ model: '', score: value, rank: 0 });
  const [own, others] = [
    rowOf(score),
    field.filter((row) => row.rank !== null).map((row) => rowOf(row.score)),
  ];
  rank([own, ...others], rule);
  return { place: own.rank, count: others.length };
}
