import type { Translator } from '../../i18n/translator.ts';
import { element } from './dom.ts';

/** A site served over plain HTTP has no clipboard API, only the older command. */
function copyBySelection(text: string, near: HTMLElement): boolean {
  const area = element('textarea', { class: 'unseen' }, text);
  near.after(area);
  area.select();
  const copied = document.execCommand('copy');
  area.remove();
  near.focus();
  return copied;
}

/** Copies text, and says so for a moment beside the button that asked. */
export async function copy(text: string, button: HTMLElement, t: Translator): Promise<void> {
  const status = element('span', { role: 'status', class: 'copied' });
  button.after(status);
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text, button);
  }
  status.textContent = t(copied ? 'action.copied' : 'action.copyFailed');
  setTimeout(() => status.remove(), 2000);
}

/** A term and its text for a list, with a button that copies the text. */
export function copyable(
  name: string,
  text: string,
  t: Translator,
  shown: Node | string = text,
): HTMLElement[] {
  const button = element(
    'button',
    { type: 'button', class: 'link', 'aria-label': t('action.copyThis', { what: name }) },
    t('action.copy'),
  );
  button.addEventListener('click', () => void copy(text, button, t));
  return [element('dt', {}, name, button), element('dd', {}, shown)];
}
