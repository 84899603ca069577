import { describePlace, quote } from '../diagnostics/diagnostic.ts';
import { didYouMean } from '../diagnostics/nearest.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { formatPlain } from '../i18n/numbers.ts';
import { readingOf } from '../scoring/counts.ts';
import { onScale, sameScale, type Dimension, type Metric } from '../scoring/outline.ts';
import { partsOf, ruleOf } from '../scoring/rule.ts';
import { rankingOf, weightOf } from '../scoring/standings.ts';
import { onlyMeasure, type LoadedRelease } from './loaded-release.ts';
import { checkMeasures } from './measures.ts';

function describeScale({ min, max, unit, better }: Metric): string {
  return `${min ?? '−∞'} to ${max ?? '∞'}${unit ? ` ${unit}` : ''}, ${better} is better`;
}

function checkScales(release: LoadedRelease, dimension: Dimension, problems: Problems): void {
  const scales = [dimension, ...partsOf(release, dimension)];
  // A parent that names no unit suits any, so its parts are held against the first that does.
  const model =
    scales.find(({ metric }) => metric.unit !== undefined && sameScale(metric, dimension.metric)) ??
    dimension;
  const odd = scales.find((part) => !sameScale(part.metric, model.metric));
  if (!odd) return;
  const message = `${quote(dimension.id)} (${describeScale(model.metric)}) cannot combine ${quote(odd.id)} (${describeScale(odd.metric)})`;
  const remedy =
    'Put them on one scale and direction, give the part "weight": 0, or make the parent a folder with "aggregate": "none".';
  problems.error('unlike-scales', release.info.tree.placeOf(odd.id, 'metric'), message, remedy);
}

function checkPooled(release: LoadedRelease, dimension: Dimension, problems: Problems): void {
  const { incomplete } = rankingOf(release, dimension);
  for (const part of partsOf(release, dimension)) {
    const { byModel } = rankingOf(release, part);
    const counts = (model: string) => byModel.has(model) || dimension.missing === 'zero';
    const lacking = incomplete.find(
      ({ model }) => counts(model) && Number.isNaN(weightOf(dimension, part, byModel.get(model))),
    );
    if (!lacking) continue;
    const message = `${quote(dimension.id)} is pooled, but ${quote(part.id)} has no question count for ${quote(lacking.model)}`;
    problems.error(
      'no-count',
      release.scores.get(part.id)?.get(lacking.model)?.place ?? release.info.tree.placeOf(part.id),
      message,
      'Give the score an "n", or give its dimension "questions".',
    );
  }
}

function checkAgainstItems(
  release: LoadedRelease,
  { id, metric, questions }: Dimension,
  problems: Problems,
): void {
  for (const [model, tally] of release.tallies.get(id) ?? []) {
    if (!tally.complete) continue;
    const given = release.scores.get(id)?.get(model);
    if (!given && metric.better === 'lower') {
      const message = `the items of ${quote(model)} on ${quote(id)} give no score: lower is better, so it may be their mean or its complement`;
      problems.error(
        'items-direction',
        tally.place,
        message,
        'Give the score too; it is then checked against them.',
      );
      continue;
    }
    const [share, n] = [tally.total / tally.questions, given?.n ?? questions ?? tally.questions];
    const counted = n === tally.questions && (given?.correct === undefined || given.correct === tally.total);
    if (counted && (!given || readingOf(given.score, share, metric))) continue;
    const stated = given
      ? `is given as ${given.score}${counted ? '' : ` (${given.correct ?? '?'} of ${n})`}`
      : `has ${n} questions`;
    const found = `${formatPlain(onScale(share, metric))} (${formatPlain(tally.total)} of ${tally.questions})`;
    const message = `${quote(model)} on ${quote(id)} ${stated}, but its items at ${describePlace(tally.place)} give ${found}`;
    const remedy =
      'Correct the score or the items; if they are only a sample, take the dimension out of "completeItems".';
    problems.error('items-mismatch', given?.place ?? tally.place, message, remedy);
  }
}

/** A release that stands alone may still give reasons for the models that it no longer lists. */
function checkRemovals(
  release: LoadedRelease,
  previous: LoadedRelease | undefined,
  problems: Problems,
): void {
  const listed = new Set([...(previous?.models.keys() ?? [])].map((name) => release.directory.nameOf(name)));
  release.removals.forEach(({ model }, index) => {
    if (listed.has(model)) return;
    const message = `${quote(model)} is not a model in ${previous ? quote(previous.id) : 'an earlier release'}`;
    const remedy = `${didYouMean(model, listed)}Correct or drop this entry of "remove".`;
    problems.error('not-there', release.info.placeOf(['remove', index, 'model']), message, remedy);
  });
}

function checkDimension(release: LoadedRelease, dimension: Dimension, problems: Problems): void {
  const rule = ruleOf(release, dimension);
  if (rule === 'mean' || rule === 'pooled') checkScales(release, dimension, problems);
  if (rule === 'pooled') checkPooled(release, dimension, problems);
  checkAgainstItems(release, dimension, problems);
}

/** Reports what would make a release's rankings wrong or meaningless. */
export function checkConsistency(
  release: LoadedRelease,
  previous: LoadedRelease | undefined,
  problems: Problems,
): void {
  for (const dimension of release.outline.all) checkDimension(release, dimension, problems);
  checkMeasures(release.outline, problems, (id, found) => {
    const only = onlyMeasure(release, id);
    for (const dimension of only.outline.all)
      if (only.scores.has(dimension.id)) checkDimension(only, dimension, found);
  });
  // A correction is put in afterwards, and may already have taken out the same model.
  if (release.info.extends === undefined && previous?.info.corrects === undefined)
    checkRemovals(release, previous, problems);
}
