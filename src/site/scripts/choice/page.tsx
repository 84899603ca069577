import { render, type ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ReleaseFacts } from '../../../../schemas/api.ts';
import type { Translator } from '../../../i18n/translator.ts';
import type { Release } from '../../../scoring/release.ts';
import { attempt } from '../attempt.ts';
import { loadInMeasure, loadRelease, loadSettings, type PublishedSettings } from '../board-data.ts';
import { loadTranslator } from '../site.ts';
import { Pending, useLoad } from '../widgets/loading.tsx';
import {
  chosenRelease,
  currentQuery,
  followReleaseMenu,
  onNavigate,
  type ChosenRelease,
} from './navigation.ts';
import { MeasureMenu } from './measure.tsx';
import { OwnPanel } from './own/panel.tsx';
import { placeOwn, type Placed } from './own/placed.ts';
import { storedText } from './own/storage.ts';

export interface PageProps {
  t: Translator;
  settings: PublishedSettings;
  /** As published. */
  release: Release & ReleaseFacts;
  chosen: ChosenRelease;
  query: URLSearchParams;
  own: Placed | undefined;
}

function InRelease({
  Page,
  ...shared
}: Pick<PageProps, 't' | 'settings'> & { Page: ComponentType<PageProps> }) {
  const [query, setQuery] = useState(currentQuery);
  const [ownText, setOwnText] = useState(storedText);
  const [own, setOwn] = useState<Placed>();
  const chosen = chosenRelease();
  const measure = query.get('measure') ?? undefined;
  const loading = useLoad(() => loadInMeasure(chosen.id, measure), [chosen.id, measure]);
  const release = loading.value;
  useEffect(() => {
    onNavigate(() => setQuery(currentQuery()));
    addEventListener('storage', () => setOwnText(storedText()));
  }, []);
  useEffect(() => {
    let wanted = true;
    if (release && release.outline.measure === undefined)
      void placeOwn(release).then((placed) => wanted && setOwn(placed));
    return () => (wanted = false);
  }, [release, ownText]);
  if (!release) return <Pending t={shared.t} of={loading} />;
  // The reader's scores are in the default measures.
  const usual = release.outline.measure === undefined;
  const placed = usual && own?.release.id === release.id ? own : undefined;
  return (
    <>
      <MeasureMenu t={shared.t} outline={release.outline} />
      <Page {...shared} release={release} chosen={chosen} query={query} own={placed} />
      {usual && <OwnPanel {...shared} release={release} own={placed} />}
    </>
  );
}

/** Draws a page from the release and the state that its URL names. */
export function startPage(id: string, Page: ComponentType<PageProps>): void {
  const root = document.getElementById(id);
  if (!root) return;
  followReleaseMenu();
  // Started beside the other files; the page reports its failure.
  loadRelease(chosenRelease().id).catch(() => undefined);
  attempt(root, async () => {
    const [t, settings] = await Promise.all([loadTranslator(), loadSettings()]);
    // The HTML holds stand-ins for the anchors that other pages link to.
    root.replaceChildren();
    render(<InRelease Page={Page} t={t} settings={settings} />, root);
  });
}
