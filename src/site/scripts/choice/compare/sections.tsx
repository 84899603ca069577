import { useEffect, useRef } from 'preact/hooks';
import { isolate } from '../../../../i18n/isolate.ts';
import { largestFirst, type Line } from '../../../../scoring/comparing.ts';
import { likenessOf } from '../../../../scoring/scales.ts';
import { comparisonChart } from '../../../../views/charts/comparison.ts';
import { titleOf } from '../../../../views/measures.ts';
import type { PlacedChart } from '../../../markup/chart.ts';
import { attempt } from '../../attempt.ts';
import { whenSeen } from '../../dom.ts';
import { Pending, useLoad } from '../../widgets/loading.tsx';
import { Ignored } from '../../widgets/notices.tsx';
import { currentQuery, navigate } from '../navigation.ts';
import { useFirst } from '../parts.tsx';
import { Lines, Records, Summary, type Comparison } from './tables.tsx';

const FIRST = 25;
/** With more domains than this, the table of every dimension is the profile. */
const PROFILED = 20;

interface MenuProps {
  label: string;
  /** Its URL parameter. */
  name: string;
  value: string | undefined;
  options: [value: string, text: string][];
}

function Menu({ label, name, value, options }: MenuProps) {
  function pick(picked: string): void {
    const next = new URLSearchParams(currentQuery());
    next.set(name, picked);
    navigate(next, true);
  }
  return (
    <label class="status">
      {label}{' '}
      <select name={name} value={value} onChange={({ currentTarget }) => pick(currentTarget.value)}>
        {options.map(([each, text]) => (
          <option value={each}>{text}</option>
        ))}
      </select>
    </label>
  );
}

/** The line that a URL parameter names, else the first. */
function lineIn(lines: readonly Line[], name: string): Line | undefined {
  return lines.find(({ dimension }) => dimension.id === currentQuery().get(name)) ?? lines[0];
}

function optionsOf(lines: readonly Line[], { t }: Comparison): MenuProps['options'] {
  return lines.map(({ dimension }) => [dimension.id, titleOf(dimension, t)]);
}

function Glance(comparison: Comparison) {
  const { t, lines } = comparison;
  const measured = lines.filter(({ cells }) =>
    cells.some((cell) =>
      (['cost', 'latency', 'tokens'] as const).some((key) => cell?.standing[key] !== undefined),
    ),
  );
  const expenses = lineIn(measured, 'costs');
  return (
    <Summary {...comparison} expenses={expenses}>
      {expenses && (
        <Menu
          label={t('compare.expensesOn')}
          name="costs"
          value={expenses.dimension.id}
          options={optionsOf(measured, comparison)}
        />
      )}
    </Summary>
  );
}

/** A chart that holds the reader's own model is `unsaved`, since that model is in no download. */
function Figure({ placed, unsaved }: { placed: PlacedChart; unsaved: boolean }) {
  const figure = useRef<HTMLElement>(null);
  useEffect(() => {
    const target = figure.current;
    if (!target) return;
    whenSeen(target, () =>
      attempt(target, async () => {
        const { openFigure } = await import('../../charts/figure.ts');
        (await openFigure(target))(placed);
      }),
    );
  }, []);
  return <figure ref={figure} class={unsaved ? 'graph headed unsaved' : 'graph headed'} />;
}

function Profile(comparison: Comparison) {
  const { t, base, members, lines } = comparison;
  const domains = lines.filter(({ dimension }) => base.outline.domains.includes(dimension));
  if (domains.length < 2 || domains.length > PROFILED) return null;
  if (domains.every(({ cells }) => cells.filter((cell) => cell?.figure).length < 2)) return null;
  const names = members.map(({ model, state, release }) =>
    state === 'present'
      ? isolate(model)
      : t('parenthesis', { text: model, note: state === 'own' ? t('own.mark') : release.id }),
  );
  const likeness = likenessOf(
    base,
    domains.map(({ dimension }) => dimension),
  );
  const chart = likeness !== 'unlike' && comparisonChart(names, domains, t);
  return (
    <section id="profile">
      <h2>{t('compare.profile')}</h2>
      {chart && (
        <Figure
          key={JSON.stringify([chart, base.id])}
          placed={{ chart, release: base.id }}
          unsaved={members.some(({ state }) => state === 'own')}
        />
      )}
      <Lines {...comparison} label={t('compare.domains')} shown={domains} />
    </section>
  );
}

