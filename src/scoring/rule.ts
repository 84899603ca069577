import { byCodeUnit, significant } from './figure.ts';
import { sameScale, type Dimension } from './outline.ts';
import type { Release } from './release.ts';

/** How a dimension gets its scores. `given`: only as published. */
export type Rule = 'given' | 'mean' | 'pooled' | 'none';

/** Whether the release gives any figure for the dimension itself, as a score or as a whole run of items. */
export function hasFigures(release: Release, { id }: Dimension): boolean {
  if (release.scores.get(id)?.size) return true;
  return [...(release.tallies.get(id)?.values() ?? [])].some((tally) => tally.complete);
}

/** Whether a mean of its parts would take in a rating, which each dimension centres on its own models. */
export function hasRatings({ children }: Dimension): boolean {
  return children.some(
    ({ metric, weight, aggregate }) => metric.rating && weight > 0 && aggregate !== 'none',
  );
}

export function ruleOf(release: Release, dimension: Dimension): Rule {
  if (dimension.aggregate === 'none') return 'none';
  if (dimension.children.length === 0) return 'given';
  return dimension.aggregate ?? (hasFigures(release, dimension) || hasRatings(dimension) ? 'given' : 'mean');
}

/** TODO itself, or a parent of nothing but TODOs. */
export function isPlanned(release: Release, dimension: Dimension): boolean {
  const { todo, children } = dimension;
  return (
    todo ||
    (children.length > 0 &&
      children.every((child) => isPlanned(release, child)) &&
      !hasFigures(release, dimension))
  );
}

/** The children that count in a total. */
export function partsOf(release: Release, dimension: Dimension): Dimension[] {
  return dimension.children.filter(
    (child) => child.weight > 0 && child.aggregate !== 'none' && !isPlanned(release, child),
  );
}

/** Scores that name no measure continue the default's, and the reverse. */
export function sameMeasure(before: Dimension | undefined, after: Dimension | undefined): boolean {
  return !before?.measure || !after?.measure || before.measure.id === after.measure.id;
}

/** Whether it is the same test on the same scale, so that its scores can be subtracted. */
export function sameTest(before: Dimension, after: Dimension): boolean {
  return (
    before.revision === after.revision && sameMeasure(before, after) && sameScale(before.metric, after.metric)
  );
}

/** Each part's share of a weighted mean, by id. */
function sharesOf(release: Release, dimension: Dimension): Map<string, number> {
  const parts = partsOf(release, dimension).sort((a, b) => byCodeUnit(a.id, b.id));
  const sum = parts.reduce((total, part) => total + part.weight, 0);
  return new Map(parts.map((part) => [part.id, significant(part.weight / sum)]));
}

/** Equal for two dimensions exactly where they combine the same parts in the same way. */
function formula(release: Release, dimension: Dimension): string {
  const shares = [...sharesOf(release, dimension)];
  if (shares.length === 0 || dimension.aggregate === 'none') return '';
  const questionsIn = (id: string) => String(release.outline.byId.get(id)?.questions);
  const pooled = dimension.aggregate === 'pooled';
  return JSON.stringify([dimension.missing, pooled ? shares.map(([id]) => [id, questionsIn(id)]) : shares]);
}

/** Whether the dimension's own formula differs between the releases. */
export function formulaChanged(from: Release, to: Release, dimension: Dimension): boolean {
  const before = from.outline.byId.get(dimension.id);
  if (!before) return false;
  // Totals that were only published, and are now only computed, or the reverse.
  const swapped = (a: Release, was: Dimension, b: Release, is: Dimension) =>
    was.children.length > 0 && ruleOf(a, was) === 'given' && ruleOf(b, is) !== 'none' && !hasFigures(b, is);
  return (
    formula(from, before) !== formula(to, dimension) ||
    swapped(from, before, to, dimension) ||
    swapped(to, dimension, from, before)
  );
}

/** Why a dimension's scores in `to` do not continue those in `from`, if they do not. */
export function breakOf(from: Release, to: Release, dimension: Dimension): 'test' | 'rule' | undefined {
  const before = from.outline.byId.get(dimension.id);
  if (!before) return 'rule';
  if (!sameTest(before, dimension)) return 'test';
  const below =
    dimension.aggregate === 'none' ? [] : partsOf(to, dimension).map((part) => breakOf(from, to, part));
  if (below.includes('test')) return 'test';
  return below.includes('rule') || formulaChanged(from, to, dimension) ? 'rule' : undefined;
}

/** Whether a model's items are its whole run: they give its score, or are as many as the score's questions. */
export function isWholeRun({ tallies, scores }: Release, dimension: Dimension, model: string): boolean {
  const tally = tallies.get(dimension.id)?.get(model);
  const asked = scores.get(dimension.id)?.get(model)?.n ?? dimension.questions;
  return tally !== undefined && (tally.complete || (tally.questions === asked && tally.total > 0));
}
