import type { Acknowledgement } from '../../../schemas/release.ts';
import { quote } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { otherMeasures } from '../../scoring/measures.ts';
import { onlyMeasure, type LoadedRelease } from '../loaded-release.ts';
import { inTheMeasure } from '../measures.ts';
import { correctedBase } from './corrected-base.ts';
import type { Audit, Finding } from './finding.ts';
import { itemTotals } from './item-totals.ts';
import { jumps } from './jumps.ts';
import { lookAlikes } from './look-alikes.ts';
import { runLengths } from './run-lengths.ts';
import { scales } from './scales.ts';
import { skippedRelease } from './skipped-release.ts';
import { steps } from './steps.ts';
import { totals } from './totals.ts';
import { unscoredRows } from './unscored-rows.ts';

const AUDITS = [
  totals,
  steps,
  scales,
  jumps,
  lookAlikes,
  unscoredRows,
  correctedBase,
  skippedRelease,
  runLengths,
  itemTotals,
];

/** Those that look at scores alone, and so at each measure's. */
const OF_EVERY_MEASURE = [totals, scales, jumps];

function findingsOf(each: Audit, release: LoadedRelease, previous: LoadedRelease | undefined): Finding[] {
  const measures = OF_EVERY_MEASURE.includes(each) ? otherMeasures(release.outline) : [];
  const others = measures.flatMap((id) =>
    [...each.run(onlyMeasure(release, id), previous && onlyMeasure(previous, id))].map((finding) => ({
      ...finding,
      message: inTheMeasure(finding.message, id),
    })),
  );
  return [...each.run(release, previous), ...others];
}

function covers({ model, dimension }: Acknowledgement, finding: Finding): boolean {
  return (model ?? finding.model) === finding.model && (dimension ?? finding.dimension) === finding.dimension;
}

/** Warns of every finding that the release does not acknowledge. */
export function audit(release: LoadedRelease, previous: LoadedRelease | undefined, problems: Problems): void {
  const own = release.acknowledgements.slice(
    release.acknowledgements.length - release.info.acknowledge.length,
  );
  for (const each of AUDITS) {
    const { code } = each;
    const findings = findingsOf(each, release, previous).sort((a, b) => (b.size ?? 0) - (a.size ?? 0));
    const known = release.acknowledgements.filter(({ finding }) => finding === code);
    for (const finding of findings) {
      if (known.some((acknowledgement) => covers(acknowledgement, finding))) continue;
      const remedy = `${finding.advice}, or explain it under "acknowledge" in release.json.`;
      problems.warn(code, finding.place, finding.message, remedy);
    }
    own.forEach((acknowledgement, index) => {
      if (acknowledgement.finding !== code || findings.some((finding) => covers(acknowledgement, finding)))
        return;
      const message = `no ${quote(code)} finding matches this acknowledgement`;
      problems.note(
        'unused-acknowledgement',
        release.info.placeOf(['acknowledge', index]),
        message,
        'Correct or remove it.',
      );
    });
  }
}
