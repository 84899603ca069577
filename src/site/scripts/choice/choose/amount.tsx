import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { currencySymbol } from '../../../../i18n/numbers.ts';
import type { Translator } from '../../../../i18n/translator.ts';
import { readAmount } from '../../../../routes/amount.ts';
import type { Limit } from '../../../../scoring/choosing.ts';

interface Props {
  t: Translator;
  label: string;
  unit?: string;
  unseen?: boolean;
  limit?: Limit;
  currency?: string;
  value: number | undefined;
  /** The value that an empty field stands for. */
  blank?: number;
  placeholder?: string | number;
  onAmount(value: number | undefined): void;
}

/** Keeps what was typed. Text that is no number counts as an empty field, never as the digits that came first. */
export function Amount(props: Props) {
  const { t, label, unit, unseen, limit, currency, value, blank, placeholder, onAmount } = props;
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const read = (text = '') => readAmount(text, { limit, currency });
  // A slider or the Back button has changed the value.
  const typed = (read(draft) ?? blank) === value ? draft : undefined;
  useLayoutEffect(() => setDraft(typed), [value]);
  const amount = read(typed);
  const wrong = !!typed?.trim() && amount === undefined;
  const spelt = amount !== undefined && Number(typed) !== amount;
  return (
    <>
      <label for={id} class={unseen ? 'unseen' : undefined}>
        {label} {unit && <small>{unit}</small>}
      </label>
      <input
        id={id}
        type="text"
        inputMode="decimal"
        autocomplete="off"
        placeholder={placeholder?.toString()}
        value={typed ?? value ?? ''}
        aria-invalid={wrong}
        aria-describedby={wrong || spelt ? `${id}-note` : undefined}
        onInput={({ currentTarget: { value: text } }) => {
          setDraft(text);
          onAmount(read(text));
        }}
      />
      {wrong && (
        <p id={`${id}-note`} class="fault caution" role="alert">
          {t.sentences([
            currency ? t('choose.money', { currency: currencySymbol(currency) }) : t('choose.amount'),
            t('choose.unused'),
          ])}
        </p>
      )}
      {spelt && (
        <p id={`${id}-note`} class="fault status">
          {t('choose.readAs', { amount: amount.toLocaleString('en', { maximumSignificantDigits: 12 }) })}
        </p>
      )}
    </>
  );
}
