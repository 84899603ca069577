import { group } from 'd3-array';
import type { ScoreRow } from '../../board/files/records.ts';
import type { LoadedRelease } from '../../board/loaded-release.ts';
import { quote, quoteSome } from '../../diagnostics/diagnostic.ts';
import type { Problems } from '../../diagnostics/problems.ts';
import { outlineOf } from '../../scoring/outline.ts';
import type { Reading } from '../reading.ts';

const ALL_VOTES =
  'Ratings cannot be added to: give the earlier votes together with the new ones. To rate these votes alone, import them into a new release without --extends.';

/**
 * A rating means something only beside the others of its fit, so a fit replaces a dimension's ratings whole
 * or not at all. `rows` are in the board's names, and `release` is as it was before the import.
 */
export function checkRatings(
  { trees }: Reading,
  ids: ReadonlyMap<string, string>,
  rows: readonly ScoreRow[],
  release: LoadedRelease,
  problems: Problems,
): string[] {
  const rated = trees.length > 0 ? outlineOf(trees).all.filter(({ metric }) => metric.rating) : [];
  const byDimension = group(rated.length > 0 ? rows : [], (row) => row.dimension);
  const replaced: string[] = [];
  for (const id of rated.flatMap((dimension) => ids.get(dimension.id) ?? [])) {
    const fitted = new Map(byDimension.get(id)?.map((row) => [row.model, row]));
    const place = byDimension.get(id)?.[0]?.place;
    if (!place) continue;
    const refuse = (message: string, remedy: string) => (
      problems.error('ratings', place, message, remedy),
      []
    );
    if (!release.outline.byId.get(id)?.metric.rating)
      return refuse(
        `${quote(id)} on the board is not a rating`,
        'Give the ratings another name with "prefix" or "dimensions" in the map, or set "rating": true in its metric.',
      );
    // A file with one model's rating is a record of a fit, and not a fit.
    const fits = [...group(fitted.values(), (row) => row.place.file).values()].filter(
      (fit) => fit.length > 1,
    );
    if (fits.length > 1)
      return refuse(
        `the ratings on ${quote(id)} come from files that are read apart, and cannot be compared`,
        'Give all the files of votes the same entries in the map.',
      );
    const old = [...(release.scores.get(id) ?? [])];
    const stranded = old.map(([model]) => model).filter((model) => !fitted.has(model));
    if (stranded.length > 0)
      return refuse(
        `${quoteSome(stranded)} would keep an earlier rating on ${quote(id)}, which cannot be compared with these`,
        ALL_VOTES,
      );
    const [model, before] = old.find(([name, { n = 0 }]) => (fitted.get(name)?.n ?? n) < n) ?? [];
    if (model !== undefined && release.info.corrects === undefined)
      return refuse(
        `${quote(model)} has ${fitted.get(model)?.n} votes on ${quote(id)} here and had ${before?.n}, so earlier votes are missing`,
        `${ALL_VOTES} If they were withdrawn, add --corrects.`,
      );
    if (old.length > 0) replaced.push(id);
  }
  return replaced.length > 0
    ? [
        `The ratings on ${quoteSome(replaced)} are replaced whole: earlier votes count only if these files hold them.`,
      ]
    : [];
}
