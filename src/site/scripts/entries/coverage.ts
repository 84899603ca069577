import { attempt } from '../attempt.ts';
import { loadTranslator } from '../site.ts';

const links = [...document.querySelectorAll<HTMLAnchorElement>('a[data-show]')];
const rows = [...document.querySelectorAll<HTMLElement>('tr[data-state]')];

function show(): number {
  const asked = new URLSearchParams(location.search).get('show');
  const state = links.some(({ dataset }) => dataset.show === asked) ? asked : '';
  for (const link of links) link.ariaCurrent = link.dataset.show === state ? 'true' : null;
  for (const row of rows) row.hidden = Boolean(state) && row.dataset.state !== state;
  document.querySelector('.map')?.toggleAttribute('hidden', Boolean(state));
  document.querySelector('table')?.classList.toggle('nested', !state);
  return rows.filter(({ hidden }) => !hidden).length;
}

for (const link of links) {
  link.addEventListener('click', (event) => {
    event.preventDefault();
    history.pushState(null, '', link.href);
    const count = show();
    const status = document.querySelector('main [role=status]');
    attempt(status, async () => status?.replaceChildren((await loadTranslator())('finder.found', { count })));
  });
}
addEventListener('popstate', show);
show();
