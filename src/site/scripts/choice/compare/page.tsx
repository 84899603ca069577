import { useMemo, useRef, useState } from 'preact/hooks';
import type { ApiModels } from '../../../../../schemas/api.ts';
import { linesOf, MOST_COMPARED } from '../../../../scoring/comparing.ts';
import type { Release } from '../../../../scoring/release.ts';
import { rosterOf } from '../../../../scoring/standings.ts';
import { organizationOf } from '../../../../views/table.ts';
import { Pending, useLoad } from '../../widgets/loading.tsx';
import { Named } from '../../widgets/named.tsx';
import { Ignored, Notice, Sentence } from '../../widgets/notices.tsx';
import { navigate } from '../navigation.ts';
import type { PageProps } from '../page.tsx';
import { Picker, type Offer } from '../picker.tsx';
import { loadCompared, loadModels, type Compared } from './compared-models.ts';
import { Sections } from './sections.tsx';

/** The release's models, best first, and then those of other releases. */
function offersOf(
  { t, settings, release }: PageProps,
  everyone: ApiModels,
  taken: readonly Compared[],
): Offer[] {
  const present = [...new Set([...rosterOf(release), ...release.models.keys()])].flatMap(
    (name) => release.models.get(name) ?? [],
  );
  const elsewhere = everyone.filter(
    ({ name, aliases }) => ![name, ...aliases].some((each) => release.models.has(each)),
  );
  return [...present, ...elsewhere]
    .filter(({ name }) => !taken.some(({ model, asked }) => name === model || name === asked))
    .map((model) => {
      const organization = organizationOf(model, settings, t);
      return {
        value: model.name,
        title: model.name,
        names: [model.name, ...(model.aliases ?? []), ...(organization ? [organization] : [])],
        detail: organization,
        badge: release.models.has(model.name) ? undefined : t('compare.elsewhere'),
      };
    });
}

/** Models that all come from one other release are compared on that release's own dimensions. */
function baseOf(release: Release, members: readonly Compared[]): Release {
  const other = members[0]?.release;
  return other && members.every((member) => member.release.id !== release.id) ? other : release;
}

/** The parameters of the sections' menus that name nothing. */
function staleViews(query: URLSearchParams, { outline }: Release): string[] {
  const isStale = (name: string, value: string) =>
    name === 'order'
      ? !['gap', 'tree'].includes(value)
      : ['costs', 'questions'].includes(name) && !outline.byId.has(value);
  return [...query]
    .filter(([name, value]) => isStale(name, value))
    .map(([name, value]) => `${name}=${value}`);
}

export function ComparePage(props: PageProps) {
  const { t, settings, release, chosen, query, own } = props;
  const names = [...new Set(query.getAll('model'))].filter(Boolean);
  const loading = useLoad(() => loadCompared(names, release), [names, release.id, release.outline.measure]);
  const everyone = useLoad(() => loadModels(), []).value ?? [];
  // The last comparison stays while the next loads. Its columns carry their own names.
  const last = useRef(loading.value);
  if (loading.value || loading.failed || last.current?.release !== release) last.current = loading.value;
  const [withOwn, setWithOwn] = useState(true);
  const published = last.current?.members ?? [];
  const comparison = useMemo(() => {
    const mine: Compared[] =
      own && own.kept > 0 && withOwn ? [{ model: own.name, release: own.release, state: 'own' }] : [];
    const members = [...published, ...mine];
    const base = baseOf(release, members);
    return { t, labels: settings, base, members, lines: linesOf(base, members, release) };
  }, [last.current, own, withOwn]);

  function setModels(models: string[]): void {
    const next = new URLSearchParams(query);
    for (const name of ['model', 'pair']) next.delete(name);
    // So that the link shows the same comparison after the next release.
    next.set('release', release.id);
    for (const model of models) next.append('model', model);
    navigate(next);
  }
  const kept = loading.value ? published.flatMap(({ asked }) => asked ?? []) : names;
  const [count, full] = [comparison.members.length, published.length >= MOST_COMPARED];
  return (
    <>
      <Ignored
        t={t}
        what={[...chosen.ignored, ...(loading.value?.ignored ?? []), ...staleViews(query, comparison.base)]}
      />
      <div class="entrants unprinted">
        <Picker
          t={t}
          label={t('compare.add')}
          offers={() => (full ? [] : offersOf(props, everyone, published))}
          none={full ? t('compare.full') : undefined}
          onPick={(model) => setModels([...kept, model])}
        />
        <ul class="chips">
          {published.map(({ model, asked }) => (
            <li key={asked}>
              <Named t={t} name={model} />
              <button
                type="button"
                class="link remove"
                aria-label={t('pick.remove', { name: model })}
                onClick={() => {
                  document.querySelector<HTMLElement>('.entrants input')?.focus();
                  setModels(kept.filter((name) => name !== asked));
                }}
              >
                ×
              </button>
            </li>
          ))}
        </ul>
        {own && own.kept > 0 && (
          <label class="tick">
            <input type="checkbox" checked={withOwn} onChange={() => setWithOwn(!withOwn)} />
            <span>
              <Sentence t={t} text={t('own.include', { model: own.name })} />
            </span>
          </label>
        )}
      </div>
      <div role="status">
        {published.map(
          ({ model, state, release: { id } }) =>
            (state === 'removed' || state === 'absent') && (
              <Notice t={t} text={t(`compare.${state}`, { model, release: id })} />
            ),
        )}
        {last.current && (
          <p class={count > 1 ? 'unseen' : 'empty'}>
            {count > 1 ? t('compare.count', { count }) : t('compare.need', { count: 2 - count })}
          </p>
        )}
      </div>
      {!last.current && (
        <div class="drawn">
          <Pending t={t} of={loading} />
        </div>
      )}
      {count > 1 && <Sections {...comparison} />}
    </>
  );
}
