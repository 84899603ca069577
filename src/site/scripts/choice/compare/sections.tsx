import { useEffect, useRef } from 'preact/hooks';
import { isolate } from '../../../../i18n/isolate.ts';
import { mergeCaveats } from '../../../../scoring/caveats.ts';
import { largestFirst, type Line } from '../../../../scoring/comparing.ts';
import { likenessOf } from '../../../../scoring/scales.ts';
import { withCaveats } from '../../../../views/caveats.ts';
import { describeSharedAxis } from '../../../../views/expenses.ts';
import { titleOf } from '../../../../views/measures.ts';
import type { Drawn } from '../../charts/chart.ts';
import type { Profiles } from '../../charts/profiles.ts';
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

function ProfileChart({ profiles, label }: { profiles: Profiles; label: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const target = canvas.current;
    let [drawn, wanted]: [Drawn | undefined, boolean] = [undefined, true];
    if (!target) return undefined;
    whenSeen(target, () =>
      attempt(target.parentElement, async () => {
        const { drawProfiles } = await import('../../charts/profiles.ts');
        if (wanted) drawn = drawProfiles(target, profiles);
      }),
    );
    return () => {
      wanted = false;
      drawn?.destroy();
    };
  }, [JSON.stringify(profiles)]);
  return (
    <div class="chart" style={{ height: `${8 + 2.125 * profiles.domains.length}rem` }}>
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}

function Profile(comparison: Comparison) {
  const { t, base, members, lines } = comparison;
  const domains = lines.filter(({ dimension }) => base.outline.domains.includes(dimension));
  const metric = domains[0]?.dimension.metric;
  if (!metric || domains.length < 2 || domains.length > PROFILED) return null;
  const models = members.map(({ model, state, release }, index) => ({
    label: withCaveats(
      state === 'present'
        ? isolate(model)
        : t('parenthesis', { text: model, note: state === 'own' ? t('own.mark') : release.id }),
      // A note would not fit in a legend, and is told in the table below.
      {
        ...mergeCaveats(domains.map(({ cells }) => cells[index]?.figure.caveats)),
        notes: [],
        notComparable: undefined,
      },
      t,
    ),
    data: domains.map(({ cells: { [index]: cell } }) => (cell && !cell.broken ? cell.standing.score : null)),
  }));
  const axis = describeSharedAxis(
    metric,
    domains.map(({ dimension }) => dimension.metric),
    t,
  );
  const names = domains.map(({ dimension }) => titleOf(dimension, t));
  return (
    <section id="profile">
      <h2>{t('compare.profile')}</h2>
      {likenessOf(
        base,
        domains.map(({ dimension }) => dimension),
      ) !== 'unlike' && (
        <ProfileChart
          profiles={{ domains: names, metric, axis, models }}
          label={t('label.value', { label: t('compare.profile'), value: t('compare.profileText') })}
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
