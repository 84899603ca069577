import { index } from 'd3-array';
import type { ColumnValue } from '../../schemas/columns.ts';
import { isolate } from '../i18n/isolate.ts';
import type { MessageKey } from '../i18n/messages/index.ts';
import { formatChange, formatPlain } from '../i18n/numbers.ts';
import type { Translator } from '../i18n/translator.ts';
import type { ChangeReport } from '../scoring/change-report.ts';
import type { Listed, Rescored } from '../scoring/diff.ts';
import { toUnits } from '../scoring/figure.ts';
import type { Move } from '../scoring/moves.ts';
import { figureText, withCaveats } from './caveats.ts';

/** Text, or a name that a page may link. */
export type Phrase = string | { text: string; model: string } | { text: string; dimension: string };

function valueText(value: ColumnValue | null, t: Translator): string {
  if (typeof value === 'boolean') return t(value ? 'value.yes' : 'value.no');
  return value === null ? '–' : isolate([value].flat().join(', '));
}

/** The wording of each kind of line. */
export function lineWriter(report: ChangeReport, t: Translator) {
  const labels = new Map(report.labels.map((label) => [label.dimension, label]));
  const title = (id: string) => t.text(labels.get(id)?.title ?? id);
  const decimals = (id: string, when: 'decimals' | 'before' = 'decimals') => labels.get(id)?.[when] ?? 1;
  const marked = index(
    report.caveats,
    ({ model }) => model,
    ({ dimension }) => dimension,
  );
  const caveats = (name: string, id: string, when: 'from' | 'to') => marked.get(name)?.get(id)?.[when];
  const figure = (name: string, id: string, when: 'from' | 'to', score: number, shown?: number) =>
    figureText(
      {
        score,
        decimals: shown ?? decimals(id, when === 'from' ? 'before' : 'decimals'),
        caveats: caveats(name, id, when),
      },
      t,
    );
  const model = (name: string): Phrase => ({ text: isolate(name), model: name });
  const dimension = (id: string): Phrase =>
    labels.get(id)?.dropped ? title(id) : { text: title(id), dimension: id };
  const tell = (...clauses: (string | false | undefined)[]) =>
    t('changes.colon') + clauses.filter(Boolean).join(t('rule.clause'));
  const pair = (name: string, id: string) => [model(name), ' · ', dimension(id)];
  const why = (reason: ChangeReport['departures'][number]['reason']) =>
    reason ? t('changes.reason', { reason: t.text(reason) }) : t('changes.noReason');
  const plain = (weight: number | null) => (weight === null ? '–' : formatPlain(weight));
  const top = report.headline.dimension;

  function standing({ model: name, score, rank }: Listed, key: 'changes.arrived' | 'changes.left'): string {
    const when = key === 'changes.left' ? 'from' : 'to';
    if (score === null) return withCaveats(t('changes.noTotal'), caveats(name, top, when), t);
    return t(key, {
      score: figure(name, top, when, score),
      rank: rank === null ? t('changes.unranked') : t('changes.rank', { rank }),
    });
  }

  function rescored({ model: name, dimension: id, from, to, cause }: Rescored): Phrase[] {
    let shown = decimals(id);
    while (shown < 10 && toUnits(from, shown) === toUnits(to, shown)) shown += 1;
    const text = `${figure(name, id, 'from', from, shown)} → ${figure(name, id, 'to', to, shown)}`;
    return [
      ...pair(name, id),
      tell(cause === 'rule' ? text : t('parenthesis', { text, note: formatChange(from, to, shown) })),
    ];
  }

  function rule({ dimension: id, from, to }: ChangeReport['rules'][number]): Phrase[] {
    const weightIn = (side: typeof from, part: string) =>
      side.parts.find((each) => each.dimension === part)?.weight;
    const only = (side: typeof from, other: typeof from, key: MessageKey) => {
      const parts = side.parts.filter((part) => weightIn(other, part.dimension) === undefined);
      return parts.length > 0 && t(key, { parts: t.list(parts.map((part) => title(part.dimension))) });
    };
    const weights = to.parts.map(({ dimension: part, weight }) => {
      const old = weightIn(from, part);
      return (
        old !== undefined &&
        old !== weight &&
        t('changes.weight', { part: title(part), from: plain(old), to: plain(weight) })
      );
    });
    const [was, now] = [from.aggregate, to.aggregate];
    return [
      dimension(id),
      tell(
        only(to, from, 'changes.nowCounts'),
        only(from, to, 'changes.stopsCounting'),
        ...weights,
        was !== now &&
          t('changes.aggregate', { from: t(`changes.aggregate.${was}`), to: t(`changes.aggregate.${now}`) }),
        from.missing !== to.missing &&
          t('changes.missing', {
            from: t(`changes.missing.${from.missing}`),
            to: t(`changes.missing.${to.missing}`),
          }),
        from.tieWithin !== to.tieWithin && t('changes.ties', { from: from.tieWithin, to: to.tieWithin }),
      ),
    ];
  }

  function move({ model: name, from, to, cause, scoreChanged, ruleAlone, places }: Move): Phrase[] {
    const ranks =
      from.rank === to.rank
        ? to.rank !== null && t('changes.sameRank', { rank: to.rank })
        : t('changes.ranks', { from: from.rank ?? '–', to: to.rank ?? '–' });
    const scores = t('changes.scores', {
      from: figure(name, top, 'from', from.score),
      to: figure(name, top, 'to', to.score),
    });
    const note =
      report.headline.break === 'test'
        ? t('changes.notComparable')
        : cause === 'rule' && t(ruleAlone ? 'changes.byRule' : 'changes.mostlyByRule');
    const causes = (['scores', 'rule', 'roster'] as const).filter((each) => places[each] !== 0);
    const shares = causes.map((each) =>
      t(`changes.by.${each}`, { places: formatChange(0, places[each], 0) }),
    );
    const score = !scoreChanged
      ? withCaveats(t('changes.sameScore'), caveats(name, top, 'to'), t)
      : note
        ? t('parenthesis', { text: scores, note })
        : scores;
    return [
      model(name),
      tell(
        ranks,
        score,
        causes.some((each) => each !== cause) && t('changes.places', { places: t.list(shares) }),
      ),
    ];
  }

  return {
    rescored,
    rule,
    move,
    dimension: (id: string) => [dimension(id)],
    arrival: (listed: Listed) => [model(listed.model), tell(standing(listed, 'changes.arrived'))],
    departure: (gone: ChangeReport['departures'][number]) => [
      model(gone.model),
      tell(standing(gone, 'changes.left'), why(gone.reason)),
    ],
    loss: (listed: Listed) => [model(listed.model), tell(standing(listed, 'changes.left'))],
    rename: ({ from, to }: ChangeReport['renamed'][number]) => [`${isolate(from)} → `, model(to)],
    details: ({ model: name, dimension: id, changes }: ChangeReport['details'][number]) => [
      ...pair(name, id),
      tell(
        ...changes.map(({ detail, from, to }) =>
          t(`changes.detail.${detail === 'n' && labels.get(id)?.rating ? 'votes' : detail}`, {
            from: plain(from),
            to: plain(to),
          }),
        ),
      ),
    ],
    values: ({ model: name, dimension: id, changes }: ChangeReport['values'][number]) => [
      ...(id === undefined ? [model(name)] : pair(name, id)),
      tell(
        ...changes.map(
          ({ title, from, to }) => `${t.text(title)} ${valueText(from, t)} → ${valueText(to, t)}`,
        ),
      ),
    ],
    withdrawal: ({ model: name, dimension: id, score, reason }: ChangeReport['withdrawn'][number]) => [
      ...pair(name, id),
      tell(t('changes.was', { score: figure(name, id, 'from', score) }), why(reason)),
    ],
    revision: ({ dimension: id, from, to }: ChangeReport['revised'][number]) => [
      dimension(id),
      tell(
        from.revision === to.revision
          ? t('changes.scale')
          : t('changes.revision', { from: from.revision ?? '–', to: to.revision ?? '–' }),
        t('changes.notComparable'),
      ),
    ],
  };
}
