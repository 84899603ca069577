import { element } from './dom.ts';

const { error, retry } = document.documentElement.dataset;

/**
 * For a second failure. With the site in reach, what is left is a script that the browser will not ask for twice,
 * or a file that a later deployment has replaced. Only a fresh page mends either.
 */
export function reloadIfInReach(): void {
  fetch(location.pathname, { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok && location.reload(),
    () => undefined,
  );
}

/**
 * Runs work that needs the network. If it fails, `place` says so and offers to try again. The words come from
 * the page, since the message table may be what could not be loaded.
 */
export function attempt(
  place: Element | null | undefined,
  work: () => Promise<unknown>,
  again = false,
): void {
  const clear = () => place?.querySelector(':scope > .failed')?.remove();
  clear();
  work().catch(() => {
    const button = element('button', { type: 'button', class: 'link' }, retry);
    button.addEventListener('click', () => attempt(place, work, true));
    clear();
    place?.prepend(element('span', { class: 'failed', role: 'alert' }, error, ' ', button));
    if (again) reloadIfInReach();
  });
}
