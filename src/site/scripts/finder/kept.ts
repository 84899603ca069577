import type { ApiDimensions } from '../../../../schemas/api.ts';
import { coverageOf } from '../../../scoring/coverage.ts';
import { dimensionList } from '../../../views/dimension-list.ts';
import { loadRelease } from '../board-data.ts';

/** What there is to find in one release. Apart, since only a reader who is kept in a release needs it. */
export async function contentsOf(id: string): Promise<{ dimensions: ApiDimensions; models: Set<string> }> {
  const release = await loadRelease(id);
  return {
    dimensions: dimensionList(release, coverageOf(release), id),
    models: new Set(release.models.keys()),
  };
}
