import { comparePath } from '../../../routes/light-urls.ts';
import { pathsIn } from '../../../routes/paths.ts';
import { slug } from '../../../routes/slug.ts';
import { profilesOf } from '../../../scoring/profile.ts';
import { describeNote } from '../../../views/caveats.ts';
import { keyFacts, type ModelInRelease } from '../../../views/model.ts';
import { resultsMarkup } from '../../markup/results.ts';
import { sentenceHtml } from '../../markup/sentences.ts';
import { loadRelease, loadSettings } from '../board-data.ts';
import { element } from '../dom.ts';
import { fitFrames } from '../frames.ts';
import { here, loadTranslator } from '../site.ts';

function named<E extends Element>(holder: E, text: string): E {
  holder.innerHTML = sentenceHtml(text, here.language);
  return holder;
}

/** One model's figures in the page's release, worked out from the release's file. `asked` is its slug. */
export async function showPinnedModel(holder: HTMLElement, asked: string): Promise<void> {
  const [release, settings, t] = await Promise.all([
    loadRelease(here.release),
    loadSettings(),
    loadTranslator(),
  ]);
  const link = (path: string, text: string) =>
    element('a', { class: 'button', href: here.root + path }, text);
  const history = link(`m/${encodeURIComponent(asked)}/`, t('release.modelHistory'));
  const [profile] = profilesOf(
    release,
    [...release.models.keys()].filter((name) => slug(name) === asked),
  );
  if (!profile) {
    return holder.replaceChildren(
      element('p', { class: 'notice' }, t('release.noModel', { release: release.id })),
      element('p', { class: 'choices' }, link(pathsIn(release.id).page('models/'), t('nav.models')), history),
    );
  }
  const { name, aliases = [] } = profile.model;
  const view: ModelInRelease = {
    profile,
    modelHistory: { aliases },
    current: false,
    notes: profile.notes,
    release: { info: release, pin: release.pin, outline: () => release.outline },
  };
  const facts = keyFacts(view, settings, t).map(([label, value]) =>
    element('div', {}, named(element('dt'), label), named(element('dd'), value)),
  );
  const notes = profile.notes.map((note, index) =>
    named(element('li', { id: `note-${index + 1}` }), describeNote(note, release.outline, t)),
  );
  const frame = element('div', {
    class: 'frame',
    role: 'region',
    'aria-label': t('model.all'),
    tabindex: '0',
  });
  frame.innerHTML = resultsMarkup(view, { t, root: here.root });
  document.title = `${t('parenthesis', { text: name, note: release.id })} · ${t.text(settings.title)}`;
  for (const heading of document.querySelectorAll('h1')) named(heading, name);
  holder.replaceChildren(
    element('dl', { class: 'figures' }, ...facts),
    element(
      'p',
      { class: 'choices spaced' },
      link(comparePath([name], release.id), t('model.compare')),
      history,
    ),
    notes.length > 0 ? element('ol', { class: 'notes', 'aria-label': t('ranking.notes') }, ...notes) : '',
    element('section', { class: 'spaced' }, element('h2', {}, t('model.all')), frame),
  );
  fitFrames(holder);
}
