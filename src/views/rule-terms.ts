import type { Source } from '../../schemas/text.ts';
import { formatPlain } from '../i18n/numbers.ts';
import type { Translator } from '../i18n/translator.ts';
import { figureAt } from '../scoring/caveats.ts';
import { SPENDING } from '../scoring/spending.ts';
import { rankingOf, workingsOf } from '../scoring/standings.ts';
import { showsCellRanks, type RankingView } from './ranking.ts';
import { withCaveats } from './caveats.ts';
import {
  describeCertainty,
  describeMethod,
  describeRule,
  describeScale,
  describeSource,
  describeWorking,
  weightedFormula,
} from './rules.ts';
import type { Table } from './table.ts';

/** A labelled fact. One with no text and no note is not shown. */
export interface Term {
  label: string;
  text?: string;
  url?: string;
  note?: string;
}

/** Longer formulas and sums are more than a line can carry; the table's columns hold their parts. */
const MOST_PARTS = 20;
const EXAMPLES = 3;

export function sourceTerm(label: string, source: Source | undefined, t: Translator): Term {
  return {
    label,
    text: source && describeSource(source, t),
    url: source?.url,
    note: source?.note && t.text(source.note),
  };
}

function totalTerms({ release, ranking }: Table, t: Translator): Term[] {
  const { dimension, parts, standings, rule } = ranking;
  const [label, brief] = [t('rule.label'), parts.length <= MOST_PARTS];
  if ((rule !== 'mean' && rule !== 'pooled') || parts.length === 0)
    return [{ label, text: describeRule(ranking, t) }];
  const computed = standings.filter(({ given }) => !given);
  const origin =
    computed.length === 0
      ? 'rule.allGiven'
      : computed.length < standings.length
        ? 'rule.someGiven'
        : 'rule.computed';
  const workingOf = workingsOf(release, dimension);
  const examples = computed.slice(0, brief ? EXAMPLES : 0).flatMap(({ model }) => {
    const working = workingOf(model);
    if (!working) return [];
    const label = withCaveats(model, figureAt(release, dimension.id, model)?.caveats, t);
    return t('label.value', { label, value: describeWorking(dimension, working) });
  });
  const formula = () => weightedFormula(parts.map(({ weight, title }) => ({ weight, label: t.text(title) })));
  return [
    { label, text: rule === 'mean' && brief ? formula() : describeRule(ranking, t) },
    {
      label: t('rule.totals'),
      text: t.sentences([
        standings.length > 0 && t(origin, { count: computed.length }),
        t(`rule.missing.${dimension.missing}`),
      ]),
    },
    { label: t('rule.example'), note: examples.join('\n') },
  ];
}

/** What the dimension weighs in its parent's total, where that is a weighted mean. */
function describeShare({ release, ranking: { dimension } }: Table, t: Translator): string | undefined {
  const above = dimension.parent && rankingOf(release, dimension.parent);
  if (above?.rule !== 'mean' || !above.parts.includes(dimension)) return undefined;
  const sum = above.parts.reduce((total, { weight }) => total + weight, 0);
  return t('rule.share', {
    share: formatPlain((100 * dimension.weight) / sum, 2),
    parent: t.text(above.dimension.title),
  });
}

/** The rule for a total's time, tokens and cost, where the table has any that come from its parts. */
function spendingTerm({ ranking: { standings } }: Table, t: Translator): Term {
  const added = SPENDING.filter((key) => standings.some(({ addedUp }) => addedUp?.includes(key)));
  return {
    label: t.list(added.map((key) => t(`column.${key}`))),
    text: added.length > 0 ? t('rule.addedUp') : undefined,
  };
}

/** Everything that a reader needs to work a page's figures out again. */
export function ruleTerms(view: RankingView, t: Translator): Term[] {
  const { table } = view;
  const { dimension, standings } = table.ranking;
  const source = sourceTerm(t('rule.source'), dimension.source, t);
  if (!table.scored) return [...totalTerms(table, t), source];
  const leaf = dimension.children.length === 0;
  const ties =
    dimension.tieWithin > 0 ? t('rule.tiesWithin', { within: dimension.tieWithin }) : t('rule.tiesExact');
  return [
    ...totalTerms(table, t),
    spendingTerm(table, t),
    { label: t('rule.weight'), text: describeShare(table, t) },
    {
      label: t('rule.scale'),
      text: describeScale({ ...dimension.metric, binary: dimension.metric.binary && leaf }, t),
    },
    { label: t('rule.ties'), text: t.sentences([ties, showsCellRanks(view) && t('rule.cellRanks')]) },
    {
      label: t('sure.label'),
      text: standings.length > 0 ? describeCertainty(table.ranking, table.certainty, t) : undefined,
    },
    { label: t('rule.revision'), text: dimension.revision },
    { label: t('rule.method'), text: leaf || dimension.method ? describeMethod(dimension, t) : undefined },
    source,
  ];
}
