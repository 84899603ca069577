import type { Text } from '../../schemas/text.ts';
import { detailChanges, type DetailChange } from './details.ts';
import { causeOfChange, movesIn, underNewRule, type Move, type Pairs } from './moves.ts';
import { inMeasure, isOtherMeasure, otherMeasures } from './measures.ts';
import { subtree, trackOf, type Dimension } from './outline.ts';
import type { Release } from './release.ts';
import { breakOf, formulaChanged, isPlanned, sameTest } from './rule.ts';
import { rankingOf, rosterOf, type Standing } from './standings.ts';
import { valueChanges, type ValueChange } from './value-changes.ts';

/** What the other releases of a board tell about the two that are compared. */
export interface Context {
  /** The same for all the names that one model has had. */
  identity(model: string): string;
  /** Whether a model was on the headline's roster, or another track's, before the later release. */
  listedBefore(model: string, track?: string): boolean;
  /** The stated reason for a removal, or for the withdrawal of one score. */
  reason(model: string, dimension?: string): Text | undefined;
}

export interface Listed {
  model: string;
  score: number | null;
  rank: number | null;
}

export interface Rescored {
  model: string;
  dimension: string;
  from: number;
  to: number;
  /** `rule`: a given total that moved because it follows a changed rule. */
  cause: 'scores' | 'rule';
}

export interface Changes {
  from: Release;
  to: Release;
  added: (Listed & { returned: boolean })[];
  removed: (Listed & { reason?: Text })[];
  renamed: { from: string; to: string }[];
  /** Continuing models that had a headline score and now have none, with their last; and the reverse. */
  totalsLost: Listed[];
  totalsGained: Listed[];
  /** Given figures that differ, where the test is the same. */
  rescored: Rescored[];
  /** Given question counts, times, tokens and costs that differ or are gone. */
  details: { model: string; dimension: string; changes: DetailChange[] }[];
  /** Scores that continuing models have for the first time, counted by dimension. */
  firstScored: { dimension: string; models: number }[];
  withdrawn: { model: string; dimension: string; score: number; reason?: Text }[];
  /** Dimensions that had scores and now have none, with no removal that says why. */
  unscored: string[];
  dimensions: Record<'added' | 'dropped' | 'measured' | 'planned', Dimension[]>;
  /** Dimensions whose parts, weights or rules differ. */
  rules: { from: Dimension; to: Dimension }[];
  /** Tests with a new revision or scale: their scores are not comparable. */
  revised: { from: Dimension; to: Dimension }[];
  /** Why the headline scores do not continue the earlier ones, if they do not. */
  headlineBreak: 'test' | 'rule' | undefined;
  moves: Move[];
  values: ValueChange[];
  /** For each track beside the headline, who came, left and moved there. */
  tracks: Changes[];
  /** For each measure beside the default, the scores that changed in it. */
  measures: (Changes & { measure: string })[];
}

const NOTHING: Omit<Changes, 'from' | 'to'> = {
  added: [],
  removed: [],
  renamed: [],
  totalsLost: [],
  totalsGained: [],
  rescored: [],
  details: [],
  firstScored: [],
  withdrawn: [],
  unscored: [],
  dimensions: { added: [], dropped: [], measured: [], planned: [] },
  rules: [],
  revised: [],
  headlineBreak: undefined,
  moves: [],
  values: [],
  tracks: [],
  measures: [],
};

export const NO_CONTEXT: Context = {
  identity: (model) => model,
  listedBefore: () => false,
  reason: () => undefined,
};

/** Matches models by name, then by their stated earlier names, then by what the context knows. */
export function pairModels(from: Release, to: Release, context = NO_CONTEXT): Pairs {
  const gone = new Set([...from.models.keys()].filter((name) => !to.models.has(name)));
  const byIdentity = new Map([...gone].map((name) => [context.identity(name), name]));
  const pairs = new Map<string, string>();
  for (const { name, aliases = [] } of to.models.values()) {
    const earlier = from.models.has(name)
      ? name
      : [...aliases, byIdentity.get(context.identity(name))].find(
          (other) => other !== undefined && gone.delete(other),
        );
    if (earlier !== undefined) pairs.set(name, earlier);
  }
  return pairs;
}

function listed(release: Release, model: string): Listed {
  const standing = rankingOf(release, release.outline.headline).byModel.get(model);
  return { model, score: standing?.score ?? null, rank: standing?.rank ?? null };
}

