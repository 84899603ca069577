import type { ReleaseFacts } from '../../schemas/api.ts';
import type { Settings } from '../../schemas/board.ts';
import { isolate } from '../i18n/isolate.ts';
import { choosePath } from '../routes/choose-state.ts';
import { pagePath } from '../routes/urls.ts';
import type { Sensitivity } from '../scoring/weight-sensitivity.ts';
import { withCaveats } from '../views/caveats.ts';
import * as words from '../views/choose.ts';
import { titleOf } from '../views/measures.ts';
import { apa } from './citations/apa.ts';
import { citationOf } from './citations/citation.ts';
import { gbt } from './citations/gbt.ts';
import { escapeMarkdown, markdownTable, type MarkdownColumn } from './markdown.ts';

const SHORTLIST = 5;

/** A decision as it is printed or copied. It is made from published figures alone. */
export interface DecisionRecord {
  title: string;
  terms: [label: string, text: string][];
  link: [label: string, url: string];
  columns: MarkdownColumn[];
  shortlist: string[][];
  citations: [label: string, texts: string[]];
}

export interface Provenance {
  settings: Pick<Settings, 'title' | 'publisher' | 'citation'>;
  facts: ReleaseFacts;
  /** The absolute URL of the language's root. */
  root: string;
}

export function recordOf(
  decision: words.Decision,
  sensitivity: Sensitivity | undefined,
  { settings, facts, root }: Provenance,
): DecisionRecord {
  const { release, request, choice, t } = decision;
  const picks = words.findingsOf(decision);
  const findings = sensitivity ? [...picks, words.sensitivityFinding(sensitivity, t)] : picks;
  const columns = words.choiceColumns(decision);
  const shortlist = choice.candidates
    .filter(({ rank }) => rank !== null)
    .filter(({ model }, index) => index < SHORTLIST || picks.some(({ answer }) => answer === model));
  const style = t.language.startsWith('zh') ? gbt : apa;
  const citations = choice.counted.map(({ dimension }) => {
    const url = root + pagePath.pinned(release, dimension);
    return style.format(citationOf(settings, { release: facts, dimension: titleOf(dimension, t), url }, t));
  });
  const named = `${t.text(settings.title)} ${facts.id}`;
  const dated = facts.date ? t('parenthesis', { text: named, note: facts.date }) : named;
  const terms: DecisionRecord['terms'] = [
    [t('kind.release'), facts.sealed ? dated : `${dated} · ${t('cite.unsealed')}`],
    [t('record.digest'), facts.digest],
    [t('choose.weights'), words.formulaOf(decision)],
    [t('choose.limits'), words.describeLimits(decision)],
    [t('record.field'), words.describeField(decision)],
    ...findings.map(({ label, answer, detail }): [string, string] => [
      label,
      `${isolate(answer)} · ${detail}`,
    ]),
    [t('sure.label'), words.describeChoiceCertainty(decision)],
    [t('ranking.notes'), t.sentences(words.cautionsOf(decision))],
  ];
  return {
    title: t('record.title'),
    terms: terms.filter(([, text]) => text !== ''),
    link: [t('record.link'), root + choosePath(request, facts.id)],
    columns: [
      { heading: t('column.rank'), numeric: true },
      { heading: t('column.model') },
      ...columns.map(({ key, heading, unit }) => ({
        heading: unit ? t('parenthesis', { text: heading, note: unit }) : heading,
        numeric: key !== 'arithmetic',
      })),
    ],
    shortlist: shortlist.map((one) => [
      String(one.rank),
      withCaveats(one.model, words.caveatsOf(one, decision), t),
      ...columns.map(({ cell }) => cell(one)),
    ]),
    citations: [t('cite.label'), citations],
  };
}

export function recordMarkdown({
  title,
  terms,
  link,
  columns,
  shortlist,
  citations,
}: DecisionRecord): string {
  const item = (label: string, text: string) => `- **${escapeMarkdown(label)}**: ${text}\n`;
  return [
    `## ${escapeMarkdown(title)}\n`,
    terms.map(([label, text]) => item(label, escapeMarkdown(text))).join('') + item(link[0], `<${link[1]}>`),
    ...(shortlist.length > 0 ? [markdownTable(columns, shortlist)] : []),
    `### ${escapeMarkdown(citations[0])}\n`,
    citations[1].map((text) => `- ${escapeMarkdown(text)}\n`).join(''),
  ].join('\n');
}
