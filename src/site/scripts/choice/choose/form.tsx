import { useRef, useState } from 'preact/hooks';
import { spellings } from '../../../../i18n/localize.ts';
import { formatFigure } from '../../../../i18n/numbers.ts';
import type { Translator } from '../../../../i18n/translator.ts';
import type { ChooseState } from '../../../../routes/choose-state.ts';
import {
  defaultMargin,
  isMeasured,
  LIMITS,
  spendingOf,
  type Limit,
  type Weight,
} from '../../../../scoring/choosing.ts';
import { lineage } from '../../../../scoring/outline.ts';
import type { Release } from '../../../../scoring/release.ts';
import { isPlanned } from '../../../../scoring/rule.ts';
import { DEFAULT_VOLUME, type Decision } from '../../../../views/choose.ts';
import { unitOf } from '../../../../views/expenses.ts';
import { titleOf } from '../../../../views/measures.ts';
import { Named } from '../../widgets/named.tsx';
import { Picker, type Offer } from '../picker.tsx';
import { Amount } from './amount.tsx';

interface Props {
  decision: Decision;
  /** The reader has picked no dimension yet. */
  starting: boolean;
  change(changes: Partial<ChooseState>, replace?: boolean): void;
}

function offersOf(release: Release, taken: readonly Weight[], t: Translator): Offer[] {
  return release.outline.all
    .filter(
      (dimension) => dimension.aggregate !== 'none' && !taken.some((each) => each.dimension === dimension),
    )
    .map((dimension) => ({
      value: dimension.id,
      title: titleOf(dimension, t),
      names: [...spellings(dimension.title), ...dimension.aliases, dimension.id],
      detail: lineage(dimension)
        .slice(-3, -1)
        .map(({ title }) => t.text(title))
        .join(' › '),
      badge: badgeOf(release, dimension, t),
    }));
}

function badgeOf(release: Release, dimension: Weight['dimension'], t: Translator): string | undefined {
  if (isMeasured(release, dimension)) return undefined;
  return t(isPlanned(release, dimension) ? 'choose.notMeasured' : 'state.emptyShort');
}

function WeightRow({ decision, starting, change, own, most }: Props & { own: Weight; most: number }) {
  const { release, request, choice, t } = decision;
  const [name, badge] = [titleOf(own.dimension, t), badgeOf(release, own.dimension, t)];
  const sum = choice.counted.reduce((total, { weight }) => total + weight, 0);

  const set = (weight = 0) =>
    change({ weights: request.weights.map((each) => (each === own ? { ...own, weight } : each)) }, true);
  return (
    <li>
      <span>
        <Named t={t} name={name} />{' '}
        {badge ? (
          <span class="badge todo">{badge}</span>
        ) : (
          sum > 0 && <small>{formatFigure((100 * own.weight) / sum, 0)}%</small>
        )}
      </span>
      {!starting && (
        <button
          type="button"
          class="link remove"
          aria-label={t('pick.remove', { name })}
          onClick={({ currentTarget }) => {
            currentTarget.closest('fieldset')?.querySelector<HTMLElement>('.picker input')?.focus();
            change({ weights: request.weights.filter((each) => each !== own) });
          }}
        >
          ×
        </button>
      )}
      {!badge && !starting && (
        <>
          <input
            type="range"
            min={0}
            max={most}
            step={most / 40}
            value={own.weight}
            aria-label={t('choose.sliderOf', { dimension: name })}
            onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
          />
          <Amount
            t={t}
            unseen
            label={t('choose.weightOf', { dimension: name })}
            value={own.weight}
            blank={0}
            onAmount={set}
          />
        </>
      )}
    </li>
  );
}

