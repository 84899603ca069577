import { openBoard } from '../../board/board.ts';
import type { ScoreRow } from '../../board/files/records.ts';
import { namesIn } from '../../board/load.ts';
import { onlyMeasure, type LoadedRelease } from '../../board/loaded-release.ts';
import type { PlacedScore } from '../../board/scores.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import { Problems } from '../../diagnostics/problems.ts';
import { extrasOf } from '../../scoring/entries.ts';
import { significant, toUnits } from '../../scoring/figure.ts';
import { inMeasure, otherMeasures } from '../../scoring/measures.ts';
import type { Dimension } from '../../scoring/outline.ts';
import type { Release } from '../../scoring/release.ts';
import { breakOf, partsOf, ruleOf } from '../../scoring/rule.ts';
import { rankingOf, workingsOf } from '../../scoring/standings.ts';
import type { Draft } from './draft.ts';
import { mergeScores } from './scores.ts';

const WITHDRAWN = {
  en: 'The model lacks a part that now counts in this total.',
  'zh-CN': '该模型缺少现已计入此总分的子项。',
};

interface Restated {
  model: string;
  dimension: string;
  measure: string | undefined;
  old: PlacedScore;
  /** Absent where the model lacks a part. */
  score: number | undefined;
}

const keyOf = ({ dimension, model, measure }: Pick<ScoreRow, 'dimension' | 'model' | 'measure'>) =>
  JSON.stringify([dimension, model, measure]);

/** A total that was published rounded is restated rounded. */
function inPrecisionOf(old: number, score: number, { metric: { decimals } }: Dimension): number {
  const rounded = (value: number) => toUnits(value, decimals) / 10 ** decimals;
  return rounded(old) === old ? rounded(score) : significant(score);
}

/** One measure's stale totals, worked out again from the leaves up. `before` is the release before the import. */
function restate(
  before: Release,
  after: LoadedRelease,
  imported: ReadonlySet<string>,
  problems: Problems,
): Restated[] {
  const { measure } = after.outline;
  const inherited = new Set(after.stale.map(keyOf));
  // Rankings are remembered, so a dimension's is asked for only once its totals are restated.
  const scores = new Map(after.scores);
  const release = { ...after, scores };
  const found: Restated[] = [];
  for (const dimension of after.outline.all.toReversed()) {
    const cells = new Map(scores.get(dimension.id));
    if (cells.size === 0 || dimension.children.length === 0) continue;
    const parts = partsOf(release, dimension);
    const earlierIn = ({ id }: Dimension) => {
      const earlier = before.outline.byId.get(id);
      return earlier && rankingOf(before, earlier).byModel;
    };
    // A part may have been put in the tree by hand, to get its first scores now.
    const isNew = (part: Dimension) => !earlierIn(part)?.size && rankingOf(release, part).byModel.size > 0;
    const ruleChanged = breakOf(before, release, dimension) !== undefined || parts.some(isNew);
    const differs = (part: Dimension, model: string) =>
      earlierIn(part)?.get(model)?.score !== rankingOf(release, part).byModel.get(model)?.score;
    const workingOf = workingsOf(release, dimension);
    for (const [model, old] of cells) {
      const total = { model, dimension: dimension.id, measure };
      const isStale =
        inherited.has(keyOf(total)) || ruleChanged || parts.some((part) => differs(part, model));
      if (!isStale || imported.has(keyOf(total))) continue;
      if (ruleOf(after, dimension) === 'given') {
        const message = `the totals of ${quote(dimension.id)} cannot be recomputed: it states no rule`;
        const remedy = 'Give it "aggregate": "mean" or "pooled", or import its totals too.';
        problems.error('stale-total', after.info.tree.placeOf(dimension.id), message, remedy);
        continue;
      }
      // A total that lacks a part is left to the rule, which marks it; a given one would pass for whole.
      const working = workingOf(model);
      const isWhole = working?.terms.every(({ standing }) => standing);
      const score = working && isWhole ? inPrecisionOf(old.score, working.score, dimension) : undefined;
      if (score === undefined) cells.delete(model);
      else cells.set(model, { ...rowOf({ ...total, old, score }), score });
      if (score !== old.score || inherited.has(keyOf(total))) found.push({ ...total, old, score });
    }
    scores.set(dimension.id, cells);
  }
  return found;
}

/** Its counts and interval were the old score's, and go with it. */
function rowOf({ old, ...total }: Restated): ScoreRow {
  const { latency, tokens, cost, selfReported, values, place } = old;
  return { ...total, latency, tokens, cost, selfReported, extra: values && extrasOf(values), place };
}

function describe(totals: Restated[]): string[] {
  const line = ({ model, dimension, measure, old, score }: Restated) =>
    `  ${model} on ${dimension}${measure ? ` (${measure})` : ''}: ${old.score}${score === undefined ? '' : ` → ${score}`}`;
  const list = (heading: string, some: Restated[]) =>
    some.length > 0 ? [`${heading}: ${some.length}.`, ...some.map(line)] : [];
  if (totals.length === 0) return ['No total is stale.'];
  return [
    ...list(
      'Totals withdrawn with their time, tokens and cost, as the model lacks a part',
      totals.filter(({ score }) => score === undefined),
    ),
    ...list(
      'Totals restated by their rule',
      totals.filter(({ score }) => score !== undefined),
    ),
  ];
}

/** Adds to an import's draft the given totals that it makes stale, and tells which. It leaves those that it gives. */
export async function recomputeTotals(
  draft: Draft,
  before: LoadedRelease,
  imported: readonly ScoreRow[],
  problems: Problems,
): Promise<string[]> {
  const board = openBoard(draft.folder, new Problems());
  const after = await board.load(board.info(before.id));
  const { info } = after;
  const given = new Set(imported.map(keyOf));
  const totals = [
    ...restate(before, after, given, problems),
    ...otherMeasures(after.outline).flatMap((id) =>
      restate(inMeasure(before, id), onlyMeasure(after, id), given, problems),
    ),
  ];
  const withdrawn = totals.filter(({ score }) => score === undefined);
  const rows = totals.filter(({ score }) => score !== undefined).map(rowOf);
  const gone = new Set(withdrawn.map(keyOf));
  const merged = mergeScores(info, rows, namesIn(after, problems), problems, (dimension, model, measure) =>
    gone.has(keyOf({ dimension, model, measure })),
  );
  for (const [name, file] of merged.files) draft.changes.set(`releases/${info.id}/${name}`, file);

  const base = info.extends === undefined ? undefined : await board.load(board.info(info.extends));
  const namesOf = (model: string) => [model, ...(after.models.get(model)?.aliases ?? [])];
  const removals = new Map(
    withdrawn
      .filter(({ dimension, model, measure }) =>
        namesOf(model).some((name) => base && inMeasure(base, measure).scores.get(dimension)?.has(name)),
      )
      .map(({ dimension, model }) => [keyOf({ dimension, model }), { model, dimension, reason: WITHDRAWN }]),
  );
  if (removals.size > 0)
    draft.amend(`releases/${info.id}/release.json`, { remove: [...info.remove, ...removals.values()] });
  return describe(totals);
}
