import { describePlace, quote } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { inMeasure } from '../scoring/measures.ts';
import { sameScale, type Dimension } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';
import { breakOf, partsOf, sameMeasure } from '../scoring/rule.ts';
import type { Figures, Touched } from './inherit.ts';
import { onlyMeasure, type LoadedRelease, type StaleTotal } from './loaded-release.ts';
import { checkMeasures } from './measures.ts';
import { checkScore, column, type PlacedScore, type Sheet } from './scores.ts';

/** A release over its base: what it gave itself, and the figures that this changed. */
export interface Extension {
  release: LoadedRelease;
  base: Release;
  own: Pick<Figures, 'scores'>;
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

function checkTotals(extension: Extension, dimension: Dimension, problems: Problems): StaleTotal[] {
  const { release, base, touched } = extension;
  const changedBelow = (node: Dimension): string[] =>
    partsOf(release, node).flatMap((part) => [
      ...(touched.get(part.id)?.keys() ?? []),
      ...changedBelow(part),
    ]);
  const ruleChanged = breakOf(base, release, dimension);
  const stale = inheritedAmong(extension, dimension.id, ruleChanged ? undefined : changedBelow(dimension));
  for (const [model, { score, place }] of stale) {
    const total = `the total ${score} of ${quote(model)} on ${quote(dimension.id)}, inherited from ${describePlace(place)}`;
    const message = `${total}, is stale: ${ruleChanged ? 'its rule' : 'one of its parts'} changed`;
    const remedy =
      'Restate it in this release, as `bangdan import --recompute` does, or withdraw it with an entry in "remove" that names the model and the dimension.';
    problems.error('stale-total', release.info.placeOf(['extends']), message, remedy);
  }
  return stale.map(([model]) => ({ dimension: dimension.id, model, measure: release.outline.measure }));
}

function checkDimensions(extension: Extension, problems: Problems): StaleTotal[] {
  return extension.release.outline.all.flatMap((dimension) => {
    const before = extension.base.outline.byId.get(dimension.id);
    if (!before || !extension.release.scores.get(dimension.id)?.size) return [];
    checkTest(extension, before, dimension, problems);
    const isTotal = dimension.children.length > 0 || before.children.length > 0;
    return isTotal ? checkTotals(extension, dimension, problems) : [];
  });
}

/** Reports inherited figures that no longer hold, in every measure, and gives the totals among them. */
export function checkInherited(
  release: LoadedRelease,
  base: LoadedRelease,
  own: Figures,
  { touched, touchedIn }: Touched,
  problems: Problems,
): StaleTotal[] {
  const usual = inMeasure(
    base,
    release.outline.all.find((each) => !sameMeasure(base.outline.byId.get(each.id), each))?.measure?.id,
  );
  const stale = [checkDimensions({ release, base: usual, own, touched }, problems)];
  checkMeasures(release.outline, problems, (id, found) => {
    const changes = { own: { scores: column(own.measures, id) }, touched: column(touchedIn, id) };
    stale.push(
      checkDimensions({ release: onlyMeasure(release, id), base: inMeasure(base, id), ...changes }, found),
    );
  });
  return stale.flat();
}
