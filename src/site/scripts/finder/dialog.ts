import { attempt } from '../attempt.ts';
import { element, isComposing } from '../dom.ts';
import type { FinderKind } from './combobox.ts';

/** The input is there at once, so that no keystroke is lost while the rest loads. */
export function showFinder(holder: HTMLElement, kind: FinderKind, hint: string): HTMLInputElement {
  const input = element('input', {
    type: 'text',
    placeholder: hint,
    'aria-label': hint,
    autocomplete: 'off',
    spellcheck: 'false',
    enterkeyhint: 'go',
  });
  const status = element('p', { role: 'status', class: 'status' });
  holder.replaceChildren(input, status);
  input.focus();
  const keys = (event: KeyboardEvent) =>
    event.key === 'Enter' && !isComposing(event) && (input.dataset.entered = input.value);
  input.addEventListener('keydown', keys);
  const start = () =>
    attempt(status, async () => {
      const { attach } = await import('./combobox.ts');
      if (input.hasAttribute('role')) return;
      input.removeEventListener('keydown', keys);
      input.removeEventListener('input', start);
      attach(input, status, kind);
    });
  // Typing on is a way of trying again.
  input.addEventListener('input', start);
  start();
  return input;
}

/** Opens the dimension picker and the search from their buttons, and the search on `/` or Ctrl-K. */
export function listenForFinder(): void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog#finder');
  if (!dialog) return;
  const open = (kind: FinderKind) => {
    const hint = dialog.dataset[kind] ?? '';
    dialog.setAttribute('aria-label', hint);
    if (!dialog.open) dialog.showModal();
    const close = element('button', { type: 'button', class: 'button' }, dialog.dataset.close);
    close.addEventListener('click', () => dialog.close());
    showFinder(dialog, kind, hint).after(close);
  };
  dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
  addEventListener('pagehide', () => dialog.close());
  for (const button of document.querySelectorAll<HTMLElement>('[data-finder]')) {
    button.addEventListener('click', (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      open(button.dataset.finder === 'pick' ? 'pick' : 'search');
    });
  }
  document.addEventListener('keydown', (event) => {
    const typing =
      event.target instanceof Element &&
      event.target.matches('input:not([type=checkbox],[type=radio]), textarea, select');
    const modified = event.ctrlKey || event.metaKey;
    if (isComposing(event) || !(modified ? event.key.toLowerCase() === 'k' : event.key === '/' && !typing))
      return;
    event.preventDefault();
    open('search');
  });
}
