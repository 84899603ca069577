import { escapeHtml } from '../../export/html.ts';
import { formatFigure } from '../../i18n/numbers.ts';
import type { Translator } from '../../i18n/translator.ts';
import { factsOf, type Fact } from '../../views/facts.ts';
import { titleOf } from '../../views/measures.ts';
import { rankText, resultsAmong, type ModelInRelease } from '../../views/model.ts';
import { UNKNOWN } from '../../views/table.ts';
import type { Dimension } from '../../scoring/outline.ts';
import { caveatsHtml } from './caveats.ts';
import { factHtml, named } from './facts.ts';

type Href = (model: string) => string;

/** A model's base, date and declared values, as terms of a description list. */
export function factsMarkup({ profile }: ModelInRelease, t: Translator, href: Href): string {
  const term = (fact: Fact) => {
    const value = fact.value(profile.model);
    return value === undefined
      ? ''
      : `<div class="fact"><dt>${named('span', fact.heading(t), t)}</dt><dd>${factHtml(fact, value, t, href)}</dd></div>`;
  };
  return factsOf(profile.columns).map(term).join('');
}

/** A folder has no score, so what is in it stands for it. */
function scoredIn(dimension: Dimension): Dimension[] {
  return dimension.aggregate === 'none' ? dimension.children.flatMap(scoredIn) : [dimension];
}

/** The entries on one base, each with its score and rank in every tree. One that has left names its release. */
export function entriesMarkup(
  entries: readonly ModelInRelease[],
  release: string,
  t: Translator,
  href: Href,
): string {
  if (entries.length === 0) return '';
  const rows = entries.map((entry) => ({
    entry,
    results: resultsAmong(entry, entry.release.outline().roots.flatMap(scoredIn)),
  }));
  const heading = (node: Dimension) => titleOf(node, t);
  const trees = [...new Set(rows.flatMap(({ results }) => results.map(({ node }) => heading(node))))];
  const first = ({ results: [result] }: (typeof rows)[number]) => ({
    tree: result ? trees.indexOf(heading(result.node)) : trees.length,
    rank: result?.rank ?? Number.MAX_SAFE_INTEGER,
  });
  rows.sort((a, b) => first(a).tree - first(b).tree || first(a).rank - first(b).rank);
  const body = rows.map(({ entry: { profile }, results }) => {
    const cells = trees.map((tree) => {
      const result = results.find(({ node }) => heading(node) === tree);
      if (!result) return `<td>${UNKNOWN}</td>`;
      const rank = `<small>${escapeHtml(rankText(result, t))}</small>`;
      return `<td>${formatFigure(result.score, result.decimals)} ${rank}${caveatsHtml(result.caveats, t, [])}</td>`;
    });
    const link = named('a', profile.model.name, t, ` href="${escapeHtml(href(profile.model.name))}"`);
    const from =
      profile.release === release
        ? ''
        : ` ${named('small', t('compare.from', { release: profile.release }), t)}`;
    return `<tr><th scope="row">${link}${from}</th>${cells.join('')}</tr>`;
  });
  const head = trees.map((tree) => `<th scope="col">${named('span', tree, t)}</th>`).join('');
  const label = escapeHtml(t('base.entries'));
  return (
    `<section id="entries"><h2>${label}</h2><div class="frame" role="region" aria-label="${label}" tabindex="0">` +
    `<table><thead><tr><th scope="col" class="words">${escapeHtml(t('column.model'))}</th>${head}</tr></thead>` +
    `<tbody>${body.join('')}</tbody></table></div></section>`
  );
}
