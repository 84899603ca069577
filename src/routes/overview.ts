/** Beside a front page, the overview stands above the dimensions' pages, where no board can have a file of its own. */
export const MOVED_OVERVIEW = 'd/';

/** The latest release's overview, relative to a language's root. */
export function overviewPath({ home }: { home?: string }): string {
  return home === undefined ? '' : MOVED_OVERVIEW;
}
