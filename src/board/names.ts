import { quote, type Place } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/errors.ts';
import { didYouMean } from '../diagnostics/nearest.ts';
import type { Problems } from '../diagnostics/problems.ts';
import { spellings } from '../i18n/localize.ts';
import { inMeasure } from '../scoring/measures.ts';
import type { Dimension, Outline } from '../scoring/outline.ts';
import type { Release } from '../scoring/release.ts';
import { measureRemedy } from './measures.ts';

/** A dimension that a file names by a title or alias, and the first place where it does. */
export interface AliasUse {
  name: string;
  id: string;
  place: Place;
}

/** Equal for names that differ only in case, width or punctuation. 1.7B and 17B, or R and R+, stay apart. */
export function foldName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\d)[^\p{L}\p{N}+#]+(?=\d)/gu, '\0')
    .replace(/[^\p{L}\p{N}+#\0]/gu, '');
}

function foldCase(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Finds the dimensions that a name may mean: by id, else title, else alias; exactly, else ignoring case and width. */
export function dimensionFinder(outline: Outline): (name: string) => Dimension[] {
  const kinds = [
    ({ id }: Dimension) => [id],
    ({ title }: Dimension) => spellings(title),
    ({ aliases }: Dimension) => aliases,
  ];
  return (name) => {
    const direct = outline.byId.get(name);
    if (direct) return [direct];
    for (const fold of [(text: string) => text.normalize('NFC'), foldCase]) {
      const wanted = fold(name);
      for (const namesOf of kinds) {
        const found = outline.all.filter((dimension) =>
          namesOf(dimension).some((known) => fold(known) === wanted),
        );
        if (found.length > 0) return found;
      }
    }
    return [];
  };
}

export function dimensionTest(outline: Outline): (name: string) => boolean {
  const find = dimensionFinder(outline);
  return (name) => find(name).length > 0;
}

/** `Did you mean …? ` among every name that the outline knows. */
export function suggestDimension(name: string, outline: Outline): string {
  return didYouMean(
    name,
    outline.all.flatMap(({ id, title, aliases }) => [id, ...spellings(title), ...aliases]),
  );
}

/** The dimension that a command's argument names by id, title or alias. */
export function dimensionNamed(outline: Outline, name: string): Dimension {
  const [found, ...rivals] = dimensionFinder(outline)(name);
  if (found && rivals.length === 0) return found;
  const ids = (found ? [found, ...rivals] : outline.all.slice(0, 12)).map(({ id }) => id).join(', ');
  const fault = found
    ? `${quote(name)} names several dimensions.`
    : `There is no dimension ${quote(name)}. ${suggestDimension(name, outline)}`;
  throw new UsageError(`${fault.trim()} Use an id, such as ${ids}.`);
}

/** Finds the dimension that a score is for. A name that cannot take scores is reported once per file. */
export function scorableFinder(
  outline: Outline,
  treeFile: string,
  problems: Problems,
  aliasUses: AliasUse[],
) {
  const find = dimensionFinder(outline);
  const found = new Map<string, Dimension[]>();
  const reported = new Set<string>();
  return (name: string, place: Place): Dimension | undefined => {
    let matches = found.get(name);
    if (!matches) {
      found.set(name, (matches = find(name)));
      if (matches[0] && matches[0].id !== name) aliasUses.push({ name, id: matches[0].id, place });
    }
    const [dimension] = matches;
    if (dimension && matches.length === 1 && !dimension.todo && dimension.aggregate !== 'none')
      return dimension;
    if (reported.has(`${place.file}\0${name}`)) return undefined;
    reported.add(`${place.file}\0${name}`);
    if (!dimension) {
      const remedy = `${suggestDimension(name, outline)}Use an id from ${treeFile}, or add it there.`;
      problems.error('unknown-dimension', place, `unknown dimension ${quote(name)}`, remedy);
    } else if (matches.length > 1) {
      const ids = matches.map(({ id }) => quote(id)).join(' or ');
      problems.error('ambiguous-dimension', place, `${quote(name)} may mean ${ids}`, 'Use the id.');
    } else if (dimension.todo) {
      const remedy = `Remove its "status" in ${treeFile}, or remove the score.`;
      problems.error('todo-scored', place, `${quote(dimension.id)} is TODO, and has a score`, remedy);
    } else {
      const remedy = `Remove "aggregate": "none" from it in ${treeFile}, or remove the score.`;
      problems.error('folder-scored', place, `${quote(dimension.id)} is a folder, and has a score`, remedy);
    }
    return undefined;
  };
}

/** The rankings that a command asks for: one dimension or all, in one measure or in their defaults. */
export function rankingsNamed(
  whole: Release,
  { dimension, measure }: { dimension?: string; measure?: string },
): { release: Release; dimensions: Dimension[] } {
  const release = inMeasure(whole, measure);
  const named = dimension === undefined ? release.outline.all : [dimensionNamed(release.outline, dimension)];
  if (measure === undefined) return { release, dimensions: named };
  const dimensions = named.filter((each) => each.measure?.id === measure);
  if (dimensions.length > 0) return { release, dimensions };
  const ids = [...new Set(named.flatMap(({ measures }) => measures.map(({ id }) => id)))];
  throw new UsageError(
    `${quote(dimension ?? release.id)} has no measure ${quote(measure)}. ${measureRemedy(measure, ids)}`,
  );
}
