import { insightsOf } from '../scoring/insights.ts';
import type { History } from './history.ts';
import type { Output } from './output.ts';
import type { Site } from './site.ts';

/** The pages that help a reader to decide: choose, compare and insights. */
export function* choiceOutputs(site: Site, history: History): Generator<Output> {
  const { facts, latest } = history;
  const releases = history.releases.map((release) => release.facts).reverse();
  yield* site.pages('choose', 'choose/', facts, () => ({ releases }));
  yield* site.pages('compare', 'compare/', facts, () => ({ releases }));
  yield* site.pages('insights', 'insights/', facts, () => ({
    releases,
    insights: insightsOf(latest.release, site.board.settings.publisher),
  }));
}
