import type { ReleaseFacts } from '../../schemas/api.ts';
import type { Settings } from '../../schemas/board.ts';
import type { Text } from '../../schemas/text.ts';
import type { Board } from '../board/handle.ts';

/** What a project's own components and pages are promised, as `Astro.locals.bangdan`. */
export interface PageContext {
  language: string;
  /** The site's root, such as `/` or `/board/`. */
  base: string;
  /** The root of this page's language, such as `/board/zh-CN/`. */
  root: string;
  /** This page, relative to `root`. */
  path: string;
  settings: Settings;
  /** The release whose figures the page shows. */
  release: ReleaseFacts;
  /** A text in this page's language. */
  text(text: Text): string;
  /** For the Node API. Only a project's own pages have it, since a pinned page must not see later releases. */
  readonly board: Board;
}
