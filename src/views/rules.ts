import type { Source } from '../../schemas/text.ts';
import { formatFigure, formatPlain } from '../i18n/numbers.ts';
import type { Translator } from '../i18n/translator.ts';
import type { Certainty } from '../scoring/certainty.ts';
import type { Dimension, Metric } from '../scoring/outline.ts';
import type { Ranking, Working } from '../scoring/standings.ts';

export function isWeighted(parts: readonly Pick<Dimension, 'weight'>[]): boolean {
  return parts.some(({ weight }) => weight !== parts[0]?.weight);
}

/** `0.3 × A + 0.7 × B`, divided by the sum of the weights where that is not 1. */
export function weightedFormula(terms: readonly { weight: number; label: string }[]): string {
  const sum = formatPlain(terms.reduce((total, { weight }) => total + weight, 0));
  const products = terms
    .map(({ weight, label }) => (isWeighted(terms) ? `${formatPlain(weight)} × ${label}` : label))
    .join(' + ');
  if (!isWeighted(terms)) return terms.length === 1 ? products : `(${products}) ÷ ${terms.length}`;
  return sum === '1' ? products : `(${products}) ÷ ${sum}`;
}

/** The rule in a few words, or as its formula where that is short. */
export function describeRule({ rule, parts, dimension, standings }: Ranking, t: Translator): string {
  const count = parts.length;
  if (rule === 'none') return t('rule.none');
  if (rule === 'pooled' && count > 0) return t('rule.pooled', { count });
  if (rule === 'mean' && count > 0) {
    if (!isWeighted(parts)) return t('rule.mean', { count });
    return count > 3
      ? t('rule.weighted', { count })
      : weightedFormula(parts.map(({ weight, title }) => ({ weight, label: t.text(title) })));
  }
  if (dimension.metric.rating) return t(count > 0 ? 'rule.allVotes' : 'rule.votes');
  if (count > 0) return t('rule.givenParent');
  return t(
    dimension.children.length === 0 && standings.some(({ given }) => !given) ? 'rule.items' : 'rule.given',
  );
}

/** One model's total, spelled out. Its parts show two more decimals, so that the sum can be followed. */
export function describeWorking(dimension: Dimension, { score, terms }: Working): string {
  const { decimals } = dimension.metric;
  const counted = dimension.children.flatMap((child) =>
    terms.filter(({ part, share }) => part === child && share > 0),
  );
  const formula = weightedFormula(
    counted.map(({ part, standing }) => ({
      weight: dimension.aggregate === 'pooled' ? (standing?.n ?? part.questions ?? 0) : part.weight,
      label: formatPlain(standing?.score ?? 0, part.metric.decimals + 2),
    })),
  );
  return `${formula} = ${formatFigure(score, decimals)}`;
}

export function describeScale(
  { name, unit, min, max, better, binary, rating }: Metric,
  t: Translator,
): string {
  const range =
    min === null && max === null ? t('rule.noRange') : t('rule.range', { min: min ?? '−∞', max: max ?? '∞' });
  const clauses = [
    name && t.text(name),
    unit ? t('parenthesis', { text: range, note: unit }) : range,
    t(better === 'higher' ? 'rule.higher' : 'column.lower'),
    binary && t('rule.binary'),
    rating && t('rule.rating'),
  ];
  return clauses.filter(Boolean).join(t('rule.clause'));
}

export function describeMethod({ method }: Dimension, t: Translator): string {
  const clauses = [
    method?.grader && t(`rule.grader.${method.grader}`),
    method?.judge && t('rule.judge', { judge: method.judge }),
    method?.shots !== undefined && t('rule.shots', { count: method.shots }),
    method?.note && t.text(method.note),
  ];
  return clauses.filter(Boolean).join(t('rule.clause')) || t('rule.notStated');
}

export function describeSource({ name, url, date }: Source, t: Translator): string {
  const text = name ? t.text(name) : (url ?? '');
  return date && text ? t('parenthesis', { text, note: t.text(date) }) : text || (date ? t.text(date) : '');
}

/** How sure a ranking is, as sentences. */
export function describeCertainty(
  { standings, dimension, parts }: Ranking,
  certainty: Certainty,
  t: Translator,
): string {
  const { bases, withoutInterval, nearLeader, tiedAtTop, distinct, step } = certainty;
  const counted = standings.some(({ n }) => n !== undefined);
  const lacking = !counted ? 'sure.none' : parts.length > 0 ? 'sure.noParts' : 'sure.notBinary';
  return t.sentences([
    bases.size === 0 && t(lacking),
    ...[...bases].sort().map((basis) => t(`sure.${basis}`)),
    bases.size > 0 && withoutInterval > 0 && t('sure.some', { count: withoutInterval }),
    certainty.leaderHasInterval &&
      certainty.ranks.size > 1 &&
      t(nearLeader.size > 0 ? 'sure.close' : 'sure.clear', { count: nearLeader.size }),
    tiedAtTop > 1 && t('sure.tied', { count: tiedAtTop }),
    step !== undefined &&
      distinct > 2 &&
      t('sure.steps', {
        count: standings.length,
        distinct,
        step: formatFigure(step, dimension.metric.decimals),
      }),
  ]);
}
