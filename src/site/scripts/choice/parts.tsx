import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Translator } from '../../../i18n/translator.ts';
import { currentPaths } from '../paths.ts';
import { here } from '../site.ts';
import { Named } from '../widgets/named.tsx';

/** A table that scrolls sideways inside its own frame. */
export function Framed({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="frame" role="region" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}

/** A published model links to its page. The reader's own is marked, and its name stays out of every URL. */
export function ModelName({ t, name, own }: { t: Translator; name: string; own: boolean }) {
  const text = <Named t={t} name={name} />;
  if (!own) return <a href={here.root + currentPaths().model(name)}>{text}</a>;
  return (
    <>
      {text} <span class="badge todo">{t('own.mark')}</span>
    </>
  );
}

/** The start of a long list, since laying rows out is what takes the time, and a button for more of it. */
export function useFirst<T>(rows: readonly T[], first: number, t: Translator): [T[], ComponentChildren] {
  const [count, setCount] = useState(first);
  const more = rows.length > count && (
    <button type="button" class="button more" onClick={() => setCount(count + Math.min(500, count * 9))}>
      {t('pick.more', { count: rows.length - count })}
    </button>
  );
  return [rows.slice(0, count), more];
}
