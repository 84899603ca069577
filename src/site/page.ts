import type { ReleaseFacts } from '../../schemas/api.ts';
import type { Text } from '../../schemas/text.ts';
import type { Image } from '../board/static-images.ts';
import type { Insights } from '../scoring/insights.ts';
import type { Release } from '../scoring/release.ts';
import type { changesView, LoggedRelease } from '../views/changelog.ts';
import type { ModelView } from '../views/model.ts';
import type { modelsView } from '../views/models.ts';
import type { OwnPageView } from '../views/own-page.ts';
import type { ProseView } from '../views/prose.ts';
import type { ReleaseView, RankingView } from '../views/ranking.ts';
import type { Shell } from '../views/shell.ts';
import type { Table } from '../views/table.ts';

/** A page that can show any release. They are listed newest first. */
interface AnyRelease {
  releases: ReleaseFacts[];
}

/** What each file in `pages/` is given beside the shell, by its name. */
export interface Views {
  ranking: RankingView;
  coverage: ReleaseView;
  method: ReleaseView & { own: ProseView | undefined };
  model: ModelView;
  base: { name: string; entries: ModelView['entries'] };
  models: ReturnType<typeof modelsView>;
  'pinned-models': { names: string[]; corrections: string[] };
  changelog: LoggedRelease[];
  releases: LoggedRelease[];
  changes: ReturnType<typeof changesView>;
  choose: AnyRelease;
  compare: AnyRelease;
  insights: AnyRelease & { insights: Insights };
  submit: Release;
  failures: true;
  'not-found': true;
  search: true;
  prose: ProseView;
  home: { prose: ProseView; teasers: ReadonlyMap<string, Image>; overview: Table };
  own: OwnPageView;
  renamed: { from: string; to: string };
  dropped: { title: Text; release: string; path: string };
}

export interface Locals {
  shell: Shell;
  views: Partial<Views>;
}

export function viewOf<K extends keyof Views>({ views }: Locals, route: K): Views[K] {
  const view: Views[K] | undefined = views[route];
  if (view === undefined) throw new Error(`The ${route} page was given no view.`);
  return view;
}
