import { extent } from 'd3-array';
import { quote } from '../../diagnostics/diagnostic.ts';
import { pairModels } from '../../scoring/diff.ts';
import { breakOf } from '../../scoring/rule.ts';
import { rankingOf } from '../../scoring/standings.ts';
import type { Audit } from './finding.ts';

/** Of the metric's range, or where it has none, of the earlier release's largest figure. */
const LARGE = 0.2;

/** A score that moved far between two releases under the same test and rule, beyond what its intervals allow. */
export const jumps: Audit = {
  code: 'jump',
  *run(release, previous) {
    if (!previous || release.info.corrects !== undefined) return;
    const pairs = pairModels(previous, release);
    for (const dimension of release.outline.all) {
      const { id, metric } = dimension;
      const [earlier, before] = [previous.scores.get(id), previous.outline.byId.get(id)];
      if (!earlier || !before || breakOf(previous, release, dimension)) continue;
      const [least = 0, most = 0] = extent(earlier.values(), ({ score }) => score);
      const range =
        metric.min === null || metric.max === null ? Math.max(most, -least) : metric.max - metric.min;
      for (const [model, { score, place }] of release.scores.get(id) ?? []) {
        const name = pairs.get(model) ?? model;
        const old = earlier.get(name)?.score ?? score;
        const size = Math.abs(score - old) / range;
        if (!(size >= LARGE)) continue;
        const then = rankingOf(previous, before).byModel.get(name)?.interval;
        const now = rankingOf(release, dimension).byModel.get(model)?.interval;
        if (then && now && then.low <= now.high && now.low <= then.high) continue;
        const message = `${quote(model)} on ${quote(id)} jumps from ${old} in ${quote(previous.id)} to ${score}`;
        yield {
          model,
          dimension: id,
          place,
          message,
          advice: 'Check it, give the dimension a new "revision" if the test changed',
          size,
        };
      }
    }
  },
};
