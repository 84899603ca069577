import { useRef, useState } from 'preact/hooks';
import { queryOf } from '../../../routes/failures-state.ts';
import { slug } from '../../../routes/slug.ts';
import { download } from '../share.ts';
import { Pending, useLoad } from '../widgets/loading.tsx';
import { OverRation } from './archive.ts';
import { CaseCard, loadCase, type LoadedCase, type Scene } from './case.tsx';
import { positionOf } from './cases.ts';
import { failureLines, select, selectionOf, type Selection } from './selection.ts';

const PAGE = 20;

/** A page fetches no more once it has this much, so that long or scattered cases keep it under 300 KB. */
const PAGE_BYTES = 90_000;

/** Below this size a dimension's answers are cheap enough to show side by side unasked. */
const SMALL_SHELF = 150_000;

function modelCount({ library, address }: Scene): number {
  const fitting = innerWidth < 640 ? 3 : 7;
  const unasked =
    address.item || library.shelf.size < SMALL_SHELF ? fitting : address.models.length > 0 ? 1 : 2;
  return Math.max(unasked, address.models.length);
}

async function loadPage(
  scene: Scene,
  selection: Selection,
  skip: number,
  signal: AbortSignal,
): Promise<LoadedCase[]> {
  const { archive, shelf } = scene.library;
  const cases: LoadedCase[] = [];
  // Later pages may fetch more: the reader has asked for them.
  const limit = archive.fetched + PAGE_BYTES * (skip > 0 ? 8 : 1);
  const library = { shelf, archive: archive.rationed(() => cases.length === 0 || archive.fetched < limit) };
  let index = 0;
  try {
    for await (const position of selection.positions(library)) {
      if (index++ < skip) continue;
      cases.push(await loadCase({ ...scene, library }, position, modelCount(scene)));
      if (signal.aborted || cases.length === PAGE) break;
    }
  } catch (error) {
    if (!(error instanceof OverRation)) throw error;
  }
  return cases;
}

function Cases({ scene, selection }: { scene: Scene; selection: Selection }) {
  const [earlier, setEarlier] = useState<LoadedCase[]>([]);
  const page = useLoad((signal) => loadPage(scene, selection, earlier.length, signal), [earlier.length]);
  const cases = [...earlier, ...(page.value ?? [])];
  return (
    <>
      <div class="cases" aria-busy={!page.value && !page.failed}>
        {cases.map((loaded) => (
          <CaseCard key={loaded.row[0]} scene={scene} loaded={loaded} />
        ))}
      </div>
      {!page.value && <Pending t={scene.t} of={page} />}
      {cases.length > 0 && cases.length < selection.total && (
        <button type="button" class="button" onClick={() => setEarlier(cases)}>
          {scene.t('failures.more')}
        </button>
      )}
    </>
  );
}

function Download({ scene: { t, library, address }, selection }: { scene: Scene; selection: Selection }) {
  const [state, setState] = useState<'busy' | 'failed'>();
  const [name] = address.item ? [] : address.models;
  const save = async () => {
    const models = library.shelf.models.filter((model) => name === undefined || model.name === name);
    let text = '';
    for await (const lines of failureLines(library, address.dimension, selection, models)) text += lines;
    const parts = [address.release, address.dimension, name ?? address.item].filter(Boolean).map(slug);
    download(`failures-${parts.join('-')}.jsonl`, text, 'application/jsonl');
  };
  const start = () => {
    if (state === 'busy') return;
    setState('busy');
    save().then(
      () => setState(undefined),
      () => setState('failed'),
    );
  };
  if (state === 'failed') return <Pending t={t} of={{ failed: true, retry: start }} />;
  return (
    <button type="button" class="button" onClick={start}>
      {t(state === 'busy' ? 'failures.loading' : 'failures.download')}
    </button>
  );
}

function summaryOf({ t, library, address }: Scene, { total }: Selection): string {
  const { item, view, models, tag, search } = address;
  if (item) return total === 0 ? t('failures.noItem', { name: item }) : '';
  const model = library.shelf.models.find(({ name }) => name === models[0]);
  const covered = model ? [model] : library.shelf.models;
  const sampled = covered.some(({ complete }) => !complete);
  const counts = model && { model: model.name, missed: model.missed, count: model.questions };
  return t.sentences([
    (!model || view !== 'wrong' || tag !== '' || search !== '') &&
      (total === 0 ? t('failures.nothing') : t('failures.found', { count: total })),
    view === 'wrong'
      ? counts && t(sampled ? 'failures.missedSample' : 'failures.missedAll', counts)
      : t(`failures.about.${view}`),
    covered.some(({ binary }) => !binary) && t('failures.partial'),
    sampled && t('failures.sample'),
  ]);
}

async function selectFor({ library, address }: Scene, progress: () => void): Promise<Selection> {
  if (!address.item)
    return select(
      library,
      { ...address, model: library.shelf.models.find(({ name }) => name === address.models[0]) },
      progress,
    );
  const position = await positionOf(library, address.item, address.at ?? 0);
  return selectionOf(position === undefined ? [] : [position]);
}

export function Results({ scene }: { scene: Scene }) {
  const { t, library, address } = scene;
  const start = useRef(library.archive.fetched);
  const [megabytes, setMegabytes] = useState(0);
  const selecting = useLoad(
    (signal) => {
      start.current = library.archive.fetched;
      return selectFor(scene, () => {
        signal.throwIfAborted();
        setMegabytes(Math.floor((library.archive.fetched - start.current) / 1e6));
      });
    },
    [address],
  );
  const selection = selecting.value;
  const key = JSON.stringify(address);
  return (
    <>
      <div class="found">
        <p role="status">{selection && summaryOf(scene, selection)}</p>
        {address.item && <a href={queryOf({ ...address, item: '' })}>{t('failures.back')}</a>}
        {selection && selection.total > 0 && <Download key={key} scene={scene} selection={selection} />}
      </div>
      {selection ? (
        <Cases key={key} scene={scene} selection={selection} />
      ) : (
        <Pending
          t={t}
          of={selecting}
          text={megabytes > 0 ? t('failures.searching', { megabytes }) : undefined}
        />
      )}
    </>
  );
}
