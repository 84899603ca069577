import { attempt } from '../attempt.ts';
import { copy } from '../share.ts';
import { loadTranslator } from '../site.ts';

const { overview, filters = '[]' } = document.querySelector<HTMLElement>('.home')?.dataset ?? {};

// The overview stood at this URL before the board had a front page, and links to it are still about.
// Other parameters, such as those that a newsletter adds, are no reason to leave.
const keys: string[] = ['q', 'sort', 'order', 'cite', 'against', 'measure', ...JSON.parse(filters)];
const query = new URLSearchParams(location.search);
if (keys.some((key) => query.has(key)) || /^#(m-|note-|rule$|charts$)/.test(location.hash))
  location.replace(overview + location.search + location.hash);

const [button, entry] = [
  document.querySelector<HTMLElement>('#bibtex button'),
  document.querySelector('#bibtex pre'),
];
button?.addEventListener('click', () =>
  attempt(button.parentElement, async () => copy(entry?.textContent ?? '', button, await loadTranslator())),
);
