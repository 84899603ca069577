import { describePlace, quote } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { sameScale, type Dimension } from '../scoring/outline.ts';
import { breakOf, partsOf } from '../scoring/rule.ts';
import type { Figures } from './inherit.ts';
import type { LoadedRelease } from './loaded-release.ts';
import { checkScore, type PlacedScore, type Sheet } from './scores.ts';

/** A release over its base: what it gave itself, and the figures that this changed. */
export interface Extension {
  release: LoadedRelease;
  base: LoadedRelease;
  own: Figures;
  touched: Sheet<true>;
}

function inheritedAmong(
  { release, own }: Extension,
  id: string,
  models?: Iterable<string>,
): [string, PlacedScore][] {
  const cells = release.scores.get(id);
  return [...new Set(models ?? cells?.keys())].flatMap((model): [string, PlacedScore][] => {
    const record = cells?.get(model);
    return record && !own.scores.get(id)?.has(model) ? [[model, record]] : [];
  });
}

/** Old scores would take on a new scale or count that they were never measured on, unless that is the correction. */
function checkTest(extension: Extension, before: Dimension, dimension: Dimension, problems: Problems): void {
  const { id, metric, questions } = dimension;
  const rescaled = !sameScale(before.metric, metric);
  if (!rescaled && before.questions === questions) return;
  const inherited = inheritedAmong(extension, id);
  for (const [model, record] of inherited) checkScore(record, model, dimension, problems);
  const { info } = extension.release;
  const recounted =
    before.questions !== undefined &&
    questions !== undefined &&
    inherited.some(([, { n }]) => n === undefined);
  if (inherited.length === 0 || info.corrects !== undefined || !(rescaled || recounted)) return;
  const what = rescaled ? 'range, unit or direction' : 'question count';
  const message = `the ${what} of ${quote(id)} changed, and it inherits scores from ${quote(extension.base.id)}`;
  const remedy =
    'If the test changed, give it a new "revision"; if the earlier tree was wrong, publish a release that "corrects" it.';
  problems.error('changed-test', info.tree.placeOf(id, rescaled ? 'metric' : 'questions'), message, remedy);
}

function checkTotals(extension: Extension, dimension: Dimension, problems: Problems): void {
  const { release, base, touched } = extension;
  const changedBelow = (node: Dimension): string[] =>
    partsOf(release, node).flatMap((part) => [
      ...(touched.get(part.id)?.keys() ?? []),
      ...changedBelow(part),
    ]);
  const ruleChanged = breakOf(base, release, dimension);
  for (const [model, { score, place }] of inheritedAmong(
    extension,
    dimension.id,
    ruleChanged ? undefined : changedBelow(dimension),
  )) {
    const total = `the total ${score} of ${quote(model)} on ${quote(dimension.id)}, inherited from ${describePlace(place)}`;
    const message = `${total}, is stale: ${ruleChanged ? 'its rule' : 'one of its parts'} changed`;
    const remedy =
      'Restate it in this release, or withdraw it with an entry in "remove" that names the model and the dimension.';
    problems.error('stale-total', release.info.placeOf(['extends']), message, remedy);
  }
}

/** Reports inherited figures that no longer hold. */
export function checkInherited(extension: Extension, problems: Problems): void {
  for (const dimension of extension.release.outline.all) {
    const before = extension.base.outline.byId.get(dimension.id);
    if (!before || !extension.release.scores.get(dimension.id)?.size) continue;
    checkTest(extension, before, dimension, problems);
    if (dimension.children.length > 0 || before.children.length > 0)
      checkTotals(extension, dimension, problems);
  }
}
