import { quote } from '../../diagnostics/diagnostic.ts';
import { formatPlain } from '../../i18n/numbers.ts';
import { readingOf } from '../../scoring/counts.ts';
import { onScale } from '../../scoring/outline.ts';
import type { Audit } from './finding.ts';

/** Items that cover every question of a right-or-wrong test, and do not give its published score. */
export const itemTotals: Audit = {
  code: 'items-differ',
  *run({ outline, scores, tallies }) {
    for (const { id, metric, questions: usual } of outline.all.filter((each) => each.metric.binary)) {
      for (const [model, { complete, questions, total }] of tallies.get(id) ?? []) {
        const given = scores.get(id)?.get(model);
        // A whole run that differs is an error already, and failures alone add up to nothing.
        if (!given || complete || total === 0 || (given.n ?? usual) !== questions) continue;
        if (readingOf(given.score, total / questions, metric)) continue;
        const found = onScale(total / questions, metric);
        yield {
          model,
          dimension: id,
          place: given.place,
          message: `${quote(model)} has ${given.score} on ${quote(id)}, but its items give ${formatPlain(found)} (${formatPlain(total)} of ${questions})`,
          advice: 'Correct the score or the items',
          size: Math.abs(given.score - found),
        };
      }
    }
  },
};
