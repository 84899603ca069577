import stubborn from 'stubborn-fs';

/** On Windows a rename fails for as long as a virus scanner or an indexer holds a file in the folder. */
export function rename(from: string, to: string): void {
  stubborn.retry.renameSync({ timeout: 10_000 })(from, to);
}
