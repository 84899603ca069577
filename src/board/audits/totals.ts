import { quote } from '../../diagnostics/diagnostic.ts';
import { formatFigure } from '../../i18n/numbers.ts';
import { follows, workingsOf } from '../../scoring/standings.ts';
import type { Audit } from './finding.ts';

/** A given total that its stated rule does not give, where every part has a figure. */
export const totals: Audit = {
  code: 'total',
  *run(release) {
    for (const dimension of release.outline.all.filter(({ children }) => children.length > 0)) {
      const workingOf = workingsOf(release, dimension);
      const shown = (value: number) => formatFigure(value, Math.max(2, dimension.metric.decimals));
      for (const [model, { score, place }] of release.scores.get(dimension.id) ?? []) {
        const working = workingOf(model);
        if (!working?.terms.every(({ standing }) => standing) || follows(score, dimension, working)) continue;
        const size = Math.abs(score - working.score);
        const message = `${quote(model)} has ${score} on ${quote(dimension.id)}, but its parts give ${shown(working.score)}: off by ${shown(size)}`;
        yield {
          model,
          dimension: dimension.id,
          place,
          message,
          advice: 'Check the total, its parts and their weights',
          size,
        };
      }
    }
  },
};
