import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { queryOf } from '../../../routes/failures-state.ts';
import { slug } from '../../../routes/slug.ts';
import { download } from '../download.ts';
import { Pending, useLoad } from '../widgets/loading.tsx';
import { FetchRefused } from './archive.ts';
import { loadCase, type LoadedCase, type CaseContext } from './case.tsx';
import { positionOf } from './cases.ts';
import { Card } from './own-case.tsx';
import { failureLines, select, selectionOf, type Selection } from './selection.ts';

const PAGE = 20;

/** A page fetches no more once it has this much, so that long or scattered cases keep it under 300 KB. */
const PAGE_BYTES = 90_000;

/** Below this size a dimension's answers are cheap enough to show side by side unasked. */
const SMALL_DIMENSION = 150_000;

function modelCount({ library, address }: CaseContext): number {
  const fitting = innerWidth < 640 ? 3 : 7;
  const unasked =
    address.item || library.dimensionItems.size < SMALL_DIMENSION
      ? fitting
      : address.models.length > 0
        ? 1
        : 2;
  return Math.max(unasked, address.models.length);
}

async function loadPage(
  context: CaseContext,
  selection: Selection,
  { skip, fewest }: { skip: number; fewest: number },
  signal: AbortSignal,
): Promise<LoadedCase[]> {
  const { archive, dimensionItems } = context.library;
  const cases: LoadedCase[] = [];
  // Later pages may fetch more: the reader has asked for them.
  const limit = archive.fetched + PAGE_BYTES * (skip > 0 ? 8 : 1);
  const library = {
    dimensionItems,
    archive: archive.withFetchLimit(() => cases.length < fewest || archive.fetched < limit),
  };
  let index = 0;
  try {
    for await (const position of selection.positions(library)) {
      if (index++ < skip) continue;
      cases.push(await loadCase({ ...context, library }, position, modelCount(context)));
      if (signal.aborted || cases.length === Math.max(PAGE, fewest)) break;
    }
  } catch (error) {
    if (!(error instanceof FetchRefused)) throw error;
  }
  return cases;
}

/** Kept in the history when a case is opened: the list is drawn too late for the browser to find the place itself. */
interface Place {
  shown: number;
  index: number;
  top: number;
}

function Cases({ context, selection }: { context: CaseContext; selection: Selection }) {
  const [earlier, setEarlier] = useState<LoadedCase[]>([]);
  const [place] = useState<Place | null>(history.state);
  const wanted = { skip: earlier.length, fewest: (earlier.length === 0 && place?.shown) || 1 };
  const page = useLoad((signal) => loadPage(context, selection, wanted, signal), [earlier.length]);
  const cases = [...earlier, ...(page.value ?? [])];
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const link = place && list.current?.children[place.index]?.querySelector<HTMLElement>('h2 a');
    if (link) {
      link.focus({ preventScroll: true });
      scrollBy(0, link.getBoundingClientRect().top - place.top);
    } else if (context.address.item) list.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [cases.length > 0]);
  const remember = (index: number, link: Element) =>
    history.replaceState(
      { shown: cases.length, index, top: link.getBoundingClientRect().top } satisfies Place,
      '',
    );
  return (
    <>
      <div ref={list} class="cases" aria-busy={!page.value && !page.failed}>
        {cases.map((loaded, index) => (
          <Card
            key={loaded.row[0]}
            context={context}
            loaded={loaded}
            onOpen={(link) => remember(index, link)}
          />
        ))}
      </div>
      {!page.value && <Pending t={context.t} of={page} />}
      {cases.length > 0 && cases.length < selection.total && (
        <button type="button" class="button" onClick={() => setEarlier(cases)}>
          {context.t('failures.more')}
        </button>
      )}
    </>
  );
}

function Download({
  context: { t, library, address },
  selection,
}: {
  context: CaseContext;
  selection: Selection;
}) {
  const [state, setState] = useState<'busy' | 'failed'>();
  const [name] = address.item ? [] : address.models;
  const save = async () => {
    const models = library.dimensionItems.models.filter((model) => name === undefined || model.name === name);
    let text = '';
    for await (const lines of failureLines(library, address.dimension, selection, models)) text += lines;
    const parts = [address.release, address.dimension, name ?? address.item].filter(Boolean).map(slug);
    download(`failures-${parts.join('-')}.jsonl`, text, 'application/jsonl', t);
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

function summaryOf({ t, library, address }: CaseContext, { total }: Selection): string {
  const { item, view, models, tag, search } = address;
  if (item) return total === 0 ? t('failures.noItem', { name: item }) : '';
  const model = library.dimensionItems.models.find(({ name }) => name === models[0]);
  const covered = model ? [model] : library.dimensionItems.models;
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

async function selectFor({ library, address }: CaseContext, progress: () => void): Promise<Selection> {
  if (!address.item)
    return select(
      library,
      { ...address, model: library.dimensionItems.models.find(({ name }) => name === address.models[0]) },
      progress,
    );
  const position = await positionOf(library, address.item, address.at ?? 0);
  return selectionOf(position === undefined ? [] : [position]);
}

export function Results({ context }: { context: CaseContext }) {
  const { t, library, address } = context;
  const start = useRef(library.archive.fetched);
  const [megabytes, setMegabytes] = useState(0);
  const selecting = useLoad(
    (signal) => {
      start.current = library.archive.fetched;
      return selectFor(context, () => {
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
        <p role="status">{selection && summaryOf(context, selection)}</p>
        {address.item && <a href={queryOf({ ...address, item: '' })}>{t('failures.back')}</a>}
        {selection && selection.total > 0 && <Download key={key} context={context} selection={selection} />}
      </div>
      {selection ? (
        <Cases key={key} context={context} selection={selection} />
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
