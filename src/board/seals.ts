import type { Settings } from '../../schemas/board.ts';
import { SealsFile } from '../../schemas/seals.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import type { Located } from '../diagnostics/schema.ts';
import { DIGEST_VERSION } from './digest.ts';
import { readDocument } from './files/document.ts';
import type { Folder } from './folder.ts';
import type { ReleaseInfo } from './releases.ts';

function correctionAdvice(id: string): string {
  return `publish a new release with "corrects": ${quote(id)} and "extends": ${quote(id)} that holds the right figures`;
}

/** What gives sealed costs and prices their meaning. The units' wording may still be translated. */
export function sealedCost({ cost }: Settings): SealsFile['cost'] {
  return cost && { currency: cost.currency, calls: cost.calls };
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
    } else if (!digest.startsWith(`${DIGEST_VERSION}:`)) {
      problems.error('newer-format', place, `${quote(id)} was sealed by a newer bangdan`, 'Upgrade bangdan.');
    }
  }
  const [sealed, now] = [document.value.languages, settings.value.languages];
  if (seals.size > 0 && (sealed[0] !== now[0] || sealed.some((language) => !now.includes(language)))) {
    const message = `the languages were ${sealed.join(', ')} when a release was sealed; ${now.join(', ')} would move or drop its pinned URLs`;
    const remedy = `Keep ${quote(sealed[0] ?? '')} first and keep the others; add new languages at the end.`;
    problems.error('sealed-languages', settings.placeOf(['languages']), message, remedy);
  }
  const [then, cost] = [document.value.cost, sealedCost(settings.value)];
  if (
    seals.size > 0 &&
    then &&
    (then.currency !== cost?.currency || (then.calls ?? cost.calls) !== cost.calls)
  ) {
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

export function checkSeal(info: ReleaseInfo, recorded: string, digest: string, problems: Problems): void {
  if (recorded === digest || !recorded.startsWith(`${DIGEST_VERSION}:`)) return;
  const inherited =
    info.extends === undefined ? '' : `, here or in what it inherits from ${quote(info.extends)}`;
  const message = `the release ${quote(info.id)} is sealed, and its figures or rules have changed${inherited}`;
  problems.error(
    'seal-broken',
    { file: info.path },
    message,
    `Undo the change, and ${correctionAdvice(info.id)}.`,
  );
}
