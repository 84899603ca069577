import { quote } from '../../diagnostics/diagnostic.ts';
import type { Audit } from './finding.ts';

/** A release that extends a corrected release, and so carries its wrong figures on. */
export const correctedBase: Audit = {
  code: 'corrected-base',
  *run({ info: { id, extends: base, baseCorrection, placeOf } }) {
    if (base === undefined || baseCorrection === undefined) return;
    const message = `${quote(id)} extends ${quote(base)} and so inherits the figures that ${quote(baseCorrection)} corrects`;
    const advice = `Extend ${quote(baseCorrection)}, or if this release is sealed, correct it too`;
    yield { place: placeOf(['extends']), message, advice };
  },
};
