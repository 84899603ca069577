import { FORMAT } from '../../../schemas/board.ts';
import type { Folder } from '../../board/folder.ts';
import { Problems } from '../../diagnostics/problems.ts';
import { isObject, readJson } from '../../tables/json.ts';
import { fileInMemory, type SourceFile } from '../../tables/source-file.ts';

/** A data folder with changes that are not yet written. */
export class Draft {
  readonly changes = new Map<string, SourceFile | null>();
  readonly #base: Folder;

  constructor(base: Folder) {
    this.#base = base;
  }

  get folder(): Folder {
    const files = new Map(this.#base.files);
    for (const [name, file] of this.changes) {
      if (file) files.set(name, file);
      else files.delete(name);
    }
    return { path: this.#base.path, files };
  }

  write(name: string, content: string | Uint8Array): void {
    this.changes.set(name, fileInMemory(`${this.#base.path}/${name}`, content));
  }

  writeJson(name: string, value: unknown): void {
    this.write(name, `${JSON.stringify(value, null, 2)}\n`);
  }

  /** Sets keys of a JSON object and keeps its others. A file that would not change, or is broken, is left alone. */
  amend(name: string, entries: Record<string, unknown>): void {
    const file = this.folder.files.get(name);
    const old = file ? readJson(file, new Problems())?.value : {};
    if (!isObject(old)) return;
    const amended = {
      ...old,
      ...Object.fromEntries(Object.entries(entries).filter(([, value]) => value !== undefined)),
    };
    if (JSON.stringify(amended) !== JSON.stringify(old)) this.writeJson(name, amended);
  }

  startBoard(title: string): void {
    this.writeJson('board.json', { format: FORMAT, title, languages: ['en', 'zh-CN'] });
  }
}
