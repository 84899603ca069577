import { greatest } from 'd3-array';
import { quote } from '../../diagnostics/diagnostic.ts';
import type { Audit } from './finding.ts';

/** A whole run with fewer questions than another on the same test: the two scores are of different things. */
export const runLengths: Audit = {
  code: 'short-run',
  *run({ tallies }) {
    for (const [dimension, cells] of tallies) {
      const runs = [...cells].filter(([, { complete }]) => complete);
      const longest = greatest(runs, ([, { questions }]) => questions);
      if (!longest) continue;
      const [other, { questions: most }] = longest;
      for (const [model, { questions, place }] of runs) {
        if (questions === most) continue;
        const message = `the whole run of ${quote(model)} on ${quote(dimension)} has ${questions} of the ${most} questions that ${quote(other)} was asked, and they are ranked together`;
        yield { model, dimension, place, message, advice: 'Add the missing items', size: most - questions };
      }
    }
  },
};
