/** A reader's file, with the folders that it was dropped in: tools name models after them. */
export interface OwnFile {
  path: string;
  file: File;
}

/** Hidden files, and the tools' per-question logs, which give no score here and can run to gigabytes. */
const PASSED_OVER = /^(\..*|predictions|reviews|logs|samples_.*\.jsonl)$/;

export function pickedFiles(files: FileList): OwnFile[] {
  return [...files].map((file) => ({ path: file.name, file }));
}

// Chromium has no global classes for these two.
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

async function filesIn(entry: FileSystemEntry): Promise<OwnFile[]> {
  if (isFile(entry))
    return [
      {
        path: entry.fullPath.slice(1),
        file: await new Promise<File>((...callbacks) => entry.file(...callbacks)),
      },
    ];
  const found: OwnFile[] = [];
  const reader = isFolder(entry) ? entry.createReader() : undefined;
  // A reader gives a folder a batch at a time.
  while (reader) {
    const batch = await new Promise<FileSystemEntry[]>((...callbacks) => reader.readEntries(...callbacks));
    if (batch.length === 0) break;
    for (const child of batch) if (!PASSED_OVER.test(child.name)) found.push(...(await filesIn(child)));
  }
  return found;
}

/** To be called during the drop, after which the browser empties the transfer. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<OwnFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(isFolder)) return pickedFiles(files);
  return (await Promise.all(entries.map(filesIn))).flat().sort((a, b) => (a.path < b.path ? -1 : 1));
}
