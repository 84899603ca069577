import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';
import { rollup } from 'd3-array';
import type { SealRecord, Terms } from '../../schemas/seals.ts';
import { describePlace, quote, quoteSome, type Place } from '../diagnostics/diagnostic.ts';
import { secondContent, type SealedNode } from './digest.ts';
import type { LoadedRelease } from './loaded-release.ts';

function hashesBy<T>(entries: T[], keyOf: (entry: T) => string): Record<string, string> {
  const hash = (some: T[]) => bytesToHex(sha256(utf8ToBytes(canonicalize(some) ?? ''))).slice(0, 8);
  return Object.fromEntries(rollup(entries, hash, keyOf));
}

function flattened({ children = [], ...node }: SealedNode): { id: string; parts?: string[] }[] {
  return [{ ...node, parts: children.map(({ id }) => id) }, ...children.flatMap(flattened)];
}

/** A hash for each row and column of what the digest covers. A changed cell lies where two changed ones cross. */
export function partsOfSeal(release: LoadedRelease, terms: Terms): SealRecord['parts'] {
  const { trees, models, scores, items = [], measures = [], meaning } = secondContent(release, terms);
  const cells = [...scores, ...items, ...measures.flatMap(({ figures }) => figures)];
  return {
    rules: hashesBy(
      [...[...trees, ...measures.flatMap((each) => each.trees)].flatMap(flattened), ...meaning.dimensions],
      ({ id }) => id,
    ),
    facts: hashesBy([...models, ...meaning.models], ({ name }) => name),
    columns: hashesBy(cells, ({ dimension }) => dimension),
    rows: hashesBy(cells, ({ model }) => model),
  };
}

function differing(then: Record<string, unknown>, now: Record<string, unknown>): string[] {
  const [before, after] = [new Map(Object.entries(then)), new Map(Object.entries(now))];
  return [...new Set([...before.keys(), ...after.keys()])].filter(
    (key) => canonicalize(before.get(key)) !== canonicalize(after.get(key)),
  );
}

export interface Breach {
  what: string;
  place: Place | undefined;
}

/** What differs from the record that was made at sealing. */
export function breachesOf(release: LoadedRelease, terms: Terms, record: SealRecord): Breach[] {
  const now = partsOfSeal(release, terms);
  const changed = (kind: keyof typeof now) => differing(record.parts[kind], now[kind]);
  const [columns, rows, rules] = [changed('columns'), changed('rows'), changed('rules')];
  const facts = changed('facts').filter(
    (name) => Object.hasOwn(now.facts, name) && Object.hasOwn(record.parts.facts, name),
  );
  const [column = '', row = ''] = [columns[0], rows[0]];
  const { measures = new Map() } = release;
  const breaches: Breach[] = [];
  if (rows.length > 0) {
    const cell = release.scores.get(column)?.get(row) ?? release.tallies.get(column)?.get(row);
    const isCertain = columns.length === 1 || rows.length === 1;
    const what = `figures of ${quoteSome(rows)} on ${quoteSome(columns)}`;
    breaches.push({
      what: `${isCertain ? 'the' : 'some'} ${what}`,
      place: isCertain && measures.size === 0 ? cell?.place : undefined,
    });
  }
  if (rules[0] !== undefined)
    breaches.push({
      what: `the rule or method of ${quoteSome(rules)}`,
      place: release.info.tree.placeOf(rules[0]),
    });
  if (facts[0] !== undefined) {
    const what = `the organization, access, base, price or "ranked" of ${quoteSome(facts)}`;
    breaches.push({ what, place: release.directory.placeOf(facts[0]) });
  }
  const reworded = differing(record.terms, terms);
  if (reworded.length > 0) breaches.push({ what: `the wording of ${quoteSome(reworded)}`, place: undefined });
  return breaches;
}

/** A v1 seal has no record, and breaks on a last digit. This names the first score that may have lost one. */
export function cutDigitsHint({ scores }: LoadedRelease): string {
  for (const [id, cells] of scores) {
    for (const [model, { score, place }] of cells) {
      if (Number(score.toPrecision(15)) !== score || Number(score.toPrecision(14)) === score) continue;
      return `A spreadsheet may have cut ${quote(model)} on ${quote(id)} to 15 digits, at ${describePlace(place)}. `;
    }
  }
  return '';
}
