import type { Candidate, Choice } from './choosing.ts';
import { byCodeUnit } from './figure.ts';
import { direction } from './rank.ts';
import { seededRandom } from './seeded.ts';

export const TRIALS = 1000;
/** Each weight is multiplied by a factor between 1/REACH and REACH, even on a logarithmic scale. */
const REACH = 2;
const NOISE = 1e-9;

export interface Sensitivity {
  /** The trials in which the first candidate stays first, alone or tied. */
  stays: number;
  /** The model that most often passes it. */
  rival: { model: string; firsts: number } | undefined;
}

/** How often the winner stays first when the weights vary; undefined with nothing to vary or beat. */
export function weightSensitivity({ counted, candidates, metric }: Choice): Sensitivity | undefined {
  const [winner, ...others] = candidates.filter(({ rank }) => rank !== null);
  if (!winner || others.length === 0 || counted.length < 2) return undefined;
  // By id, so that the order in which dimensions were picked changes no draw.
  const terms = counted
    .map(({ dimension, weight }, index) => ({ id: dimension.id, weight, index }))
    .sort((a, b) => byCodeUnit(a.id, b.id));
  const sum = terms.reduce((total, { weight }) => total + weight, 0);
  const leadsOf = ({ parts }: Candidate) =>
    terms.map(
      ({ weight, index }) =>
        (direction(metric) * weight * ((parts[index] ?? 0) - (winner.parts[index] ?? 0))) / sum,
    );
  const rivals = others
    .map((candidate) => ({ model: candidate.model, leads: leadsOf(candidate), firsts: 0 }))
    // The others lose even under the weights that suit them best.
    .filter(({ leads }) => leads.reduce((most, lead) => most + lead * REACH ** Math.sign(lead), 0) > NOISE);
  const random = seededRandom();
  let stays = 0;
  for (let round = 0; round < TRIALS; round += 1) {
    const factors = terms.map(() => REACH ** (2 * random() - 1));
    let [first, most]: [(typeof rivals)[number] | undefined, number] = [undefined, NOISE];
    for (const rival of rivals) {
      const lead = rival.leads.reduce((total, each, index) => total + each * (factors[index] ?? 1), 0);
      if (lead > most) [first, most] = [rival, lead];
    }
    if (first) first.firsts += 1;
    else stays += 1;
  }
  const [rival] = rivals.filter(({ firsts }) => firsts > 0).sort((a, b) => b.firsts - a.firsts);
  return { stays, rival: rival && { model: rival.model, firsts: rival.firsts } };
}
