import { recordMarkdown, type DecisionRecord } from '../../../../export/decision-record.ts';
import type { Translator } from '../../../../i18n/translator.ts';
import { copy } from '../../share.ts';
import { Sentence } from '../../widgets/notices.tsx';
import { Framed } from '../parts.tsx';

interface Props {
  t: Translator;
  record: DecisionRecord;
  /** The record of this very moment, which the one shown follows after a rest. */
  complete(): DecisionRecord;
}

export function Record({ t, record, complete }: Props) {
  const { title, terms, link, columns, shortlist, citations } = record;
  const align = (index: number) => (columns[index]?.numeric ? undefined : 'words');
  return (
    <section id="record">
      <div class="choices">
        <h2>{title}</h2>
        <button
          type="button"
          class="button primary unprinted"
          onClick={({ currentTarget }) => void copy(recordMarkdown(complete()), currentTarget, t)}
        >
          {t('record.copy')}
        </button>
        <button type="button" class="button unprinted" onClick={() => print()}>
          {t('record.print')}
        </button>
      </div>
      <dl class="terms">
        {terms.map(([label, text]) => (
          <div>
            <dt>{label}</dt>
            <dd>
              <Sentence t={t} text={text} />
            </dd>
          </div>
        ))}
        <div>
          <dt>{link[0]}</dt>
          <dd>
            <a href={link[1]}>{link[1]}</a>
          </dd>
        </div>
        <div>
          <dt>{citations[0]}</dt>
          <dd>
            {citations[1].map((text) => (
              <p class="citation">
                <Sentence t={t} text={text} />
              </p>
            ))}
          </dd>
        </div>
      </dl>
      {shortlist.length > 0 && (
        <>
          <h3>{t('record.shortlist')}</h3>
          <Framed label={t('record.shortlist')}>
            <thead>
              <tr>
                {columns.map(({ heading }, index) => (
                  <th scope="col" class={align(index)}>
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shortlist.map((row) => (
                <tr>
                  {row.map((cell, index) => (
                    <td class={align(index)}>
                      <Sentence t={t} text={cell} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </Framed>
        </>
      )}
    </section>
  );
}
