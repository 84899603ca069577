import type { Translator } from '../../../i18n/translator.ts';
import { runsOf } from '../../markup/sentences.ts';

/** Interface text that may hold names. */
export function Sentence({ t, text }: { t: Translator; text: string }) {
  return (
    <>
      {runsOf(text, t.language).map((run) => (run.lang ? <span lang={run.lang}>{run.text}</span> : run.text))}
    </>
  );
}

export function Notice({ t, text }: { t: Translator; text: string }) {
  return (
    <p class="notice">
      <Sentence t={t} text={text} />
    </p>
  );
}

/** Says what the URL asks for and the page cannot give. */
export function Ignored({ t, what }: { t: Translator; what: string[] }) {
  const shown = what.map((text) => (text.length > 80 ? `${text.slice(0, 80)}…` : text));
  return (
    <div role="status">
      {what.length > 0 && <Notice t={t} text={t('filter.stale', { what: t.list(shown) })} />}
    </div>
  );
}
