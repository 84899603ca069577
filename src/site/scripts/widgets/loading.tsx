import { useEffect, useState } from 'preact/hooks';
import type { Translator } from '../../../i18n/translator.ts';
import { reloadIfInReach } from '../attempt.ts';

export interface Loading<T> {
  value?: T;
  failed?: boolean;
  retry(): void;
}

/** What `load` gives for `key`. Never an earlier key's result, which would show under the wrong heading. */
export function useLoad<T>(load: (signal: AbortSignal) => Promise<T>, key: unknown[]): Loading<T> {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ key: string; value?: T; failed?: boolean }>();
  const current = JSON.stringify([attempt, key]);
  useEffect(() => {
    const controller = new AbortController();
    const finish = (outcome: { value?: T; failed?: boolean }) =>
      controller.signal.aborted || setResult({ key: current, ...outcome });
    load(controller.signal).then(
      (value) => finish({ value }),
      () => finish({ failed: true }),
    );
    return () => controller.abort();
  }, [current]);
  return { ...(result?.key === current && result), retry: () => setAttempt(attempt + 1) };
}

/** The reader has asked to try again, and nothing has failed since. */
let retried = false;

/** Stands where something is still loading, or could not be. */
export function Pending({
  t,
  of,
  text,
}: {
  t: Translator;
  of: Omit<Loading<unknown>, 'value'>;
  text?: string;
}) {
  useEffect(() => {
    if (!of.failed || !retried) return;
    retried = false;
    reloadIfInReach();
  }, [of.failed]);
  const retry = () => {
    retried = true;
    of.retry();
  };
  if (!of.failed) return <p class="status">{text ?? t('failures.loading')}</p>;
  return (
    <p role="alert">
      {t('error.load')}{' '}
      <button type="button" class="link" onClick={retry}>
        {t('failures.retry')}
      </button>
    </p>
  );
}
