import { heightOf } from '../../../export/charts/svg.ts';
import { comparePath } from '../../../routes/light-urls.ts';
import { pathsIn } from '../../../routes/paths.ts';
import { slug } from '../../../routes/slug.ts';
import { entriesOn } from '../../../scoring/entries.ts';
import { profilesOf, type Profile } from '../../../scoring/profile.ts';
import { describeNote } from '../../../views/caveats.ts';
import { profileChart } from '../../../views/charts/model.ts';
import { keyFacts, type ModelInRelease } from '../../../views/model.ts';
import { entriesMarkup, factsMarkup } from '../../markup/entries.ts';
import { resultsMarkup } from '../../markup/results.ts';
import { sentenceHtml } from '../../markup/sentences.ts';
import { attempt } from '../attempt.ts';
import { loadRelease, loadSettings } from '../board-data.ts';
import { openFigure } from '../charts/figure.ts';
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
  const bases = [...release.models.values()].flatMap(({ base }) => base ?? []);
  const name = [...release.models.keys(), ...bases].find((each) => slug(each) === asked);
  if (name === undefined) {
    return holder.replaceChildren(
      element('p', { class: 'notice' }, t('release.noModel', { release: release.id })),
      element('p', { class: 'choices' }, link(pathsIn(release.id).page('models/'), t('nav.models')), history),
    );
  }
  const viewOf = (profile: Profile): ModelInRelease => ({
    profile,
    modelHistory: { aliases: profile.model.aliases ?? [] },
    current: false,
    notes: profile.notes,
    release: { info: release, pin: release.pin, outline: () => release.outline },
  });
  const href = (model: string) => here.root + pathsIn(release.id).model(model);
  const built = profilesOf(
    release,
    entriesOn(release, name).map((entry) => entry.name),
  );
  const entries = element('template');
  entries.innerHTML = entriesMarkup(built.map(viewOf), release.id, t, href);
  document.title = `${t('parenthesis', { text: name, note: release.id })} · ${t.text(settings.title)}`;
  for (const heading of document.querySelectorAll('h1')) named(heading, name);
  const [profile] = profilesOf(release, [name]);
  if (!profile)
    return holder.replaceChildren(element('p', { class: 'lead' }, t('base.unscored')), entries.content);
  const view = viewOf(profile);
  const facts = keyFacts(view, settings, t).map(([label, value, organization]) =>
    element(
      'div',
      {},
      named(element('dt'), label),
      named(element('dd', { 'data-org': organization }), value),
    ),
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
  frame.innerHTML = resultsMarkup(view, { t, root: here.root, settings });
  const figures = element('dl', { class: 'figures' }, ...facts);
  figures.insertAdjacentHTML('beforeend', factsMarkup(view, t, href));
  const chart = profileChart(view, t);
  const figure = element('figure', { class: 'graph', style: chart && `--chart-height:${heightOf(chart)}px` });
  holder.replaceChildren(
    figures,
    element(
      'p',
      { class: 'choices spaced' },
      link(comparePath([name], release.id), t('model.compare')),
      history,
    ),
    entries.content,
    notes.length > 0 ? element('ol', { class: 'notes', 'aria-label': t('ranking.notes') }, ...notes) : '',
    chart ? element('section', { class: 'pair spaced' }, figure) : '',
    element('section', { class: 'spaced' }, element('h2', {}, t('model.all')), frame),
  );
  fitFrames(holder);
  if (chart) attempt(figure, async () => (await openFigure(figure))({ chart }));
}