function rosterChanges(from: Release, to: Release, pairs: Pairs, context: Context) {
  const [before, after] = [rosterOf(from), rosterOf(to)];
  const had = new Set(before);
  const [then, now] = [from, to].map((release) => rankingOf(release, release.outline.headline).byModel);
  const continuing = after.flatMap((model) => {
    const earlier = pairs.get(model) ?? model;
    return had.has(earlier) && then?.has(earlier) !== now?.has(model)
      ? [{ model, earlier, lost: !now?.has(model) }]
      : [];
  });
  const stays = new Set(after.map((model) => pairs.get(model)));
  return {
    added: after
      .filter((model) => !had.has(pairs.get(model) ?? model))
      .map((model) => ({ ...listed(to, model), returned: context.listedBefore(model) })),
    removed: before
      .filter((model) => !stays.has(model))
      .map((model) => ({ ...listed(from, model), reason: context.reason(model) })),
    totalsLost: continuing.flatMap(({ model, earlier, lost }) =>
      lost ? { ...listed(from, earlier), model } : [],
    ),
    totalsGained: continuing.flatMap(({ model, lost }) => (lost ? [] : listed(to, model))),
    renamed: [...pairs].filter(([now, then]) => now !== then).map(([now, then]) => ({ from: then, to: now })),
  };
}

/** A score of the dimension's own: given, or a leaf's from its items. */
function isOwn(standing: Standing, dimension: Dimension): boolean {
  return standing.given !== undefined || dimension.children.length === 0;
}

/** Whether a model has left the roster that a dimension is held against. */
type HasLeft = (model: string, dimension: Dimension) => boolean;

function scoreChanges(
  from: Release,
  to: Release,
  pairs: Pairs,
  context: Context,
  hasLeft: HasLeft,
  dimensions = to.outline.all,
) {
  const changes: Pick<Changes, 'rescored' | 'details' | 'firstScored' | 'withdrawn' | 'unscored'> = {
    rescored: [],
    details: [],
    firstScored: [],
    withdrawn: [],
    unscored: [],
  };
  for (const dimension of dimensions) {
    const { id } = dimension;
    const before = from.outline.byId.get(id);
    if (!before || !sameTest(before, dimension) || dimension.todo || before.todo) continue;
    const [then, now] = [rankingOf(from, before).byModel, rankingOf(to, dimension).byModel];
    const byRule = breakOf(from, to, dimension) && underNewRule(from, to, dimension, pairs);
    const emptied =
      now.size === 0 &&
      [...then.values()].some((old) => isOwn(old, before) && !context.reason(old.model, id));
    if (emptied) changes.unscored.push(id);
    let first = 0;
    for (const [model, earlier] of pairs) {
      const old = then.get(earlier);
      const fresh = now.get(model);
      if (fresh && !old && isOwn(fresh, dimension)) first += 1;
      if (old && !fresh && isOwn(old, before) && !hasLeft(earlier, dimension)) {
        const reason = context.reason(model, id);
        if (reason || !emptied) changes.withdrawn.push({ model, dimension: id, score: old.score, reason });
      }
      const details =
        old && fresh ? detailChanges(old.given, fresh.given).filter(({ from }) => from !== null) : [];
      if (details.length > 0) changes.details.push({ model, dimension: id, changes: details });
      if (!old || !fresh || old.score === fresh.score || !isOwn(old, before) || !isOwn(fresh, dimension))
        continue;
      const cause = byRule ? causeOfChange(old.score, byRule(model) ?? old.score, fresh.score) : 'scores';
      changes.rescored.push({ model, dimension: id, from: old.score, to: fresh.score, cause });
    }
    if (first > 0) changes.firstScored.push({ dimension: id, models: first });
  }
  return changes;
}

function treeChanges(from: Release, to: Release) {
  const kept = to.outline.all.flatMap((dimension) => {
    const before = from.outline.byId.get(dimension.id);
    return before ? [{ from: before, to: dimension }] : [];
  });
  const became = (planned: boolean) =>
    kept
      .filter((pair) => isPlanned(to, pair.to) === planned && isPlanned(from, pair.from) !== planned)
      .map((pair) => pair.to);
  const live = kept.filter((pair) => !isPlanned(from, pair.from) && !isPlanned(to, pair.to));
  return {
    dimensions: {
      added: to.outline.all.filter(({ id }) => !from.outline.byId.has(id)),
      dropped: from.outline.all.filter(({ id }) => !to.outline.byId.has(id)),
      measured: became(false),
      planned: became(true),
    },
    rules: live.filter(
      (pair) => formulaChanged(from, to, pair.to) || pair.from.tieWithin !== pair.to.tieWithin,
    ),
    revised: live.filter((pair) => !sameTest(pair.from, pair.to)),
  };
}

