import { group } from 'd3-array';
import type { Problems } from '../../diagnostics/problems.ts';
import { isScore, withRole } from '../apply/columns.ts';
import { placeOf, type Frame } from '../apply/frame.ts';
import { measureIn } from '../apply/measures.ts';
import { rowNames } from '../apply/shape.ts';
import { advice } from '../options.ts';
import { someOf } from '../tools/paths.ts';
import type { Candidate } from './column.ts';
import type { Proposal } from './proposal.ts';

const MEASURE = /(?:^|[ _/(-])(pass[@^_]\d+|f1|em|exact[ _]match)\)?$/i;

/** The measures that each test of the table has alike, and how many tests those are. */
function familyIn({ table }: Frame, columns: Candidate[]) {
  const scores = columns.filter(isScore).map(({ path }) => path);
  const dividers = withRole(columns, 'dimension').sort((a, b) => (a.level ?? 0) - (b.level ?? 0));
  const named = rowNames(
    table.rows.slice(0, dividers.length > 0 ? 200 : 1),
    dividers.map(({ index }) => index),
  );
  const paths = [...group(named, String).values()].flatMap(([outer = []]) =>
    scores.length === 1 ? [outer] : scores.map((path) => [...outer, ...path]),
  );
  const names = [...new Set(paths.flatMap((path) => MEASURE.exec(path.at(-1) ?? '')?.[1] ?? []))];
  if (names.length < 2) return undefined;
  const measures = Object.fromEntries(names.map((name) => [name, name]));
  const byTest = group(paths, (path) => measureIn(path, { measures })?.rest.join('\n'));
  const others = (byTest.get(undefined) ?? []).map((path) => `${path.join('\n')}\n`);
  byTest.delete(undefined);
  const isAlike = [...byTest].every(
    ([test, some]) =>
      test && some.length === names.length && !others.some((other) => other.startsWith(`${test}\n`)),
  );
  return isAlike ? { measures, names, tests: byTest.size } : undefined;
}

/** An entry's own file may hold one test or many, so its pass^k are measures either way. */
export function suggestMeasures(frame: Frame, columns: Candidate[], proposal: Proposal): void {
  const isOneEntry = frame.table.syntax === 'records' && frame.table.rows.length === 1;
  const isOnBoard = ({ path }: Candidate) => path.some((_, at) => proposal.known(path.slice(at).join(' / ')));
  const isNamed = ({ dimension }: Candidate) => dimension !== undefined;
  const isOpen = isOneEntry && !columns.filter(isScore).some((one) => isOnBoard(one) || isNamed(one));
  const family = isOpen ? familyIn(frame, columns) : undefined;
  if (proposal.options.measures || family?.names.every((name) => /^pass/i.test(name)))
    proposal.choose('measures', family?.measures, { from: 'file', why: 'its headers' });
}

/** A table's columns are dimensions with pages of their own, and stay so until the maintainer says otherwise. */
export function offerMeasures(
  frame: Frame,
  columns: Candidate[],
  { map }: Proposal,
  problems: Problems,
): void {
  const family = map.measures ? undefined : familyIn(frame, columns);
  if (!family || family.tests < 2) return;
  const { measures, names, tests } = family;
  problems.add({
    severity: 'note',
    code: 'measures',
    place: placeOf(frame),
    message: `each of ${tests} tests has ${someOf(names)}, which are read as dimensions of their own`,
    ...advice([{ when: 'a reader should switch between them in one tree', entries: { measures } }]),
  });
}
