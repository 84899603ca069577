import type { ApiDimensions } from '../../schemas/api.ts';
import { pathsIn } from '../routes/paths.ts';
import type { Coverage } from '../scoring/coverage.ts';
import type { Release } from '../scoring/release.ts';

/** A release's dimensions, each with its page for a reader who is in the release `kept`. */
export function dimensionList(
  release: Release,
  coverage: ReadonlyMap<string, Coverage>,
  kept?: string,
): ApiDimensions {
  const paths = pathsIn(kept);
  const { all, tracks } = release.outline;
  return all.map((dimension) => {
    const { id, parent, title, description, aliases } = dimension;
    const state = coverage.get(id)?.state ?? 'empty';
    const page = paths.dimension(release, dimension);
    const track = (tracks.length > 1 && tracks.includes(dimension)) || undefined;
    const measures =
      dimension.measure && dimension.measures.map((each) => ({ id: each.id, title: each.title }));
    return { id, parent: parent?.id ?? null, title, description, aliases, track, measures, state, page };
  });
}
