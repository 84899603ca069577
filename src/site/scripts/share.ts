import type { Translator } from '../../i18n/translator.ts';
import { element } from './dom.ts';

export function download(name: string, content: string, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: `${type};charset=utf-8` }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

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
