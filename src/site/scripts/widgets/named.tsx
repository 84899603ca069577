import { isolate } from '../../../i18n/isolate.ts';
import { langFor } from '../../../i18n/localize.ts';
import type { Translator } from '../../../i18n/translator.ts';

/** A maintainer's or a reader's text, with its own language and direction. */
export function Named({ t, name }: { t: Translator; name: string }) {
  return <bdi lang={langFor(name, t.language)}>{isolate(name)}</bdi>;
}
