import type { Translator } from '../../../i18n/translator.ts';
import { otherMeasures } from '../../../scoring/measures.ts';
import type { Outline } from '../../../scoring/outline.ts';
import { Ignored } from '../widgets/notices.tsx';
import { currentQuery, navigate } from './navigation.ts';

/** Puts every dimension that has a measure into it. The others keep their own. */
export function MeasureMenu({ t, outline }: { t: Translator; outline: Outline }) {
  const titles = new Map(outline.all.flatMap(({ measures }) => measures.map(({ id, title }) => [id, title])));
  const asked = currentQuery().get('measure');
  const others = otherMeasures(outline);
  function pick(measure: string): void {
    const next = new URLSearchParams(currentQuery());
    if (measure) next.set('measure', measure);
    else next.delete('measure');
    navigate(next);
  }
  return (
    <>
      <Ignored t={t} what={asked && !titles.has(asked) ? [`measure=${asked}`] : []} />
      {others.length > 0 && (
        <p class="status spaced unprinted">
          <label>
            {t('measure.label')}{' '}
            <select
              name="measure"
              value={outline.measure ?? ''}
              onChange={({ currentTarget }) => pick(currentTarget.value)}
            >
              <option value="">{t('measure.usual')}</option>
              {others.map((id) => (
                <option value={id}>{t.text(titles.get(id) ?? id)}</option>
              ))}
            </select>
          </label>
        </p>
      )}
    </>
  );
}
