import type { ReleaseFacts } from '../../schemas/api.ts';
import type { Settings } from '../../schemas/board.ts';
import type { Prose } from '../board/prose.ts';
import type { Translator } from '../i18n/translator.ts';
import type { Paths } from '../routes/paths.ts';
import type { MenuPage } from './menu.ts';

/** What every page is given. */
export interface Shell {
  settings: Settings;
  t: Translator;
  /** The site's root, such as `/` or `/board/`. */
  base: string;
  /** The root of this page's language, such as `/board/zh-CN/`. */
  root: string;
  /** This page, relative to `root`. */
  path: string;
  /** Where its links lead: on a pinned page, to pages of the same release. */
  paths: Paths;
  /** Such as `https://example.org`; empty where the board does not say. */
  origin: string;
  /** Every language, with its own name for itself and its root. */
  languages: { language: string; name: string; root: string }[];
  /** The compiled file of each script and style sheet in an `entries` folder. */
  assets: Record<string, string>;
  /** The pages that the header links, after the ranking. A pinned page has its own release's. */
  menu: MenuPage[];
  /** Whether any release has items that readers may see. */
  hasFailures: boolean;
  /** The maintainer's own pages that the header links to. */
  prose: Pick<Prose, 'name' | 'title'>[];
  /** Every release's id. Only a page that can show any release may depend on it. */
  releases: string[];
  /** The release whose figures the page shows. */
  release: ReleaseFacts;
}
