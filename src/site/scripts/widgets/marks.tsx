import type { Translator } from '../../../i18n/translator.ts';
import type { Caveats } from '../../../scoring/caveats.ts';
import { marksOf } from '../../../views/caveats.ts';

/** The marks that follow a figure. */
export function Marks({ t, caveats }: { t: Translator; caveats: Caveats | undefined }) {
  return (
    <>
      {marksOf(caveats, t).map(({ text }) => (
        <small class="caveat"> {text}</small>
      ))}
    </>
  );
}
