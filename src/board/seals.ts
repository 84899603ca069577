import type { Settings } from '../../schemas/board.ts';
import { SealRecord, SealsFile, type Terms } from '../../schemas/seals.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import type { Located } from '../diagnostics/schema.ts';
import { breachesOf, cutDigitsHint } from './broken-seal.ts';
import { isFirstDigest, isKnownDigest } from './digest.ts';
import { readDocument } from './files/document.ts';
import type { Folder } from './folder.ts';
import type { LoadedRelease } from './loaded-release.ts';
import type { ReleaseInfo } from './releases.ts';
import { costTerms, stillSays, termsOf } from './terms.ts';

/** The part of a board that its seals depend on. */
interface Sealing {
  settings: Settings;
  seals: ReadonlyMap<string, string>;
  sealRecords: ReadonlyMap<string, SealRecord>;
}

function correctionAdvice(id: string): string {
  return `publish a new release with "corrects": ${quote(id)} and "extends": ${quote(id)} that holds the right figures`;
}

/** What was not stated at sealing may be stated since, and a unit may be translated. */
function keepsCost(then: NonNullable<SealsFile['cost']>, now: Settings['cost']): boolean {
  return (
    then.currency === now?.currency &&
    (then.calls ?? now.calls) === now.calls &&
    (['unit', 'priceUnit'] as const).every((key) => then[key] === undefined || stillSays(now[key], then[key]))
  );
}

/** The recorded digests, after checking that nothing which pinned URLs depend on has gone. */
export function readSeals(
  folder: Folder,
  settings: Located<Settings>,
  ids: string[],
  problems: Problems,
): Map<string, string> {
  const file = folder.files.get('seals.json');
  const document = file && readDocument(file, SealsFile, problems);
  if (!document) return new Map();
  const seals = new Map(Object.entries(document.value.releases));
  for (const [id, digest] of seals) {
    const place = document.placeOf(['releases', id]);
    if (!ids.includes(id)) {
      const remedy = `Restore releases/${id}/: its pages may be cited. If it was wrong, ${correctionAdvice(id)}.`;
      problems.error('sealed-deleted', place, `the sealed release ${quote(id)} has been deleted`, remedy);
    } else if (!isKnownDigest(digest)) {
      problems.error('newer-format', place, `${quote(id)} was sealed by a newer bangdan`, 'Upgrade bangdan.');
    }
  }
  const [sealed, now] = [document.value.languages, settings.value.languages];
  if (seals.size > 0 && (sealed[0] !== now[0] || sealed.some((language) => !now.includes(language)))) {
    const message = `the languages were ${sealed.join(', ')} when a release was sealed; ${now.join(', ')} would move or drop its pinned URLs`;
    const remedy = `Keep ${quote(sealed[0] ?? '')} first and keep the others; add new languages at the end.`;
    problems.error('sealed-languages', settings.placeOf(['languages']), message, remedy);
  }
  const then = document.value.cost;
  if (seals.size > 0 && then && !keepsCost(then, settings.value.cost)) {
    const message = `"cost" was ${JSON.stringify(then)} when a release was sealed; another would relabel its costs and prices`;
    problems.error(
      'sealed-cost',
      settings.placeOf(['cost']),
      message,
      'Keep it, and convert new figures into it.',
    );
  }
  return seals;
}

/** What `seal` noted beside each v2 digest. One in a release that is not sealed came with a copied folder. */
export function readSealRecords(
  releases: readonly ReleaseInfo[],
  seals: ReadonlyMap<string, string>,
  problems: Problems,
): Map<string, SealRecord> {
  const records = new Map<string, SealRecord>();
  for (const { id, files } of releases) {
    const file = seals.get(id)?.startsWith('v2:') ? files.get('seal.json') : undefined;
    const document = file && readDocument(file, SealRecord, problems);
    if (document) records.set(id, document.value);
  }
  return records;
}

/** The terms that a release's digest covers. One that was sealed under v1 keeps that version, and has none. */
export function termsIn(
  { seals, sealRecords, settings }: Sealing,
  release: LoadedRelease,
): Terms | undefined {
  if (isFirstDigest(seals.get(release.id))) return undefined;
  return termsOf(release, costTerms(release, settings.cost), sealRecords.get(release.id)?.terms);
}

/** `digest` is that of the release as it is now. */
export function checkSeal(board: Sealing, release: LoadedRelease, digest: string, problems: Problems): void {
  const { id, path, extends: base } = release.info;
  const recorded = board.seals.get(id) ?? digest;
  if (recorded === digest || !isKnownDigest(recorded)) return;
  const [terms, record] = [termsIn(board, release), board.sealRecords.get(id)];
  const breaches = terms && record ? breachesOf(release, terms, record) : [];
  const changed = breaches.map(({ what }) => what).join(' and ') || 'its figures or rules';
  const inherited = base === undefined ? '' : `, here or in what it inherits from ${quote(base)}`;
  const lostRecord = `Restore ${path}/seal.json, which added translations need. `;
  problems.error(
    'seal-broken',
    breaches[0]?.place ?? { file: path },
    `the release ${quote(id)} is sealed, and there is a change to ${changed}${inherited}`,
    `${terms ? (record ? '' : lostRecord) : cutDigitsHint(release)}Undo the change, and ${correctionAdvice(id)}.`,
  );
}
