import type { Model } from '../../schemas/models.ts';
import type { Release } from './release.ts';
import type { Ranking, Standing } from './standings.ts';

/** Those that tell what the table does not, the most telling first. */
const PLOTS = ['cost', 'progress', 'price', 'parameters', 'latency'] as const;
type PlotKind = (typeof PLOTS)[number];
export type Expense = Exclude<PlotKind, 'progress'>;

/** The first is the default, which every ranking has. */
export const CHART_KINDS = ['bars', ...PLOTS] as const;
export type ChartKind = (typeof CHART_KINDS)[number];

/** Fewer different values than this make no picture. */
const FEWEST = 3;
/** Nor do fewer than this, where most of the entries lack one. */
const FEWEST_IF_SPARSE = 8;

interface Charted {
  release: Release;
  ranking: Ranking;
}

/** An unknown expense is not zero, so it has no point. */
export function spentBy(model: Model | undefined, standing: Standing, expense: Expense): number | undefined {
  return expense === 'cost' || expense === 'latency' ? standing[expense] : model?.[expense];
}

/** The plots that a ranking's data allows. One that leaves out most of the entries comes last. */
export function plotsOf({ release, ranking }: Charted): PlotKind[] {
  const ranked = ranking.standings.filter(({ rank }) => rank !== null);
  const possible = PLOTS.flatMap((kind) => {
    const values = ranked
      .map((standing) => {
        const model = release.models.get(standing.model);
        return kind === 'progress' ? model?.released : spentBy(model, standing, kind);
      })
      .filter((value) => value !== undefined);
    const sparse = 2 * values.length < ranked.length;
    return new Set(values).size >= (sparse ? FEWEST_IF_SPARSE : FEWEST) ? { kind, sparse } : [];
  });
  return possible.sort((a, b) => Number(a.sparse) - Number(b.sparse)).map(({ kind }) => kind);
}

export function kindsOf(charted: Charted): ChartKind[] {
  return charted.ranking.standings.length > 0 ? ['bars', ...plotsOf(charted)] : [];
}

/** Why a ranking has no chart of this kind, if it has none. */
export function whyNoChart(charted: Charted, kind: ChartKind): string | undefined {
  const [kinds, id] = [kindsOf(charted), JSON.stringify(charted.ranking.dimension.id)];
  if (kinds.includes(kind)) return undefined;
  if (kinds.length === 0) return `${id} has no scores of its own to draw`;
  const needed = kind === 'progress' ? 'released' : kind;
  return `the ${kind} chart needs ${FEWEST} different values of "${needed}" (${FEWEST_IF_SPARSE} if most lack one) among the models ranked in ${id}, whose data allows only ${kinds.join(', ')}`;
}
