import { here } from '../site.ts';

const changes = new EventTarget();
let query = new URLSearchParams(location.search);
let retry: ReturnType<typeof setTimeout> | undefined;

addEventListener('popstate', () => {
  query = new URLSearchParams(location.search);
  changes.dispatchEvent(new Event('change'));
});

export function currentQuery(): URLSearchParams {
  return query;
}

export function onNavigate(listener: () => void): void {
  changes.addEventListener('change', listener);
}

function record(replace: boolean): void {
  clearTimeout(retry);
  const search = String(query).replaceAll('%3A', ':');
  try {
    history[replace ? 'replaceState' : 'pushState'](null, '', location.pathname + (search && `?${search}`));
  } catch {
    // Safari refuses more than a few changes a second, which a dragged slider makes.
    retry = setTimeout(() => record(replace), 1000);
  }
}

/** Makes `next` the page's state. Typing and dragging `replace` the step of the history that they are in. */
export function navigate(next: URLSearchParams, replace = false): void {
  query = next;
  record(replace);
  changes.dispatchEvent(new Event('change'));
}

export interface ChosenRelease {
  id: string;
  /** Whether the URL names it. */
  named: boolean;
  ignored: string[];
}

const menu = document.querySelector<HTMLSelectElement>('#release');

/** The release that the URL names, else the latest. */
export function chosenRelease(): ChosenRelease {
  const asked = query.get('release');
  const named = asked !== null && [...(menu?.options ?? [])].some(({ value }) => value === asked);
  return { id: named ? asked : here.release, named, ignored: asked && !named ? [`release=${asked}`] : [] };
}

/** Keeps the heading's release menu and the URL in step. */
export function followReleaseMenu(): void {
  if (!menu) return;
  const show = () => {
    menu.value = chosenRelease().id;
    const { date = '', unsealed } = menu.selectedOptions[0]?.dataset ?? {};
    document.getElementById('release-date')?.replaceChildren(date);
    document.getElementById('release-unsealed')?.toggleAttribute('hidden', unsealed === undefined);
  };
  menu.disabled = false;
  menu.addEventListener('change', () => {
    const next = new URLSearchParams(query);
    next.set('release', menu.value);
    navigate(next);
  });
  onNavigate(show);
  show();
}
