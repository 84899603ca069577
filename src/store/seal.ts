import type { SealRecord, SealsFile } from '../../schemas/seals.ts';
import { advisePin } from '../board/advice.ts';
import type { Board } from '../board/board.ts';
import { partsOfSeal } from '../board/broken-seal.ts';
import { checkBoard } from '../board/check.ts';
import { digestOf } from '../board/digest.ts';
import type { LoadedRelease } from '../board/loaded-release.ts';
import { termsIn } from '../board/seals.ts';
import { quote } from '../diagnostics/diagnostic.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { decodeText } from '../tables/decode.ts';
import { fileInMemory, type SourceFile } from '../tables/source-file.ts';
import { updateFolder } from './update.ts';

export interface Sealed {
  digest: string;
  /** It was sealed before. */
  already: boolean;
  /** Releases that it inherits from and that are not sealed: they can no longer change what it inherits. */
  openBases: string[];
}

/** Titles may change after sealing, so a sealed score must not depend on one. */
function requireIds(release: LoadedRelease, problems: Problems): void {
  for (const { name, id, place } of release.aliasUses) {
    if (name.normalize('NFC') === id) continue;
    const message = `${quote(name)} is a title or alias, which may change after sealing`;
    problems.error('needs-id', place, message, `Write its id, ${quote(id)}, instead.`);
  }
}

function basesOf(board: Board, id: string): string[] {
  const base = board.info(id).extends;
  return base === undefined ? [] : [base, ...basesOf(board, base)];
}

function jsonFile(name: string, value: object): [string, SourceFile] {
  return [name, fileInMemory(name, `${JSON.stringify(value, null, 2)}\n`)];
}

/** Records a release's digest, and gives it its own copy of the tree in use. */
export async function sealRelease(directory: string, id: string, problems: Problems): Promise<Sealed> {
  const sealed: Sealed = { digest: '', already: false, openBases: [] };
  await updateFolder(
    directory,
    async (folder) => {
      const board = await checkBoard(folder, problems);
      problems.stopOnErrors();
      await advisePin(board, problems);
      const info = board.info(id);
      const release = await board.load(info);
      const terms = termsIn(board, release);
      sealed.digest = await digestOf(release, terms);
      sealed.already = board.seals.has(info.id);
      sealed.openBases = basesOf(board, info.id).filter((base) => !board.seals.has(base));
      requireIds(release, problems);

      const digests = new Map(board.seals).set(info.id, sealed.digest);
      const releases = board.releases.flatMap((each) =>
        digests.has(each.id) ? [[each.id, digests.get(each.id)]] : [],
      );
      const seals: SealsFile = {
        languages: board.settings.languages,
        cost: board.settings.cost,
        releases: Object.fromEntries(releases),
      };
      const changes = new Map([jsonFile('seals.json', seals)]);
      if (terms && !board.sealRecords.has(info.id)) {
        const earlier = board.earlier(info).map((each) => each.id);
        const record: SealRecord = { earlier, terms, parts: partsOfSeal(release, terms) };
        changes.set(...jsonFile(`releases/${info.id}/seal.json`, record));
      }
      const previous = board.earlier(info).at(-1)?.id;
      if (previous !== undefined && !board.seals.has(previous)) {
        const message = `the changelog of ${quote(info.id)} compares it with ${quote(previous)}, which may still change`;
        problems.note('unsealed-previous', { file: info.path }, message, `Seal ${quote(previous)} too.`);
      }
      // A base that followed the top tree would change under the seal when that tree does.
      for (const { id: each, files, tree } of [info, ...sealed.openBases.map((base) => board.info(base))]) {
        const copy = `releases/${each}/dimensions.json`;
        if (!files.has('dimensions.json'))
          changes.set(copy, fileInMemory(copy, decodeText(tree.file, problems) ?? ''));
      }
      return changes;
    },
    { problems },
  );
  return sealed;
}
