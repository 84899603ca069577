import { useState } from 'preact/hooks';
import { langFor } from '../../../i18n/localize.ts';
import { formatPlain } from '../../../i18n/numbers.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { Pending, useLoad } from '../widgets/loading.tsx';

interface Props {
  t: Translator;
  text: string;
  /** How much shows while it is folded. */
  length: number;
  /** Loads the whole of a text that its page holds only the start of. */
  whole?: () => Promise<string | null>;
  /** Words to mark. */
  search?: string;
}

/** Undefined where folding would hide too little to be worth a click. */
function startOf(text: string, length: number): string | undefined {
  const lines = Math.ceil(length / 40);
  const start = [...text.slice(0, length * 2)].slice(0, length).join('').split('\n', lines).join('\n');
  const hidden = text.slice(start.length);
  return hidden.length > 80 || hidden.split('\n').length > 4 ? start.trimEnd() : undefined;
}

function marked(text: string, search = '') {
  const words = search
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  if (words.length === 0) return text;
  return text
    .split(new RegExp(`(${words.join('|')})`, 'i'))
    .map((piece, index) => (index % 2 ? <mark>{piece}</mark> : piece));
}

/** A question or an answer, as text whatever markup it holds. */
export function Passage({ t, text, length, whole, search }: Props) {
  const [open, setOpen] = useState(false);
  const start = startOf(text, length);
  const rest = useLoad(async () => (open && whole ? await whole() : text), [open]);
  return (
    <>
      <div class="passage" lang={langFor(text, t.language)} dir="auto">
        {marked(open ? (rest.value ?? text) : start === undefined ? text : `${start}…`, search)}
      </div>
      {open && whole && rest.value === undefined && <Pending t={t} of={rest} />}
      {start !== undefined && (
        <button type="button" class="link" aria-expanded={open} onClick={() => setOpen(!open)}>
          {t(open ? 'failures.fold' : 'failures.unfold')}
        </button>
      )}
    </>
  );
}

function verdictText(t: Translator, verdict: number): string {
  if (Number.isInteger(verdict)) return t(verdict === 1 ? 'failures.right' : 'failures.wrong');
  return t('failures.partly', { score: formatPlain(Math.min(0.999, verdict), 3) });
}

export function Verdict({ t, verdict }: { t: Translator; verdict: number }) {
  const [kind, sign] = verdict === 1 ? ['right', '✓'] : verdict === 0 ? ['wrong', '✗'] : ['partly', '◐'];
  return (
    <span class={`verdict ${kind}`}>
      <span aria-hidden="true">{sign} </span>
      {verdictText(t, verdict)}
    </span>
  );
}
