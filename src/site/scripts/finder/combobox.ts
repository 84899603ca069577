import { langFor } from '../../../i18n/localize.ts';
import { element, isComposing } from '../dom.ts';
import { here, loadTranslator } from '../site.ts';
import { pickDimensions, type Hit } from './pick.ts';
import { searchSite } from './search.ts';

function option({ title, detail, badge, path }: Hit, id: string): HTMLAnchorElement {
  return element(
    'a',
    { role: 'option', id, href: here.root + path, tabindex: '-1' },
    element('span', { lang: langFor(title, here.language) }, title),
    badge && element('span', { class: 'badge' }, badge),
    element('small', { lang: langFor(detail, here.language) }, detail),
  );
}

export type FinderKind = 'pick' | 'search';

let made = 0;

/** Turns an input into a list of results that follows the typing and the arrow keys. */
export function attach(input: HTMLInputElement, kind: FinderKind): void {
  const id = `hits-${(made += 1)}`;
  const status = element('p', { role: 'status', class: 'status' });
  const list = element('div', {
    role: 'listbox',
    id,
    class: 'hits',
    'aria-label': input.placeholder,
    tabindex: '0',
    hidden: '',
  });
  input.parentElement?.append(status, list);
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

  async function update(): Promise<void> {
    const query = input.value.trim();
    const t = await loadTranslator();
    const hits = await (kind === 'pick' ? pickDimensions : searchSite)(query, t).catch(() => undefined);
    if (query !== input.value.trim()) return;
    options = (hits ?? []).map((hit, index) => option(hit, `${id}-${index}`));
    list.replaceChildren(...options);
    list.hidden = options.length === 0;
    input.setAttribute('aria-expanded', String(options.length > 0));
    const outcome =
      options.length > 0
        ? t('finder.found', { count: options.length })
        : query && t('finder.none', { query });
    status.textContent = hits ? outcome : t('error.load');
    activate(0);
  }

  let updating = update();
  const go = () => void updating.then(() => options[active]?.click());
  if (input.value !== '' && input.dataset.entered === input.value) go();
  input.addEventListener('input', () => (updating = update()));
  input.addEventListener('keydown', (event) => {
    const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
    if (isComposing(event) || (step === 0 && event.key !== 'Enter')) return;
    event.preventDefault();
    if (step === 0) return go();
    activate(active + step);
    options[active]?.scrollIntoView({ block: 'nearest' });
  });
}
