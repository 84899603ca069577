import { group } from 'd3-array';
import { useMemo } from 'preact/hooks';
import { formatFigure } from '../../../../i18n/numbers.ts';
import { comparePath } from '../../../../routes/light-urls.ts';
import { choose, type Candidate, type Weight } from '../../../../scoring/choosing.ts';
import { lackingScores, placeOf } from '../../../../scoring/own-model.ts';
import type { Sensitivity } from '../../../../scoring/weight-sensitivity.ts';
import * as words from '../../../../views/choose.ts';
import { UNKNOWN } from '../../../../views/table.ts';
import { currentPaths } from '../../paths.ts';
import { here } from '../../site.ts';
import { Marks } from '../../widgets/marks.tsx';
import { Named } from '../../widgets/named.tsx';
import { Notice, Sentence } from '../../widgets/notices.tsx';
import type { Placed } from '../own/placed.ts';
import { Framed, ModelName, useFirst } from '../parts.tsx';

const FIRST = 12;
const COMPARED = 3;
const NAMED = 200;

interface Props {
  decision: words.Decision;
  sensitivity: Sensitivity | undefined;
  own: Placed | undefined;
}

/** The counted weights, on the dimensions of the release that holds the reader's model. */
function ownWeights({ choice }: words.Decision, own: Placed): Weight[] {
  return choice.counted.flatMap(({ dimension: { id }, weight }) => {
    const dimension = own.release.outline.byId.get(id);
    return dimension ? { dimension, weight } : [];
  });
}

/** The reader's model under the same preferences. The published choice is worked out without it. */
function ownCandidate(decision: words.Decision, own: Placed): Candidate | undefined {
  const { candidates, excluded } = choose(own.release, {
    ...decision.request,
    weights: ownWeights(decision, own),
  });
  return [...candidates, ...excluded].find(({ model }) => model === own.name);
}

function OwnPlace({ decision, own, found }: Pick<Props, 'decision'> & { own: Placed; found?: Candidate }) {
  const { choice, t } = decision;
  const lacking = ownWeights(decision, own)
    .flatMap(({ dimension }) => lackingScores(own.release, dimension, own.name))
    .map(({ title }) => t.text(title));
  const clauses = found
    ? [
        t('choose.scores', { score: formatFigure(found.score, choice.metric.decimals) }),
        t('own.place', placeOf(found.score, choice.candidates, choice)),
        found.verdict === false && t('own.over'),
        typeof found.verdict === 'string' && t('choose.unknown', { field: t(`field.${found.verdict}`) }),
      ]
    : [t('own.lacking', { dimensions: t.list([...new Set(lacking)]) })];
  return (
    <p class="own-place">
      <ModelName t={t} name={own.name} own /> <Sentence t={t} text={clauses.filter(Boolean).join(' · ')} />
    </p>
  );
}

function Ranking({
  decision,
  own,
  ownRelease = decision.release,
}: Pick<Props, 'decision'> & { own?: Candidate; ownRelease?: Placed['release'] }) {
  const { choice, t } = decision;
  const columns = words.choiceColumns(decision);
  const rows = [...choice.candidates];
  if (own?.verdict === true) {
    const { place } = placeOf(own.score, rows, choice);
    const before = rows.findIndex(({ rank }) => rank !== null && rank >= place);
    rows.splice(before < 0 ? rows.length : before, 0, own);
  }
  const [shown, more] = useFirst(rows, FIRST, t);
  return (
    <>
      <Framed label={t('choose.result')}>
        <thead>
          <tr>
            <th scope="col" class="rank">
              {t('column.rank')}
            </th>
            <th scope="col" class="words">
              {t('column.model')}
            </th>
            {columns.map(({ key, heading, unit }) => (
              <th scope="col" class={`of-${key}`}>
                {heading} {unit && <small>{unit}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr class={row === own ? 'own' : undefined}>
              <td>{row.rank ?? UNKNOWN}</td>
              <th scope="row">
                <ModelName t={t} name={row.model} own={row === own} />
                {row !== own && row.rank === null && <small> {t('mark.baseline')}</small>}
                {row.facts.access === 'open' && <small> {t('mark.open')}</small>}
                <Marks
                  t={t}
                  caveats={words.caveatsOf(row, row === own ? { choice, release: ownRelease } : decision)}
                />
              </th>
              {columns.map(({ key, cell }) => (
                <td class={`of-${key}`}>{cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Framed>
      {more}
    </>
  );
}

function LeftOut({ decision: { choice, t } }: Pick<Props, 'decision'>) {
  const reasons = [...group(choice.excluded, ({ verdict }) => verdict)].flatMap(([verdict, left]) =>
    typeof verdict === 'string'
      ? {
          reason: t('choose.unknown', { field: t(`field.${verdict}`) }),
          models: left.map(({ model }) => model),
        }
      : [],
  );
  if (choice.incomplete.length > 0) reasons.push({ reason: t('choose.lacking'), models: choice.incomplete });
  if (reasons.length === 0) return null;
  return (
    <details class="left-out">
      <summary>{t('choose.leftOut')}</summary>
      {reasons.map(({ reason, models }) => (
        <p class="status">
          {t('label.value', { label: reason, value: '' })}
          <Sentence t={t} text={t.list(models.slice(0, NAMED)) + (models.length > NAMED ? '…' : '')} />
        </p>
      ))}
    </details>
  );
}

export function Result({ decision, sensitivity, own }: Props) {
  const { release, choice, t } = decision;
  const found = useMemo(() => own && ownCandidate(decision, own), [decision, own]);
  const findings = words.findingsOf(decision);
  const top = choice.candidates.filter(({ rank }) => rank !== null).slice(0, COMPARED);
  // Holds its place while the shaking runs, so that nothing jumps.
  const waiting = { label: t('choose.steadiness'), answer: '…', detail: '\u00a0' };
  if (choice.counted.length > 1 && top.length > 1)
    findings.push(sensitivity ? words.sensitivityFinding(sensitivity, t) : waiting);
  return (
    <div class="result">
      <h2 class="unseen">{t('choose.result')}</h2>
      <div role="status">
        {words.cautionsOf(decision).map((caution) => (
          <Notice t={t} text={caution} />
        ))}
        {findings.length > 0 ? (
          <dl class="findings">
            {findings.map(({ label, answer, detail }) => (
              <div>
                <dt>{label}</dt>
                <dd>
                  <b>
                    <Named t={t} name={answer} />
                  </b>{' '}
                  <Sentence t={t} text={detail} />
                </dd>
              </div>
            ))}
          </dl>
        ) : (
          <p class="empty">{t(choice.counted.length > 0 ? 'choose.nobody' : 'choose.nothing')}</p>
        )}
        {choice.counted.length > 0 && <p class="status field">{words.describeField(decision)}</p>}
      </div>
      {own && choice.counted.length > 0 && <OwnPlace decision={decision} own={own} found={found} />}
      {choice.candidates.length > 0 && <Ranking decision={decision} own={found} ownRelease={own?.release} />}
      <p class="status spaced">{words.describeChoiceCertainty(decision)}</p>
      <LeftOut decision={decision} />
      <p class="choices">
        {top.length > 1 && (
          <a
            class="button"
            href={
              here.root +
              comparePath(
                top.map(({ model }) => model),
                release.id,
                release.outline.measure,
              )
            }
          >
            {t('choose.compareTop', { count: top.length })}
          </a>
        )}
        <a class="link" href={`${here.root}method/#choosing`}>
          {t('choose.definitions')}
          {currentPaths().leaves('method/') && <small class="leaves">{t('release.leaves')}</small>}
        </a>
      </p>
    </div>
  );
}
