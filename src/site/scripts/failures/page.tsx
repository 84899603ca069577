import { useEffect, useRef, useState } from 'preact/hooks';
import type { Translator } from '../../../i18n/translator.ts';
import { queryOf, readFailuresState, type FailuresState } from '../../../routes/failures-state.ts';
import type { Catalogue, LibraryIndex, DimensionItems } from '../../../views/failure-library.ts';
import { Pending, useLoad } from '../widgets/loading.tsx';
import { Ignored } from '../widgets/notices.tsx';
import type { Archive } from './archive.ts';
import { Controls } from './controls.tsx';
import { Results } from './results.tsx';

interface Opened {
  release: string;
  dimension: string;
  index: LibraryIndex;
  catalogue: Catalogue;
  dimensionItems?: DimensionItems;
}

/** With no choice: the latest release that has items, and its first public dimension. A parent opens its first part. */
async function open(archive: Archive, address: FailuresState): Promise<Opened> {
  const index = await archive.index();
  const release = address.release || (index.findLast(({ catalogue }) => catalogue)?.id ?? '');
  const catalogue = await archive.catalogue(release);
  const under = catalogue.filter(
    ({ above }) => !address.dimension || above.some(({ id }) => id === address.dimension),
  );
  const entry =
    catalogue.find(({ id }) => id === address.dimension) ?? under.find((part) => !part.private) ?? under[0];
  const dimension = entry?.id ?? address.dimension;
  return {
    release,
    dimension,
    index,
    catalogue,
    dimensionItems: await archive.dimensionItems(release, dimension),
  };
}

/** Why there are no questions to list, if there are none. */
function obstacleOf(
  t: Translator,
  { release, dimension, index, catalogue, dimensionItems }: Opened,
  { models: [model], item }: FailuresState,
): string | undefined {
  if (!index.some(({ id }) => id === release)) return t('failures.noRelease', { name: release });
  if (catalogue.length === 0) return t('failures.emptyRelease', { name: release });
  if (!dimensionItems) return t('failures.noDimension', { name: dimension });
  if (dimensionItems.private) return t('failures.private');
  return model && !item && !dimensionItems.models.some(({ name }) => name === model)
    ? t('failures.noModel', { name: model })
    : undefined;
}

/** The parameters that name nothing here, and that the page does without. */
function staleIn(
  query: string,
  { view, models }: FailuresState,
  dimensionItems: DimensionItems | undefined,
): string[] {
  const asked = new URLSearchParams(query).get('view');
  const absent = models
    .slice(1)
    .filter((model) => dimensionItems && !dimensionItems.models.some(({ name }) => name === model));
  return [...(asked && asked !== view ? [`view=${asked}`] : []), ...absent.map((model) => `model=${model}`)];
}

export function FailuresPage({ t, archive }: { t: Translator; archive: Archive }) {
  const [query, setQuery] = useState(location.search);
  useEffect(() => addEventListener('popstate', () => setQuery(location.search)), []);
  const asked = readFailuresState(query);
  const opening = useLoad(() => open(archive, asked), [asked.release, asked.dimension]);
  // The menus stay while another dimension loads, so that the one in use keeps its focus.
  const last = useRef<Opened | undefined>(undefined);
  const opened = opening.value;
  const listed = (last.current = opened ?? last.current);
  if (!listed) return <Pending t={t} of={opening} />;
  const address = opened ? { ...asked, release: opened.release, dimension: opened.dimension } : asked;
  const go = (change: Partial<FailuresState>, replace = false) => {
    const { release, dimension } = last.current ?? listed;
    const now = readFailuresState(location.search);
    const next = queryOf({
      ...now,
      release: now.release || release,
      dimension: now.dimension || dimension,
      item: '',
      ...change,
    });
    history[replace && !now.item ? 'replaceState' : 'pushState'](null, '', next);
    setQuery(next);
  };
  const obstacle = opened && obstacleOf(t, opened, address);
  return (
    <>
      <Ignored t={t} what={staleIn(query, address, opened?.dimensionItems)} />
      <Controls t={t} {...listed} address={address} go={go} />
      {!opened && <Pending t={t} of={opening} />}
      {obstacle && (
        <p class="empty" role="status">
          {obstacle}
        </p>
      )}
      {opened?.dimensionItems && !obstacle && (
        <Results context={{ t, address, library: { archive, dimensionItems: opened.dimensionItems } }} />
      )}
    </>
  );
}
