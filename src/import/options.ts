import type { FileOptions, MapFile } from '../../schemas/map.ts';
import { stemOf } from '../tables/table.ts';

/** Whether `pattern`, in which `*` stands for any text, is the whole of `text`. */
export function matches(pattern: string, text: string): boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return pattern === text;
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const part of rest) {
    const at = text.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return text.length - last.length >= from && text.endsWith(last);
}

export function isListed(patterns: readonly string[] | undefined, name: string): boolean {
  return patterns?.some((pattern) => matches(pattern, name)) ?? false;
}

/** The entry for the first of `names` that has one; failing that, the first pattern that fits any. */
export function entryFor<T>(entries: Record<string, T> | undefined, ...names: string[]): T | undefined {
  if (!entries) return undefined;
  const key =
    names.find((name) => Object.hasOwn(entries, name)) ??
    Object.keys(entries).find(
      (pattern) => pattern.includes('*') && names.some((name) => matches(pattern, name)),
    );
  return key === undefined ? undefined : entries[key];
}

/** Names and lists add up; any other entry of `inner` replaces that of `outer`. */
export function overlay(outer: FileOptions, inner: FileOptions): FileOptions {
  const both = (a: string[] = [], b: string[] = []) => [...a, ...b];
  return {
    ...outer,
    ...inner,
    columns: { ...outer.columns, ...inner.columns },
    models: { ...outer.models, ...inner.models },
    dimensions: { ...outer.dimensions, ...inner.dimensions },
    dropModels: both(outer.dropModels, inner.dropModels),
    dropDimensions: both(outer.dropDimensions, inner.dropDimensions),
    unranked: both(outer.unranked, inner.unranked),
    missing: both(outer.missing, inner.missing),
  };
}

export function matchesPath(pattern: string, path: string): boolean {
  return matches(pattern, path) || matches(`*/${pattern}`, path);
}

/** Gives the entries of a map that apply to a file. */
export function optionsFinder(map: MapFile): (path: string) => FileOptions {
  const { files = [], $schema, newDimensions, newModels, ...general } = map;
  const found = new Map<string, FileOptions>();
  return (path) => {
    const options =
      found.get(path) ??
      files.reduce<FileOptions>(
        (outer, { match, ...inner }) => (matchesPath(match, path) ? overlay(outer, inner) : outer),
        general,
      );
    found.set(path, options);
    return options;
  };
}

/** Fills `{file}` and `{table}` in a name from the map. */
export function fillName(name: string, file: string, title = ''): string {
  return (
    name.replace(/\{file\}|\{table\}/g, (key) => (key === '{file}' ? stemOf(file) : title)).trim() ||
    stemOf(file)
  );
}

/** A remedy's map entry, as it would be typed. */
export function mapEntry(key: keyof MapFile, value: unknown): string {
  const json = JSON.stringify(value, null, 1).replace(/(,?)\n */g, (_, comma: string) => (comma ? ', ' : ''));
  return `"${key}": ${json}`;
}