function Every(comparison: Comparison) {
  const { t, lines } = comparison;
  const order = currentQuery().get('order') === 'tree' ? 'tree' : 'gap';
  const [shown, more] = useFirst(order === 'tree' ? lines : largestFirst(lines), FIRST, t);
  const sure = lines.some(({ cells }) => cells.some((cell) => cell?.standing.interval));
  const options: MenuProps['options'] = [
    ['gap', t('compare.byGap')],
    ['tree', t('compare.byTree')],
  ];
  return (
    <section id="every">
      <div class="titled">
        <h2>{t('compare.every')}</h2>
        <Menu label={t('compare.order')} name="order" value={order} options={options} />
      </div>
      <p class="status">
        {t.sentences([t('compare.best'), t(sure ? 'compare.intervals' : 'compare.noIntervals')])}
      </p>
      <Lines {...comparison} label={t('compare.every')} shown={shown} />
      {more}
    </section>
  );
}

function PairedTest({
  t,
  ...props
}: Pick<Comparison, 't'> & { release: string; dimension: string; models: [string, string] }) {
  const loading = useLoad(() => import('../../failures/paired.tsx'), []);
  return loading.value ? <loading.value.Paired {...props} /> : <Pending t={t} of={loading} />;
}

/** Offered wherever two of the published models have items on a dimension. */
function SameQuestions(comparison: Comparison) {
  const { t, base, members, lines } = comparison;
  const published = members.filter(({ release, state }) => release.id === base.id && state !== 'own');
  const holders = ({ dimension }: Line) =>
    published.map(({ model }) => model).filter((model) => base.tallies.get(dimension.id)?.has(model));
  const shared = lines.filter((line) => holders(line).length > 1);
  const line = lineIn(shared, 'questions');
  const models = line ? holders(line) : [];
  const pairs = models.flatMap((a, first) =>
    models.slice(first + 1).map((b, offset) => ({ key: `${first + 1}-${first + offset + 2}`, a, b })),
  );
  const asked = currentQuery().get('pair');
  const pair = pairs.find(({ key }) => key === asked) ?? pairs[0];
  const notice = asked !== null && asked !== pair?.key && <Ignored t={t} what={[`pair=${asked}`]} />;
  if (!line || !pair) return notice;
  return (
    <section id="questions">
      <div class="titled">
        <h2>{t('compare.paired')}</h2>
        <Menu
          label={t('kind.dimension')}
          name="questions"
          value={line.dimension.id}
          options={optionsOf(shared, comparison)}
        />
        {pairs.length > 1 && (
          <Menu
            label={t('compare.pair')}
            name="pair"
            value={pair.key}
            options={pairs.map(({ key, a, b }) => [key, t('compare.versus', { a, b })])}
          />
        )}
      </div>
      {notice}
      <div aria-live="polite">
        <PairedTest t={t} release={base.id} dimension={line.dimension.id} models={[pair.a, pair.b]} />
      </div>
    </section>
  );
}

export function Sections(comparison: Comparison) {
  const { t } = comparison;
  return (
    <div class="compared">
      <Glance {...comparison} />
      <Profile {...comparison} />
      <section id="records">
        <h2>{t('compare.record')}</h2>
        <p class="status">{t('compare.recordText')}</p>
        <Records {...comparison} />
      </section>
      <Every {...comparison} />
      <SameQuestions {...comparison} />
    </div>
  );
}
