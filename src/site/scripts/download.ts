import type { Translator } from '../../i18n/translator.ts';
import { element } from './dom.ts';
import { copy } from './share.ts';

/** WeChat's web view ignores a download that a script has made, and gives no sign of it. */
const cannotSave = () => /MicroMessenger/i.test(navigator.userAgent);

function offer(
  name: string,
  t: Translator,
  hint: string,
  content: HTMLElement,
  ...buttons: HTMLElement[]
): void {
  const close = element('button', { type: 'button', class: 'button' }, t('finder.close'));
  const dialog = element(
    'dialog',
    { id: 'saving', 'aria-label': name },
    element('p', {}, hint),
    content,
    element('p', { class: 'choices' }, ...buttons, close),
  );
  close.addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

/** Saves a text as a file, or where that cannot be done offers it to be copied. */
export function download(name: string, content: string, type: string, t: Translator): void {
  if (cannotSave()) {
    // The byte order mark is for spreadsheets that open a file.
    const text = content.replace(/^\uFEFF/, '');
    const button = element('button', { type: 'button', class: 'button primary' }, t('action.copy'));
    button.addEventListener('click', () => void copy(text, button, t));
    return offer(
      name,
      t,
      t('save.copy'),
      element('textarea', { readonly: '', rows: '8', 'aria-label': name }, text),
      button,
    );
  }
  const href = URL.createObjectURL(new Blob([content], { type: `${type};charset=utf-8` }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Saves a picture from its `data:` URL, or shows it to be pressed and held. */
export function downloadPicture(name: string, href: string, t: Translator): void {
  if (cannotSave()) offer(name, t, t('save.hold'), element('img', { src: href, alt: name }));
  else element('a', { href, download: name }).click();
}