/** The release with a track as its headline. Where it lacks the track, nobody is on it. */
function ledBy(release: Release, track: Dimension): Release {
  const headline = release.outline.byId.get(track.id);
  const figures = headline ? {} : { scores: new Map(), tallies: new Map() };
  const led = headline ?? track;
  return {
    ...release,
    ...figures,
    outline: { ...release.outline, headline: led, tracks: [led], domains: led.children },
  };
}

function trackChanges(
  before: Release,
  after: Release,
  track: Dimension,
  pairs: Pairs,
  context: Context,
): Changes {
  const [from, to] = [ledBy(before, track), ledBy(after, track)];
  const reasonIn = (model: string) =>
    subtree(track)
      .map(({ id }) => context.reason(model, id))
      .find(Boolean);
  const roster = rosterChanges(from, to, pairs, {
    ...context,
    listedBefore: (model) => context.listedBefore(model, track.id),
    reason: (model) => context.reason(model) ?? reasonIn(model),
  });
  const { headline } = to.outline;
  const [headlineBreak, moves] = [breakOf(from, to, headline), movesIn(from, to, headline, pairs)];
  return { ...NOTHING, from, to, ...roster, renamed: [], headlineBreak, moves };
}

/** `isTold` holds where the default measure's changes already say that a model or its score is gone. */
function measureChanges(
  before: Release,
  after: Release,
  id: string,
  pairs: Pairs,
  context: Context,
  isTold: HasLeft,
): Changes {
  const [from, to] = [inMeasure(before, id), inMeasure(after, id)];
  const having = to.outline.all.filter((dimension) => isOtherMeasure(dimension, id));
  const had = (dimension: Dimension) => from.outline.byId.get(dimension.id)?.measure?.id === id;
  const changes = scoreChanges(from, to, pairs, context, isTold, having.filter(had));
  for (const dimension of having.filter((each) => !had(each) && from.outline.byId.has(each.id))) {
    const models = to.scores.get(dimension.id)?.size;
    if (models) changes.firstScored.push({ dimension: dimension.id, models });
  }
  for (const dimension of from.outline.all) {
    const now = to.outline.byId.get(dimension.id);
    if (isOtherMeasure(dimension, id) && now && now.measure?.id !== id) changes.unscored.push(dimension.id);
  }
  const revised = treeChanges(from, to).revised.filter(
    (pair) => having.includes(pair.to) && had(pair.to) && pair.from.revision === pair.to.revision,
  );
  return { ...NOTHING, from, to, ...changes, details: [], revised };
}

export function diff(from: Release, to: Release, context = NO_CONTEXT): Changes {
  const pairs = pairModels(from, to, context);
  const roster = rosterChanges(from, to, pairs, context);
  const { headline } = to.outline;
  const tracks = to.outline.tracks.slice(1).map((track) => trackChanges(from, to, track, pairs, context));
  const left = new Map(
    [{ to, ...roster }, ...tracks].map((each) => [
      each.to.outline.headline.id,
      new Set(each.removed.map(({ model }) => model)),
    ]),
  );
  const hasLeft: HasLeft = (model, dimension) =>
    left.get(trackOf(to.outline, dimension).id)?.has(model) === true;
  const scores = scoreChanges(from, to, pairs, context, hasLeft);
  const isTold: HasLeft = (model, dimension) =>
    hasLeft(model, dimension) ||
    scores.withdrawn.some((each) => pairs.get(each.model) === model && each.dimension === dimension.id);
  const measures = new Set([...otherMeasures(to.outline), ...otherMeasures(from.outline)]);
  return {
    from,
    to,
    ...roster,
    ...scores,
    ...treeChanges(from, to),
    headlineBreak: breakOf(from, to, headline),
    moves: movesIn(from, to, headline, pairs),
    values: valueChanges(from, to, pairs),
    tracks,
    measures: [...measures].map((measure) => ({
      measure,
      ...measureChanges(from, to, measure, pairs, context, isTold),
    })),
  };
}
