import type { ApiRelease, ReleaseFacts, ScoreColumns } from '../../schemas/api.ts';
import type { Model } from '../../schemas/models.ts';
import type { Score } from '../../schemas/scores.ts';
import { byCodeUnit } from '../scoring/figure.ts';
import { outlineOf } from '../scoring/outline.ts';
import type { Release, Tally } from '../scoring/release.ts';
import { rankingOf, type Ranking } from '../scoring/standings.ts';

// Not taken from the schemas, whose module would bring zod into the browser.
const DETAILS = [
  'n',
  'correct',
  'stderr',
  'low',
  'high',
  'latency',
  'tokens',
  'cost',
] as const satisfies (keyof Score)[];

function columnsOf({ dimension, byModel }: Ranking, names: string[]): ScoreColumns {
  const standings = names.map((name) => byModel.get(name));
  const indices = (holds: (standing: NonNullable<(typeof standings)[number]>) => unknown) =>
    standings.flatMap((standing, index) => (standing && holds(standing) ? [index] : []));
  const [computed, selfReported] = [
    indices(({ given }) => !given),
    indices(({ given }) => given?.selfReported),
  ];
  const columns: ScoreColumns = {
    dimension: dimension.id,
    score: standings.map((standing) => standing?.given?.score ?? standing?.score ?? null),
    rank: standings.map((standing) => standing?.rank ?? null),
    computed: computed.length === byModel.size || (computed.length > 0 ? computed : undefined),
    selfReported: selfReported.length > 0 ? selfReported : undefined,
  };
  for (const key of DETAILS) {
    if (standings.some((standing) => standing?.given?.[key] !== undefined)) {
      columns[key] = standings.map((standing) => standing?.given?.[key] ?? null);
    }
  }
  return columns;
}

function published(model: Model): Model {
  const { name, organization, access, aliases, parameters, reasoning, price, ranked, url, extra } = model;
  return { name, organization, access, aliases, parameters, reasoning, price, ranked, url, extra };
}

/** A release as `/api/v1/` publishes it: its standings, and all that is needed to work them out again. */
export function toReleaseFile(
  release: Release,
  { digest, sealed }: Pick<ReleaseFacts, 'digest' | 'sealed'>,
): ApiRelease {
  const { id, date, pin, outline } = release;
  const names = [...release.models.keys()];
  const rankings = outline.all
    .map((dimension) => rankingOf(release, dimension))
    .filter(({ standings }) => standings.length > 0);
  const items = outline.all.flatMap(({ id: dimension }) =>
    [...(release.tallies.get(dimension) ?? [])]
      .sort(([a], [b]) => byCodeUnit(a, b))
      .map(([model, { verdicts, complete, questions, total, binary, stderr, units }]) => ({
        dimension,
        model,
        verdicts,
        complete,
        questions,
        total,
        binary,
        stderr,
        units,
      })),
  );
  const models = [...release.models.values()].map(published);
  return {
    format: 1,
    id,
    date,
    digest,
    sealed,
    pin,
    dimensions: outline.nodes,
    models,
    scores: rankings.map((ranking) => columnsOf(ranking, names)),
    items,
    acknowledgements: release.acknowledgements.length > 0 ? release.acknowledgements : undefined,
  };
}

function givenScores(columns: ScoreColumns, models: Model[]): Map<string, Score> {
  const cells = new Map<string, Score>();
  if (columns.computed === true) return cells;
  const [computed, selfReported] = [new Set(columns.computed), new Set(columns.selfReported)];
  const details = DETAILS.filter((key) => columns[key]);
  models.forEach(({ name }, index) => {
    const score = columns.score[index];
    if (typeof score !== 'number' || computed.has(index)) return;
    const record: Score = { score, selfReported: selfReported.has(index) || undefined };
    for (const key of details) record[key] = columns[key]?.[index] ?? undefined;
    cells.set(name, record);
  });
  return cells;
}

/** What the release was given, from its published file. Its computed figures are left behind. */
export function fromReleaseFile({
  id,
  date,
  pin,
  dimensions,
  models,
  scores,
  items,
  acknowledgements = [],
}: ApiRelease): Release {
  const tallies = new Map<string, Map<string, Tally>>();
  for (const { dimension, model, ...tally } of items) {
    tallies.set(dimension, (tallies.get(dimension) ?? new Map<string, Tally>()).set(model, tally));
  }
  return {
    id,
    date,
    pin,
    outline: outlineOf(dimensions),
    models: new Map(models.map((model) => [model.name, model])),
    scores: new Map(scores.map((columns) => [columns.dimension, givenScores(columns, models)])),
    tallies,
    acknowledgements,
  };
}