function Weights(props: Props) {
  const { decision, starting, change } = props;
  const { release, request, choice, t } = decision;
  const picked = starting ? [] : request.weights;
  // The sliders' common end only grows, or it would follow a dragged thumb.
  const most = useRef(2);
  most.current = Math.max(most.current, ...picked.map(({ weight }) => Math.ceil(weight)));
  function add(id: string): void {
    const dimension = release.outline.byId.get(id);
    if (dimension) change({ weights: [...picked, { dimension, weight: 1 }] });
  }
  return (
    <fieldset>
      <legend>{t('choose.weights')}</legend>
      <Picker t={t} label={t('choose.add')} offers={() => offersOf(release, picked, t)} onPick={add} />
      <ul class="weights">
        {request.weights.map((own) => (
          <WeightRow key={own.dimension.id} {...props} own={own} most={most.current} />
        ))}
      </ul>
      {starting && <p class="status">{t('choose.starting')}</p>}
      {choice.likeness === 'unstated' && (
        <label class="tick">
          <input
            type="checkbox"
            checked={choice.rescaled}
            onChange={({ currentTarget }) => change({ rescale: currentTarget.checked })}
          />
          {t('choose.rescale')}
        </label>
      )}
    </fieldset>
  );
}

/** Only the limits that this release has figures for are offered. */
export function PreferencesForm(props: Props) {
  const { decision, change } = props;
  const { request, choice, labels, t } = decision;
  const { limits } = request;
  const field = [...choice.candidates, ...choice.excluded];
  // While a weight is retyped nobody has a total. The fields stay, and so does their text.
  const last = useRef<Limit[]>([]);
  if (field.length > 0)
    last.current = LIMITS.filter((limit) => field.some((candidate) => candidate[limit] !== undefined));
  const known = last.current;
  // One that is in force, or being typed in, stays.
  const [used] = useState(new Set<string>());
  for (const limit of LIMITS) if (limits[limit] !== undefined) used.add(limit);
  const offered = LIMITS.filter((limit) => known.includes(limit) || used.has(limit));
  const hasAccess = limits.access !== undefined || field.some(({ facts }) => facts.access);
  return (
    <form class="wish" onSubmit={(event) => event.preventDefault()}>
      <Weights {...props} />
      <fieldset class="amounts" hidden={offered.length === 0 && !hasAccess}>
        <legend>{t('choose.limits')}</legend>
        {offered.map((limit) => (
          <Amount
            key={limit}
            t={t}
            label={t('choose.atMost', { field: t(`column.${limit}`) })}
            unit={unitOf(limit, labels, t)}
            limit={limit}
            currency={limit === 'cost' || limit === 'price' ? labels.cost?.currency : undefined}
            value={limits[limit]}
            placeholder={t('choose.any')}
            onAmount={(most) => change({ limits: { ...limits, [limit]: most } }, true)}
          />
        ))}
        {hasAccess && (
          <>
            <label for="access">{t('column.access')}</label>
            <select
              id="access"
              value={limits.access ?? ''}
              onChange={({ currentTarget: { value } }) =>
                change({
                  limits: {
                    ...limits,
                    access: value === 'open' || value === 'commercial' ? value : undefined,
                  },
                })
              }
            >
              <option value="">{t('choose.any')}</option>
              <option value="open">{t('access.open')}</option>
              <option value="commercial">{t('access.commercial')}</option>
            </select>
          </>
        )}
      </fieldset>
      <fieldset class="amounts" hidden={!known.includes(spendingOf(choice))}>
        <legend>{t('choose.value')}</legend>
        <Amount
          t={t}
          label={t('choose.margin')}
          unit={t('choose.marginHint')}
          value={request.margin}
          placeholder={defaultMargin(choice.metric)}
          onAmount={(margin) => change({ margin }, true)}
        />
        {known.includes('cost') && labels.cost?.calls && (
          <Amount
            t={t}
            label={t('choose.volume')}
            value={request.volume}
            placeholder={DEFAULT_VOLUME}
            onAmount={(volume) => change({ volume }, true)}
          />
        )}
      </fieldset>
    </form>
  );
}
