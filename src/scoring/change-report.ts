import type { Text } from '../../schemas/text.ts';
import { figureAt, mergeCaveats, type Caveats } from './caveats.ts';
import type { Changes } from './diff.ts';
import type { Dimension } from './outline.ts';
import type { Release } from './release.ts';
import { partsOf, ruleOf, type Rule } from './rule.ts';

export interface RuleReport {
  aggregate: Rule;
  missing: Dimension['missing'];
  tieWithin: number;
  /** A pooled part weighs its `questions`; null where each score has its own count. */
  parts: { dimension: string; weight: number | null }[];
}

export interface TestReport extends Pick<Dimension['metric'], 'min' | 'max' | 'better'> {
  revision: string | null;
}

/** What changed between two releases, as plain data: the JSON that `bangdan diff` prints. */
export interface ChangeReport extends Pick<
  Changes,
  | 'renamed'
  | 'rescored'
  | 'details'
  | 'firstScored'
  | 'withdrawn'
  | 'unscored'
  | 'totalsLost'
  | 'totalsGained'
  | 'moves'
  | 'values'
> {
  from: string;
  to: string;
  added: string[];
  removed: string[];
  returned: string[];
  /** The added models with their headline score and rank, and the removed with their last. */
  arrivals: Changes['added'];
  departures: Changes['removed'];
  dimensions: Record<keyof Changes['dimensions'], string[]>;
  rules: { dimension: string; from: RuleReport; to: RuleReport }[];
  revised: { dimension: string; from: TestReport; to: TestReport }[];
  headline: { dimension: string; break: 'test' | 'rule' | null };
  /** How to show each dimension that the report names. `before` is its decimals in the earlier release. */
  labels: {
    dimension: string;
    title: Text;
    decimals: number;
    before: number;
    dropped: boolean;
    rating?: true;
  }[];
  /** Of each figure that the report names and that has any: in the earlier release, and in the later. */
  caveats: { model: string; dimension: string; from?: Caveats; to?: Caveats }[];
  /** For each track beside the headline, which stands as the `headline` here: who came, left and moved. */
  tracks: ChangeReport[];
  /** For each measure beside the default, the scores that changed in it. */
  measures: (ChangeReport & { measure: string; title: Text })[];
}

function ruleReport(release: Release, dimension: Dimension): RuleReport {
  const pooled = dimension.aggregate === 'pooled';
  const parts = partsOf(release, dimension).map(({ id, weight, questions }) => ({
    dimension: id,
    weight: pooled ? (questions ?? null) : weight,
  }));
  return {
    aggregate: ruleOf(release, dimension),
    missing: dimension.missing,
    tieWithin: dimension.tieWithin,
    parts,
  };
}

function testReport({ revision, metric: { min, max, better } }: Dimension): TestReport {
  return { revision: revision ?? null, min, max, better };
}

function labelsFor(ids: Iterable<string>, { from, to }: Changes): ChangeReport['labels'] {
  return [...new Set(ids)].flatMap((id) => {
    const [before, now] = [from.outline.byId.get(id), to.outline.byId.get(id)];
    const known = now ?? before;
    if (!known) return [];
    return [
      {
        dimension: id,
        title: known.title,
        decimals: known.metric.decimals,
        before: (before ?? known).metric.decimals,
        dropped: !now,
        ...(known.metric.rating && { rating: true }),
      },
    ];
  });
}

function caveatsFor(changes: Changes): ChangeReport['caveats'] {
  const { from, to, added, removed, totalsLost, totalsGained, moves, rescored, withdrawn } = changes;
  const earlier = new Map(changes.renamed.map((names) => [names.to, names.from]));
  const top = to.outline.headline.id;
  const caveatsIn = (release: Release, id: string, model: string) => {
    if (id !== top) return figureAt(release, id, model)?.caveats;
    const { headline, domains } = release.outline;
    // Where there is no total, a model is listed for its scores in the domains.
    const shown = headline.aggregate === 'none' ? domains : [headline];
    return mergeCaveats(shown.map((each) => figureAt(release, each.id, model)?.caveats));
  };
  const listed = [...added, ...removed, ...totalsLost, ...totalsGained, ...moves];
  const found = new Map<string, ChangeReport['caveats'][number]>();
  for (const { model, dimension } of [
    ...listed.map(({ model }) => ({ model, dimension: top })),
    ...rescored,
    ...withdrawn,
  ]) {
    const [then, now] = [
      caveatsIn(from, dimension, earlier.get(model) ?? model),
      caveatsIn(to, dimension, model),
    ];
    if (then ?? now) found.set(JSON.stringify([model, dimension]), { model, dimension, from: then, to: now });
  }
  return [...found.values()];
}

export function reportOf(changes: Changes): ChangeReport {
  const { from, to, added, removed, renamed, rescored, firstScored, withdrawn, unscored, moves } = changes;
  const ids = (dimensions: Dimension[]) => dimensions.map(({ id }) => id);
  const names = (listed: { model: string }[]) => listed.map(({ model }) => model);
  const rules = changes.rules.map((pair) => ({
    dimension: pair.to.id,
    from: ruleReport(from, pair.from),
    to: ruleReport(to, pair.to),
  }));
  const revised = changes.revised.map((pair) => ({
    dimension: pair.to.id,
    from: testReport(pair.from),
    to: testReport(pair.to),
  }));
  const headline = { dimension: to.outline.headline.id, break: changes.headlineBreak ?? null };
  const parts = rules.flatMap((rule) => [...rule.from.parts, ...rule.to.parts]);
  const named = [
    headline,
    ...rescored,
    ...changes.details,
    ...firstScored,
    ...withdrawn,
    ...rules,
    ...parts,
    ...revised,
    ...changes.values,
  ].flatMap(({ dimension }) => dimension ?? []);
  const measures = [to, from].flatMap(({ outline }) => outline.all.flatMap((each) => each.measures));
  return {
    from: from.id,
    to: to.id,
    added: names(added),
    removed: names(removed),
    returned: names(added.filter(({ returned }) => returned)),
    renamed,
    rescored,
    details: changes.details,
    arrivals: added,
    departures: removed,
    firstScored,
    withdrawn,
    unscored,
    totalsLost: changes.totalsLost,
    totalsGained: changes.totalsGained,
    dimensions: {
      added: ids(changes.dimensions.added),
      dropped: ids(changes.dimensions.dropped),
      measured: ids(changes.dimensions.measured),
      planned: ids(changes.dimensions.planned),
    },
    rules,
    revised,
    headline,
    moves,
    values: changes.values,
    tracks: changes.tracks.map(reportOf),
    measures: changes.measures.map(({ measure, ...own }) => ({
      measure,
      title: measures.find(({ id }) => id === measure)?.title ?? measure,
      ...reportOf(own),
    })),
    caveats: caveatsFor(changes),
    labels: labelsFor([...named, ...unscored, ...Object.values(changes.dimensions).flatMap(ids)], changes),
  };
}
