import type { ReleaseFacts } from '../../schemas/api.ts';
import type { Board } from '../board/board.ts';
import { hasFailures } from '../failures/library.ts';
import { createTranslator, type Translator } from '../i18n/translator.ts';
import { keptAt, pathsIn } from '../routes/paths.ts';
import { languageRoot } from '../routes/urls.ts';
import type { Views } from '../site/page.ts';
import { menuOf } from '../views/menu.ts';
import type { Address } from './address.ts';
import type { Generator } from './generator.ts';
import { lazy, type Output } from './output.ts';

export interface Language {
  t: Translator;
  /** Its folder in the site: empty, or such as `zh-CN/`. */
  folder: string;
  /** Its root URL. */
  root: string;
}

/** A board, and how and where it is published. */
export interface Site extends Address {
  board: Board;
  generator: Generator;
  languages: Language[];
  hasFailures: boolean;
  /** One page in every language. `path` is a folder such as `d/dental/`, or a file's name. */
  pages<K extends keyof Views>(
    route: K,
    path: string,
    release: ReleaseFacts,
    view: () => Views[K] | Promise<Views[K]>,
  ): Output[];
}

export function siteOf(board: Board, address: Address, generator: Generator): Site {
  const { settings } = board;
  const linked = generator.own?.pages.flatMap(({ name, title }) => (title ? { name, title } : [])) ?? [];
  const languages = [...board.messages].map(([language, messages]) => {
    const folder = languageRoot(language, settings.languages);
    return { t: createTranslator(messages, language), folder, root: address.base + folder };
  });
  const shared = {
    ...address,
    settings,
    prose: [...board.prose, ...linked],
    releases: board.releases.map(({ id }) => id),
    assets: generator.assets,
    hasFailures: hasFailures(board),
    languages: languages.map(({ t, root }) => ({ language: t.language, name: t('language.name'), root })),
  };
  const menus = new Map(
    board.releases.map((info) => [
      info.id,
      lazy(async () =>
        menuOf(await board.load(info), {
          hasEarlier: board.earlier(info).length > 0,
          hasFailures: shared.hasFailures,
        }),
      ),
    ]),
  );
  return {
    ...address,
    board,
    generator,
    languages,
    hasFailures: shared.hasFailures,
    pages(route, path, release, makeView) {
      const views = lazy(async () => {
        const made: Partial<Views> = {};
        made[route] = await makeView();
        return made;
      });
      const paths = pathsIn(keptAt(path, release.id));
      const menu = menus.get(paths.kept ?? board.info().id);
      return languages.map(({ t, folder, root }) => ({
        path: folder + (path.endsWith('.html') ? path : `${path}index.html`),
        content: async () =>
          generator.render(route, {
            shell: { ...shared, menu: (await menu?.()) ?? [], t, root, path, paths, release },
            views: await views(),
          }),
      }));
    },
  };
}
