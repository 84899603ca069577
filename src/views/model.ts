import type { Acknowledgement } from '../../schemas/release.ts';
import type { Text } from '../../schemas/text.ts';
import { formatChange, formatPlain } from '../i18n/numbers.ts';
import type { Translator } from '../i18n/translator.ts';
import { pagePath } from '../routes/urls.ts';
import type { Figure } from '../scoring/caveats.ts';
import type { ModelHistory } from '../scoring/history.ts';
import { switchedMeasure } from '../scoring/measures.ts';
import { lineage, subtree, type Dimension } from '../scoring/outline.ts';
import { extremesOf, type Profile, type Result } from '../scoring/profile.ts';
import type { Point } from '../scoring/trend.ts';
import { figureText } from './caveats.ts';
import type { LoggedRelease } from './changelog.ts';
import { titleOf } from './measures.ts';
import { moneyUnit, organizationOf, UNKNOWN, type Labels } from './table.ts';

/** All that the board knows of one model. */
export interface ModelView {
  modelHistory: ModelHistory;
  /** From the last release that has it on the roster; if none does, from the last that holds it. */
  profile: Profile;
  release: LoggedRelease;
  /** Whether that is the latest release. */
  current: boolean;
  /** Whether it has ever been on a roster. */
  listed: boolean;
  removed: { release: string; reason: Text | undefined } | undefined;
  trends(): { dimension: string; points: Point[] }[];
  notes: Acknowledgement[];
  /** Its figures in the trees whose last release for it is another one. */
  elsewhere: ModelInRelease[];
  /** Those that are built on it. */
  entries: ModelInRelease[];
}

/** What a model's figures in one release are shown from. The browser can gather it from the release's file. */
export interface ModelInRelease extends Pick<ModelView, 'profile' | 'current'> {
  modelHistory: Pick<ModelHistory, 'aliases'>;
  /** The footnotes on the page, if it has any. */
  notes?: Acknowledgement[];
  release: Pick<LoggedRelease, 'pin' | 'outline'> & { info: { id: string } };
}

/** The ranking that shows the model's figure: the live one, or for a removed model the pinned one. */
export function rankingPath(
  { current, release: { info, pin } }: ModelInRelease,
  dimension: Dimension,
): string {
  return current ? pagePath.ranking(dimension) : pagePath.pinned({ id: info.id, pin }, dimension);
}

/** The heading of a model's figures in other trees, which names their release. */
export function describeTrees(figures: ModelInRelease, t: Translator): string {
  const { profile, release, current } = figures;
  const roots = resultsAmong(figures, release.outline().all).flatMap(({ node }) => lineage(node).slice(0, 1));
  const tree = t.list([...new Set(roots)].map(({ title }) => t.text(title)));
  return t(current ? 'model.stillIn' : 'model.lastIn', { tree, release: profile.release });
}

export type Placed = Result & { node: Dimension };

export function resultsAmong({ profile }: ModelInRelease, dimensions: readonly Dimension[]): Placed[] {
  return dimensions.flatMap((node) => {
    const result = profile.results.find(
      ({ dimension, measure }) => dimension === node.id && measure === switchedMeasure(node),
    );
    return result ? [{ ...result, node }] : [];
  });
}

export function rankText({ rank, of }: Result, t: Translator): string {
  return rank === null ? t('mark.baseline') : t('model.rankOf', { rank, count: of });
}

/** Whether the model has figures only in trees that are no track. */
export function standsBeside(modelView: ModelView): boolean {
  const { tracks } = modelView.release.outline();
  return !modelView.listed && resultsAmong(modelView, tracks.flatMap(subtree)).length === 0;
}

/** The figures and facts under the heading. */
export function keyFacts(
  modelView: ModelInRelease,
  settings: Labels,
  t: Translator,
): [label: string, value: string, organization?: string][] {
  const { model } = modelView.profile;
  const { tracks } = modelView.release.outline();
  const unit = moneyUnit(settings, 'priceUnit', t);
  const facts: [string, string | false | undefined, string?][] = [
    ...resultsAmong(modelView, tracks).flatMap((overall): [string, string][] => [
      [titleOf(overall.node, t), figureText(overall, t, modelView.notes)],
      [
        tracks.length > 1
          ? t('parenthesis', { text: t('column.rank'), note: t.text(overall.node.title) })
          : t('column.rank'),
        rankText(overall, t),
      ],
    ]),
    [t('column.organization'), organizationOf(model, settings, t), model.organization],
    [t('column.access'), model.access && t(`access.${model.access}`)],
    [t('column.parameters'), model.parameters !== undefined && `${formatPlain(model.parameters)}B`],
    [t('column.reasoning'), model.reasoning !== undefined && t(model.reasoning ? 'value.yes' : 'value.no')],
    [
      unit ? t('parenthesis', { text: t('column.price'), note: unit }) : t('column.price'),
      model.price !== undefined && formatPlain(model.price),
    ],
    [t('model.aliases'), t.list(modelView.modelHistory.aliases)],
    ...Object.entries(model.extra ?? {}).map(([key, value]): [string, string] => [key.slice(2), value]),
  ];
  return facts.flatMap(([label, value, ...rest]): [string, string, string?][] =>
    value ? [[label, value, ...rest]] : [],
  );
}

/** Among the finest dimensions of the headline tree that the model has scores in. */
export function extremes(modelView: ModelView): { strongest: Placed[]; weakest: Placed[] } {
  const usual = modelView.profile.results.filter(({ measure }) => measure === undefined);
  const byId = new Map(usual.map((result) => [result.dimension, result]));
  const finest = new Map<Result, Dimension>();
  const visit = (node: Dimension): void => {
    const [before, result] = [finest.size, byId.get(node.id)];
    node.children.forEach(visit);
    if (result && finest.size === before) finest.set(result, node);
  };
  visit(modelView.release.outline().headline);
  const { strongest, weakest } = extremesOf([...finest.keys()], 4);
  const placed = (results: Result[]) =>
    resultsAmong(
      modelView,
      results.flatMap((each) => finest.get(each) ?? []),
    );
  return { strongest: placed(strongest), weakest: placed(weakest) };
}

/** A point's cells: score, rank, and how it compares with the one before. */
export function trendCells(
  { name, figure, previous, break: broken }: Point,
  current: string,
  t: Translator,
): [Figure | string, string, string] {
  if (!figure) return [UNKNOWN, UNKNOWN, t(name === undefined ? 'model.absent' : 'changes.noTotal')];
  const change = broken
    ? t(`model.break.${broken}`)
    : previous !== undefined && formatChange(previous, figure.score, figure.decimals);
  const notes = [change, name !== current && t('model.as', { name: name ?? '' })];
  return [figure, String(figure.rank ?? UNKNOWN), notes.filter(Boolean).join(t('rule.clause'))];
}
