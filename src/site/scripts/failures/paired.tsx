import { useState } from 'preact/hooks';
import type { Translator } from '../../../i18n/translator.ts';
import { queryOf } from '../../../routes/failures-state.ts';
import { pairedTest, type Pair, type PairedTest } from '../../../scoring/paired.ts';
import type { DimensionItems, ModelItems } from '../../../views/failure-library.ts';
import { here, loadTranslator } from '../site.ts';
import { Pending, useLoad } from '../widgets/loading.tsx';
import { Named } from '../widgets/named.tsx';
import { siteArchive } from './archive.ts';
import { questionAt } from './cases.ts';
import { Verdict } from './passage.tsx';

const ROWS = 20;
const archive = siteArchive(here.base);

interface Props {
  release: string;
  dimension: string;
  models: [string, string];
}

interface Compared {
  dimensionItems: DimensionItems;
  test: PairedTest;
  differing: (Pair & { position: number })[];
  sampled: boolean;
}

/** Such records would share only the questions that their model lost, and so name the other the winner. */
function holdsOnlyFailures({ complete, missed, questions }: ModelItems): boolean {
  return !complete && missed === questions;
}

/** The test, or why there is none. */
async function compare({ release, dimension, models }: Props): Promise<Compared | 'none' | 'onlyFailures'> {
  const dimensionItems = await archive.dimensionItems(release, dimension);
  const [first, second] = models.map((name) => dimensionItems?.models.find((model) => model.name === name));
  if (!dimensionItems || !first || !second) return 'none';
  if ([first, second].some(holdsOnlyFailures)) return 'onlyFailures';
  const [ours, theirs] = await Promise.all([archive.all(first.verdicts), archive.all(second.verdicts)]);
  const byPosition = new Map(theirs.map((row) => [row[0], row]));
  const pairs = ours.flatMap(([position, a, cluster]) => {
    const other = byPosition.get(position);
    return other ? { position, a, b: other[1], cluster: cluster ?? other[2] } : [];
  });
  const test = pairedTest(pairs);
  return test
    ? {
        dimensionItems,
        test,
        differing: pairs.filter(({ a, b }) => a !== b),
        sampled: !first.complete || !second.complete,
      }
    : 'none';
}

/** Three significant digits, and more where rounding would put it on the other side of 0.05. */
function formatP(p: number): string {
  if (p < 0.0001) return 'p < 0.0001';
  return `p = ${Number(p.toPrecision(Math.abs(p - 0.05) < 0.00005 ? 6 : 3))}`;
}

function Differences({
  t,
  release,
  dimension,
  models,
  dimensionItems,
  differing,
}: Props & Compared & { t: Translator }) {
  const [count, setCount] = useState(ROWS);
  const [known] = useState(new Map<number, { item: string; text: string }>());
  const shown = differing.slice(0, count);
  const loading = useLoad(async () => {
    for (const { position } of shown.filter(({ position }) => !known.has(position))) {
      const [, [question], , item] = await questionAt({ archive, dimensionItems }, position);
      const characters = [...(question ?? '').replace(/\s+/g, ' ')];
      known.set(position, {
        item,
        text: characters.slice(0, 140).join('') + (characters.length > 140 ? '…' : ''),
      });
    }
    return true;
  }, [count]);
  const rows = shown.flatMap((pair) => {
    const question = known.get(pair.position);
    return question ? { ...pair, ...question } : [];
  });
  return (
    <>
      <div class="prose">
        <table>
          <thead>
            <tr>
              <th scope="col">{t('paired.differ')}</th>
              {models.map((name) => (
                <th scope="col" style="width:22%">
                  <Named t={t} name={name} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ position, item, text, a, b }) => (
              <tr key={position}>
                <td>
                  <a
                    href={`${here.root}failures/${queryOf({ release, dimension, models, item, at: position })}`}
                  >
                    {t('failures.item', { item })}
                  </a>{' '}
                  <Named t={t} name={text} />
                </td>
                {[a, b].map((verdict) => (
                  <td>
                    <Verdict t={t} verdict={verdict} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {!loading.value && <Pending t={t} of={loading} />}
      {count < differing.length && (
        <button type="button" class="link" onClick={() => setCount(count + ROWS)}>
          {t('failures.more')}
        </button>
      )}
    </>
  );
}

function Outcome({ t, ...props }: Props & Compared & { t: Translator }) {
  const { models, test, dimensionItems, differing, sampled } = props;
  const [a, b] = models;
  const result = { model: test.difference > 0 ? a : b, count: test.shared, p: formatP(test.p) };
  return (
    <div class="paired">
      <p>
        <strong>{t(test.separated ? 'paired.separated' : 'paired.notSeparated', result)}</strong>{' '}
        {t(test.test === 'mcnemar' ? 'paired.only' : 'paired.better', {
          a,
          b,
          winsA: test.wins[0],
          winsB: test.wins[1],
        })}
      </p>
      <p class="status">
        {t.sentences([
          t(`paired.test.${test.test}`),
          sampled && t('paired.sample'),
          dimensionItems.private && t('failures.private'),
        ])}
      </p>
      {differing.length > 0 && !dimensionItems.private && <Differences t={t} {...props} />}
    </div>
  );
}

/** The paired test of two models on the questions that they share, and those on which they differ. */
export function Paired(props: Props) {
  const key = [props.release, props.dimension, props.models];
  const t = useLoad(async () => ({ translator: await loadTranslator() }), []).value?.translator;
  const comparing = useLoad(() => compare(props), key);
  if (!t) return null;
  if (comparing.value === undefined) return <Pending t={t} of={comparing} />;
  if (typeof comparing.value === 'string') return <p class="status">{t(`paired.${comparing.value}`)}</p>;
  return <Outcome key={JSON.stringify(key)} t={t} {...props} {...comparing.value} />;
}
