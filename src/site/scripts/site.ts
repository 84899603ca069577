import type { Messages } from '../../i18n/messages/index.ts';
import { createTranslator, type Translator } from '../../i18n/translator.ts';

const { dataset, lang } = document.documentElement;

/** Where this page stands: the site's root, its language's root, and the release that it shows. */
export const here = {
  base: dataset.base ?? '/',
  root: dataset.root ?? '/',
  release: dataset.release ?? '',
  language: lang,
};

/** Remembers what `load` gives for each key, unless it fails. */
export function once<T>(load: (key: string) => Promise<T>): (key?: string) => Promise<T> {
  const known = new Map<string, Promise<T>>();
  return (key = '') => {
    const loading = known.get(key) ?? load(key);
    known.set(key, loading);
    loading.catch(() => known.delete(key));
    return loading;
  };
}

/** One of the site's own JSON files, by its path under the base. The build wrote it, so its type is trusted. */
export async function fetchJson<T>(path: string, under = here.base): Promise<T> {
  const response = await fetch(under + path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

export const loadTranslator: () => Promise<Translator> = once(async () =>
  createTranslator(await fetchJson<Messages>('messages.json', here.root), here.language),
);
