import { sort, sum } from 'd3-array';
import type { MessageKey } from '../i18n/messages/index.ts';
import type { Translator } from '../i18n/translator.ts';
import type { ChangeReport } from '../scoring/change-report.ts';
import type { Move } from '../scoring/moves.ts';
import { lineWriter, type Phrase } from './change-lines.ts';

/** One list of a changelog entry, ready to be written as HTML or Markdown. */
export interface Section {
  heading: string;
  /** The lines that there are; `lines` may hold only the first of them. */
  count: number;
  lines: Phrase[][];
  /** `news` shows its first lines however long it is. `count` is a number alone, with no lines. */
  kind?: 'news' | 'count';
}

export interface ChangeLinks {
  /** The language's root URL. */
  root: string;
  /** A dimension's page, relative to `root`. */
  dimension(id: string): string | undefined;
  /** A model's page, if not the one that follows the latest release. */
  model?: (name: string) => string;
  /** Where the lines that a list leaves out can be read. */
  rest?: string;
  /** The page is pinned, and that link leads out of its release. */
  leaves?: boolean;
}

/** The report itself, and those of its tracks and measures, each with the name that tells it from the others. */
function partsOf(report: ChangeReport, t: Translator): { name?: string; report: ChangeReport }[] {
  const titleOf = ({ labels, headline }: ChangeReport) =>
    labels.find(({ dimension }) => dimension === headline.dimension)?.title ?? headline.dimension;
  return [
    { report },
    ...report.tracks.map((track) => ({ name: t.text(titleOf(track)), report: track })),
    ...report.measures.map((measure) => ({ name: t.text(measure.title), report: measure })),
  ];
}

const under = (name: string | undefined, value: string, t: Translator) =>
  name === undefined ? value : t('label.value', { label: name, value });

/** By the places moved, then by the change of score. */
function largestFirst(moves: readonly Move[]): Move[] {
  return sort(
    moves,
    ({ from, to }) => (from.rank === null || to.rank === null ? 0 : -Math.abs(to.rank - from.rank)),
    ({ from, to }) => -Math.abs(to.score - from.score),
  );
}

function ownSections(report: ChangeReport, t: Translator, most: number): Section[] {
  const write = lineWriter(report, t);
  const section = <T>(key: MessageKey, items: readonly T[], line: (item: T) => Phrase[]): Section[] =>
    items.length === 0
      ? []
      : [{ heading: t(key), count: items.length, lines: items.slice(0, most).map((item) => line(item)) }];
  const moves = largestFirst(report.moves);
  const first = sum(report.firstScored, ({ models }) => models);
  const news = [
    section(
      'changes.added',
      report.arrivals.filter(({ returned }) => !returned),
      write.arrival,
    ),
    section(
      'changes.returned',
      report.arrivals.filter(({ returned }) => returned),
      write.arrival,
    ),
    section('changes.removed', report.departures, write.departure),
    // The cause of the largest move comes first.
    ...[...new Set(moves.map(({ cause }) => cause))].map((kind) =>
      section(
        `changes.moves.${kind}`,
        moves.filter(({ cause }) => cause === kind),
        write.move,
      ),
    ),
    section('changes.rules', report.rules, write.rule),
    section('changes.revised', report.revised, write.revision),
  ];
  return [
    news.flat().map((each): Section => ({ ...each, kind: 'news' })),
    section('changes.renamed', report.renamed, write.rename),
    ...(['added', 'measured', 'planned', 'dropped'] as const).map((kind) =>
      section(`changes.dimensions.${kind}`, report.dimensions[kind], write.dimension),
    ),
    section(
      'changes.rescored',
      report.rescored.filter(({ cause }) => cause === 'scores'),
      write.rescored,
    ),
    section(
      'changes.ruled',
      report.rescored.filter(({ cause }) => cause === 'rule'),
      write.rescored,
    ),
    section('changes.details', report.details, write.details),
    section('changes.values', report.values, write.values),
    section('changes.withdrawn', report.withdrawn, write.withdrawal),
    section('changes.totalsLost', report.totalsLost, write.loss),
    section('changes.totalsGained', report.totalsGained, write.arrival),
    section('changes.unscored', report.unscored, write.dimension),
    first > 0 ? [{ heading: t('changes.firstScored'), count: first, lines: [], kind: 'count' as const }] : [],
  ].flat();
}

/** A report in words, with at most `most` lines in each list. */
export function sectionsOf(report: ChangeReport, t: Translator, most = Infinity): Section[] {
  return partsOf(report, t).flatMap(({ name, report: own }) =>
    ownSections(own, t, most).map((section) => ({ ...section, heading: under(name, section.heading, t) })),
  );
}

function ownBrief(report: ChangeReport, t: Translator): string {
  const { added, removed, renamed, rescored, withdrawn, rules, revised } = report;
  const changed = rescored.filter(({ cause }) => cause === 'scores').length;
  const clauses = [
    added.length > 0 && t('changes.brief.added', { count: added.length }),
    removed.length > 0 && t('changes.brief.removed', { count: removed.length }),
    changed > 0 && t('changes.brief.rescored', { count: changed }),
    withdrawn.length > 0 && t('changes.brief.withdrawn', { count: withdrawn.length }),
    renamed.length > 0 && t('changes.brief.renamed', { count: renamed.length }),
    rules.length > 0 && t('changes.brief.rule'),
    revised.length > 0 && t('changes.brief.test'),
  ];
  const others = () =>
    ownSections(report, t, 0).map(({ heading, count }) => t('parenthesis', { text: heading, note: count }));
  return (clauses.some(Boolean) ? clauses.filter(Boolean) : others()).join(t('rule.clause'));
}

/** A report in one line. */
export function briefOf(report: ChangeReport, t: Translator): string {
  const briefs = partsOf(report, t).flatMap(({ name, report: own }) => {
    const brief = ownBrief(own, t);
    return brief ? under(name, brief, t) : [];
  });
  return briefs.join(t('rule.clause')) || t('changes.none');
}

/** Lists longer than this start folded. */
export const FOLD_ABOVE = 8;
