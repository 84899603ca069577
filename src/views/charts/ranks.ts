import { groups } from 'd3-array';
import type { Translator } from '../../i18n/translator.ts';
import { modelHistoriesOf, type ModelHistory } from '../../scoring/history.ts';
import type { Dimension } from '../../scoring/outline.ts';
import { TOP } from '../../scoring/trend.ts';
import { figureText } from '../caveats.ts';
import type { LoggedRelease } from '../changelog.ts';
import { caveatNotes, daggered, type Ranks } from './chart.ts';

const RELEASES = 8;
const RANKINGS = 3;
/** A tie that runs further than this is cut. */
const MOST_PLACES = 15;

type Followed = Pick<LoggedRelease, 'register' | 'trendRankings' | 'outline'>;

/** There is no chart where no line could be drawn. */
function ranksChart(
  dimension: Dimension,
  releases: readonly Followed[],
  histories: readonly ModelHistory[],
  t: Translator,
): Ranks | undefined {
  const tops = releases.flatMap(({ register: { id }, trendRankings }) => {
    const ranking = trendRankings.find((each) => each.dimension === dimension.id);
    if (!ranking) return [];
    const owners = new Map(ranking.organizations);
    const top = ranking.standings
      .flatMap(([name, score, rank, caveats]) =>
        rank !== null && rank <= TOP
          ? { name, rank, figure: { score, caveats, decimals: ranking.decimals } }
          : [],
      )
      .slice(0, MOST_PLACES)
      .map((place) => ({
        ...place,
        organization: owners.get(place.name),
        history: histories.find(({ names }) => names.get(id) === place.name),
      }));
    return { release: id, broken: ranking.break && t(`model.break.${ranking.break}`), top };
  });
  const columns = tops.map(({ release, broken, top }, index) => ({
    release,
    broken: index > 0 ? broken : undefined,
    places: top.map(({ history, organization, name, figure, rank }) => {
      const from = broken ? -1 : (tops[index - 1]?.top.findIndex((each) => each.history === history) ?? -1);
      return {
        label: daggered(name, figure.caveats),
        rank,
        tip: `${rank}. ${t.text(name)} ${figureText(figure, t)}`,
        organization,
        series: top.some((each) => each.organization !== undefined) ? undefined : 0,
        hollow: figure.caveats && true,
        from: from < 0 ? undefined : from,
      };
    }),
  }));
  if (!columns.some(({ places }) => places.some(({ from }) => from !== undefined))) return undefined;
  const sentences = columns.map(({ release, places }) =>
    t('chart.column', { release, models: t.list(places.map(({ tip }) => tip)) }),
  );
  return {
    form: 'ranks',
    title: t('label.value', { label: t('chart.ranks'), value: t.text(dimension.title) }),
    summary: t.sentences(sentences.reverse()),
    columns,
    keys: [],
    notes: [
      t('chart.ranksText', { count: TOP }),
      ...groups(columns, ({ broken }) => broken).flatMap(([reason, each]) =>
        reason ? t('chart.break', { release: t.list(each.map(({ release }) => release)), reason }) : [],
      ),
      ...caveatNotes(
        tops.flatMap(({ release, top }) =>
          top.map(({ name, figure }) => ({
            name: t('parenthesis', { text: name, note: release }),
            caveats: figure.caveats,
          })),
        ),
        t,
      ),
    ],
  };
}

/** The top of the main rankings in the last releases. `releases` are oldest first. */
export function ranksCharts(releases: readonly Followed[], t: Translator): Ranks[] {
  const histories = modelHistoriesOf(releases.map(({ register }) => register));
  const latest = releases.at(-1);
  return (latest?.trendRankings ?? []).slice(0, RANKINGS).flatMap(({ dimension: id }) => {
    const dimension = latest?.outline().byId.get(id);
    return (dimension && ranksChart(dimension, releases.slice(-RELEASES), histories, t)) ?? [];
  });
}
