import type { ReleaseFacts } from '../../schemas/api.ts';
import type { LoadedRelease } from '../board/loaded-release.ts';
import { correctionsOf } from '../board/order.ts';
import { toReleaseFile } from '../board/release-file.ts';
import { termsIn } from '../board/seals.ts';
import { emblemSheet } from '../export/emblem-sheet.ts';
import { overviewPath } from '../routes/overview.ts';
import { pathsIn } from '../routes/paths.ts';
import { filePath, hasPinnedPage, pagePath } from '../routes/urls.ts';
import { reportOf } from '../scoring/change-report.ts';
import { coverageOf } from '../scoring/coverage.ts';
import { diff } from '../scoring/diff.ts';
import { contextOf, type Register } from '../scoring/history.ts';
import { otherOutlines, switchedMeasure } from '../scoring/measures.ts';
import { rosterOf } from '../scoring/standings.ts';
import { changesView } from '../views/changelog.ts';
import { embedIndex } from '../views/embed-index.ts';
import { emblemsOf } from '../views/emblems.ts';
import { rankingView, type ReleaseView } from '../views/ranking.ts';
import { jsonOutput, type Output } from './output.ts';
import type { Site } from './site.ts';

/** `registers` run up to and include this release. */
export async function releaseViewOf(
  { board }: Site,
  release: LoadedRelease,
  registers: readonly Register[],
): Promise<ReleaseView> {
  const earlier = board.earlier(release.info);
  const known = registers.filter(({ id }) => id === release.id || earlier.some((info) => info.id === id));
  const before = earlier.at(-1);
  const previous = before && (await board.load(before));
  return {
    release,
    coverage: coverageOf(release),
    report: previous && reportOf(diff(previous, release, contextOf(known, previous.id, release.id))),
    corrections: correctionsOf(board.releases, release.id),
    emblems: emblemsOf(
      registers.flatMap(({ organizations }) => organizations),
      board.settings,
    ),
  };
}

/** The overview and the dimensions' pages: at the site's root, or pinned under the release's own path. */
export function* rankingOutputs(
  site: Site,
  releaseView: ReleaseView,
  facts: ReleaseFacts,
  pinned: boolean,
): Generator<Output> {
  const { release } = releaseView;
  const root = pinned ? pagePath.release(release.id) : '';
  yield* site.pages('ranking', root || overviewPath(site.board.settings), facts, () =>
    rankingView(releaseView, site.board.settings, pinned),
  );
  const switched = otherOutlines(release.outline).flatMap(({ all }) => all.filter(switchedMeasure));
  for (const dimension of [...release.outline.all, ...switched]) {
    if (pinned && !hasPinnedPage(release, dimension)) continue;
    yield* site.pages('ranking', root + pagePath.ranking(dimension), facts, () =>
      rankingView(releaseView, site.board.settings, pinned, dimension),
    );
  }
}

/** The files that belong to one release, and that no later release changes. */
export function* releaseOutputs(
  site: Site,
  releaseView: ReleaseView,
  facts: ReleaseFacts,
): Generator<Output> {
  yield* rankingOutputs(site, releaseView, facts, true);
  const { page } = pathsIn(facts.id);
  const { release } = releaseView;
  yield* site.pages('pinned-models', page('models/'), facts, () => ({
    names: [...new Set([...rosterOf(release), ...release.models.keys()])],
    corrections: releaseView.corrections,
  }));
  yield* site.pages('coverage', page('coverage/'), facts, () => releaseView);
  yield* site.pages('search', page('search/'), facts, () => true);
  yield* site.pages('changes', pagePath.changes(facts.id), facts, () => changesView(releaseView));
  const { emblems } = releaseView;
  yield {
    path: filePath.emblems(facts.id, 'css'),
    content: () => emblemSheet(emblems, release.models.values(), site.base),
  };
  yield jsonOutput(filePath.emblems(facts.id, 'json'), () => [...emblems]);
  yield jsonOutput(filePath.embedIndex(facts.id), () => embedIndex(release, true, site.board));
  yield jsonOutput(filePath.release(facts.id), () => ({
    ...toReleaseFile(release, facts),
    terms: termsIn(site.board, release),
  }));
}
