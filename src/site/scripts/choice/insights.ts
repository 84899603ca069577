import type { Translator } from '../../../i18n/translator.ts';
import type { Dimension } from '../../../scoring/outline.ts';
import { attempt } from '../attempt.ts';
import { element } from '../dom.ts';
import { here, loadTranslator } from '../site.ts';
import { chosenRelease, onNavigate } from './navigation.ts';

async function markupOf(id: string, t: Translator): Promise<string> {
  const [{ loadRelease, loadSettings }, { insightsOf }, { insightsMarkup }, { pathsIn }] = await Promise.all([
    import('../board-data.ts'),
    import('../../../scoring/insights.ts'),
    import('../../markup/insights.ts'),
    import('../../../routes/paths.ts'),
  ]);
  const [release, { publisher }] = await Promise.all([loadRelease(id), loadSettings()]);
  const paths = pathsIn(id);
  const dimensionPath = (dimension: Dimension) => paths.dimension(release, dimension);
  return insightsMarkup(insightsOf(release, publisher), {
    t,
    root: here.root,
    dimensionPath,
    modelPath: paths.model,
    earlier: true,
  });
}

/** The latest release's insights are in the HTML. Any other's are worked out here, by the same functions. */
export function followRelease(root: HTMLElement, status: HTMLElement): void {
  const latest = [...root.childNodes];
  const say = (text: string, kind: string) => status.replaceChildren(element('p', { class: kind }, text));
  async function show(): Promise<void> {
    const { id, ignored } = chosenRelease();
    // Never one release's figures under another's name.
    root.replaceChildren(...(id === here.release ? latest : []));
    const t = await loadTranslator();
    const markup = id === here.release ? undefined : await markupOf(id, t);
    if (chosenRelease().id !== id) return;
    if (markup !== undefined) root.innerHTML = markup;
    if (ignored.length > 0) say(t('filter.stale', { what: t.list(ignored) }), 'notice');
    else say(t('insights.shown', { release: id }), 'unseen');
  }
  onNavigate(() => attempt(status, show));
  if (location.search) attempt(status, show);
}
