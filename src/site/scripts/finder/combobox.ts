import { isolate } from '../../../i18n/isolate.ts';
import { langFor } from '../../../i18n/localize.ts';
import { attempt } from '../attempt.ts';
import { element, isComposing } from '../dom.ts';
import { here, loadTranslator } from '../site.ts';
import type { Hit } from './hit.ts';
import { pickDimensions } from './pick.ts';
import { searchSite } from './search.ts';

function option({ title, detail, badge, path }: Hit, id: string): HTMLAnchorElement {
  return element(
    'a',
    { role: 'option', id, href: here.root + path, tabindex: '-1' },
    element('span', { lang: langFor(title, here.language) }, isolate(title)),
    badge && element('span', { class: 'badge' }, badge),
    element('small', { lang: langFor(detail, here.language) }, detail),
  );
}

export type FinderKind = 'pick' | 'search';

let made = 0;

/** Turns an input into a list of results that follows the typing and the arrow keys. */
export function attach(input: HTMLInputElement, status: HTMLElement, kind: FinderKind): void {
  const id = `hits-${(made += 1)}`;
  const list = element('div', {
    role: 'listbox',
    id,
    class: 'hits',
    'aria-label': input.placeholder,
    tabindex: '0',
    hidden: '',
  });
  status.after(list);
  for (const [name, value] of Object.entries({
    role: 'combobox',
    'aria-controls': id,
    'aria-autocomplete': 'list',
    'aria-expanded': 'false',
  })) {
    input.setAttribute(name, value);
  }
  let options: HTMLAnchorElement[] = [];
  let active = 0;

  function activate(index: number): void {
    active = (index + options.length) % options.length || 0;
    options.forEach((each, at) => each.setAttribute('aria-selected', String(at === active)));
    if (options.length === 0) input.removeAttribute('aria-activedescendant');
    else input.setAttribute('aria-activedescendant', `${id}-${active}`);
  }

  function show(hits: readonly Hit[]): void {
    options = hits.map((hit, index) => option(hit, `${id}-${index}`));
    list.replaceChildren(...options);
    list.hidden = options.length === 0;
    input.setAttribute('aria-expanded', String(options.length > 0));
    activate(0);
  }

  async function find(all: boolean): Promise<void> {
    const query = input.value.trim();
    const outdated = () => query !== input.value.trim();
    try {
      const t = await loadTranslator();
      const { hits, partly, more } = await (kind === 'pick' ? pickDimensions : searchSite)(query, t, all);
      if (outdated()) return;
      show(hits);
      const count = hits.length;
      const showAll = element('button', { type: 'button', class: 'link' }, t('finder.all'));
      showAll.addEventListener('click', () => {
        input.focus();
        update(true);
      });
      if (more)
        status.replaceChildren(
          t(partly ? 'finder.partlyAtLeast' : 'finder.atLeast', { count, query }),
          ' ',
          showAll,
        );
      else if (count === 0) status.textContent = query && t('finder.none', { query });
      else status.textContent = t(partly ? 'finder.partly' : 'finder.found', { count, query });
    } catch (error) {
      if (outdated()) return;
      show([]);
      status.replaceChildren();
      throw error;
    }
  }

  let updating: Promise<unknown> = Promise.resolve();
  const update = (all = false) => attempt(status, () => (updating = find(all)));
  update();
  // After a failure, Enter tries again.
  const go = () =>
    void updating.then(
      () => options[active]?.click(),
      () => update(),
    );
  if (input.value !== '' && input.dataset.entered === input.value) go();
  input.addEventListener('input', () => update());
  input.addEventListener('keydown', (event) => {
    const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
    if (isComposing(event) || (step === 0 && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step === 0) return go();
    activate(active + step);
    options[active]?.scrollIntoView({ block: 'nearest' });
  });
}
