import type { SealsFile } from '../../schemas/seals.ts';
import type { Board } from '../board/board.ts';
import { checkBoard } from '../board/check.ts';
import { digestOf } from '../board/digest.ts';
import type { LoadedRelease } from '../board/loaded-release.ts';
import { sealedCost } from '../board/seals.ts';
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

/** Records a release's digest, and gives it its own copy of the tree in use. */
export async function sealRelease(directory: string, id: string, problems: Problems): Promise<Sealed> {
  const sealed: Sealed = { digest: '', already: false, openBases: [] };
  await updateFolder(
    directory,
    async (folder) => {
      const board = await checkBoard(folder, problems);
      problems.stopOnErrors();
      const info = board.info(id);
      const release = await board.load(info);
      sealed.digest = await digestOf(release);
      sealed.already = board.seals.has(info.id);
      sealed.openBases = basesOf(board, info.id).filter((base) => !board.seals.has(base));
      requireIds(release, problems);

      const digests = new Map(board.seals).set(info.id, sealed.digest);
      const releases = board.releases.flatMap((each) =>
        digests.has(each.id) ? [[each.id, digests.get(each.id)]] : [],
      );
      const seals: SealsFile = {
        languages: board.settings.languages,
        cost: sealedCost(board.settings),
        releases: Object.fromEntries(releases),
      };
      const changes = new Map<string, SourceFile>([
        ['seals.json', fileInMemory('seals.json', `${JSON.stringify(seals, null, 2)}\n`)],
      ]);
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
