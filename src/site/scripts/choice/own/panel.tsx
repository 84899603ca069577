import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Translator } from '../../../../i18n/translator.ts';
import type { OwnModel } from '../../../../scoring/own-model.ts';
import type { Release } from '../../../../scoring/release.ts';
import type { Labels } from '../../../../views/table.ts';
import { Pending, useLoad } from '../../widgets/loading.tsx';
import { Notice } from '../../widgets/notices.tsx';
import { droppedFiles, pickedFiles, type OwnFile } from './files.ts';
import { keep, type Placed } from './placed.ts';
import type { Tabled } from './read.ts';

interface Props {
  t: Translator;
  settings: Labels;
  release: Release;
  own: Placed | undefined;
}

interface TableMenuProps {
  t: Translator;
  file: Tabled;
  value: number | undefined;
  onTable(number: number): void;
}

function TableMenu({ t, file: { path, tables }, value, onTable }: TableMenuProps) {
  return (
    <p>
      <label>
        {t('own.table', { file: path })}{' '}
        <select value={value ?? ''} onChange={({ currentTarget }) => onTable(Number(currentTarget.value))}>
          <option value="" disabled>
            {t('own.scale.ask')}
          </option>
          {tables.map(({ number, title, line }) => (
            <option value={number}>
              {t('parenthesis', { text: title || number, note: t('own.tableAt', { line }) })}
            </option>
          ))}
        </select>
      </label>
    </p>
  );
}

/** The readers of score files are large, and load only once there is a file. */
function Dropped({
  t,
  settings,
  release,
  files,
  onDone,
}: Props & { files: Promise<OwnFile[]>; onDone(own?: OwnModel): void }) {
  const [choices, setChoices] = useState<ReadonlyMap<string, number>>(new Map());
  const loading = useLoad(async () => {
    const [{ readDropped }, { Matching }] = await Promise.all([
      import('./read.ts'),
      import('./matching.tsx'),
    ]);
    const read = await files.then((all) => readDropped(all, release, choices)).catch(() => undefined);
    return { Matching, ...read };
  }, [[...choices]]);
  const { Matching, reading, messages = [], mistyped = [] } = loading.value ?? {};
  // The menus stay while the chosen table is read, so that the one in use keeps its focus.
  const tabled = useRef<Tabled[]>([]);
  tabled.current = loading.value?.tabled ?? tabled.current;
  const waiting = tabled.current.some(({ path }) => !choices.has(path));
  return (
    <>
      {tabled.current.map((file) => (
        <TableMenu
          t={t}
          file={file}
          value={choices.get(file.path)}
          onTable={(number) => setChoices(new Map(choices).set(file.path, number))}
        />
      ))}
      {!loading.value && <Pending t={t} of={loading} text={t('own.reading')} />}
      {loading.value && !reading && !waiting && (
        <p class="notice" role="alert">
          {t('own.unreadable')}
        </p>
      )}
      <div role="status">
        {mistyped.map(({ column, cell }) => (
          <Notice t={t} text={t('own.mistyped', { column, cell })} />
        ))}
      </div>
      {messages.length > 0 && (
        <details class="left-out" open={t.language.startsWith('en')}>
          <summary>{t('own.details')}</summary>
          {messages.map((message) => (
            <p lang="en">
              <code>{message}</code>
            </p>
          ))}
        </details>
      )}
      {Matching && reading && (
        <Matching
          t={t}
          labels={settings}
          release={release}
          reading={reading}
          onConfirm={onDone}
          onCancel={() => onDone()}
        />
      )}
    </>
  );
}

/** Takes files that are dropped anywhere on the page, which the browser would otherwise open in its place. */
function useDrops(onFiles: (files: Promise<OwnFile[]>) => void): void {
  useLayoutEffect(() => {
    const stop = new AbortController();
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') onFiles(droppedFiles(event.dataTransfer));
    };
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, take, { signal: stop.signal });
    return () => stop.abort();
  }, []);
}

export function OwnPanel(props: Props) {
  const { t, own } = props;
  const [dropped, setDropped] = useState<{ files: Promise<OwnFile[]>; attempt: number }>();
  const [refused, setRefused] = useState(false);
  const [section, input] = [useRef<HTMLElement>(null), useRef<HTMLInputElement>(null)];
  const take = (files: Promise<OwnFile[]>) => {
    setDropped((last) => ({ files, attempt: (last?.attempt ?? 0) + 1 }));
    section.current?.scrollIntoView();
  };
  useDrops(take);
  // The answer is drawn above this panel, once the stored model has been placed.
  const awaited = useRef(false);
  useEffect(() => {
    if (!own || !awaited.current) return;
    awaited.current = false;
    (document.querySelector('.own-place') ?? section.current?.parentElement)?.scrollIntoView();
  }, [own]);
  useEffect(() => void (location.hash === '#own' && section.current?.scrollIntoView()), []);

  function finish(confirmed?: OwnModel): void {
    const failed = confirmed !== undefined && !keep(confirmed);
    setRefused(failed);
    if (failed) return;
    setDropped(undefined);
    awaited.current = confirmed !== undefined;
    section.current?.querySelector('button')?.focus();
  }
  return (
    <section id="own" class="unprinted" ref={section}>
      <h2>{t('own.title')}</h2>
      <p class="text">{t('own.lead')}</p>
      <p class="choices">
        <button type="button" class="button" onClick={() => input.current?.click()}>
          {t('own.pick')}
        </button>
        <input
          ref={input}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            if (currentTarget.files?.length) take(Promise.resolve(pickedFiles(currentTarget.files)));
            currentTarget.value = '';
          }}
        />
        {own && (
          <button type="button" class="button" onClick={() => keep() && finish()}>
            {t('own.clear')}
          </button>
        )}
      </p>
      <div role="status">
        {own && (
          <Notice
            t={t}
            text={t.sentences([
              t('own.kept', { model: own.name, count: own.kept }),
              own.dropped === undefined
                ? t('error.load')
                : own.dropped > 0 && t('own.dropped', { count: own.dropped }),
              t('own.caveat'),
            ])}
          />
        )}
        {refused && <p class="notice">{t('own.noStorage')}</p>}
      </div>
      {dropped && <Dropped key={dropped.attempt} {...props} files={dropped.files} onDone={finish} />}
    </section>
  );
}
