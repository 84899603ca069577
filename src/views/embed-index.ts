import type { Settings } from '../../schemas/board.ts';
import type { Messages } from '../i18n/messages/index.ts';
import { localize } from '../i18n/localize.ts';
import { overviewPath } from '../routes/overview.ts';
import { pathsIn } from '../routes/paths.ts';
import { languageRoot } from '../routes/urls.ts';
import { otherOutlines, switchedMeasure } from '../scoring/measures.ts';
import type { Release } from '../scoring/release.ts';

const WORDS = [
  'column.rank',
  'state.emptyText',
  'credit.release',
  'label.value',
  'list.separator',
  'sentence.separator',
  'ranking.title',
  'placed.first',
  'placed.near',
  'placed.whole',
  'embed.noDimension',
  'embed.noMeasure',
] as const;

export type EmbedKey = (typeof WORDS)[number];

/** Where an embedded table finds a ranking. It then reads the ranking's page, so that no figure is published twice. */
export interface EmbedIndex {
  release: string;
  languages: { language: string; folder: string; title: string; messages: Record<EmbedKey, string> }[];
  /** Each page under a language's folder, with its dimension and measure. A dimension's default comes first. */
  rankings: [path: string, dimension: string | null, measure?: string][];
}

export function embedIndex(
  release: Release,
  pinned: boolean,
  { settings, messages }: { settings: Settings; messages: ReadonlyMap<string, Messages> },
): EmbedIndex {
  const paths = pathsIn(pinned ? release.id : undefined);
  const { outline } = release;
  const switched = otherOutlines(outline).flatMap(({ all }) => all.filter(switchedMeasure));
  const ranking = (
    path: string,
    dimension: string | null,
    measure?: string,
  ): EmbedIndex['rankings'][number] =>
    measure === undefined ? [path, dimension] : [path, dimension, measure];
  return {
    release: release.id,
    languages: [...messages].map(([language, all]) => ({
      language,
      folder: languageRoot(language, settings.languages),
      title: localize(settings.title, language),
      messages: Object.assign({}, ...WORDS.map((key) => ({ [key]: all[key] }))),
    })),
    rankings: [
      ranking(paths.page(overviewPath(settings)), null, outline.headline.measure?.id),
      ...switched
        .filter(({ id }) => id === outline.headline.id)
        .map((each) => ranking(paths.dimension(release, each), null, each.measure?.id)),
      ...[...outline.all, ...switched].map((each) =>
        ranking(paths.dimension(release, each), each.id, each.measure?.id),
      ),
    ],
  };
}
