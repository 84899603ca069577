import { greatest, max } from 'd3-array';
import { escapeHtml, langAttribute } from '../../export/html.ts';
import { formatFigure, formatPlain } from '../../i18n/numbers.ts';
import type { Translator } from '../../i18n/translator.ts';
import { choosePath } from '../../routes/choose-state.ts';
import type { Preferences } from '../../scoring/choosing.ts';
import { FEWEST, type Agreement, type Insights, type Shape, type Spread } from '../../scoring/insights.ts';
import { toUnits } from '../../scoring/figure.ts';
import type { Dimension } from '../../scoring/outline.ts';
import { withCaveats } from '../../views/caveats.ts';
import { describeSource } from '../../views/rules.ts';
import { UNKNOWN } from '../../views/table.ts';
import { caveatsHtml } from './caveats.ts';
import { sentenceHtml } from './sentences.ts';

// Strings, so that the build and the browser lay out the same page. Every text is escaped here.

export interface InsightLinks {
  t: Translator;
  /** The language's root URL. */
  root: string;
  dimensionPath(dimension: Dimension): string;
  modelPath(name: string): string;
  /** The release is an earlier one, so a link to the method leaves it. */
  earlier?: boolean;
}

type Heading = [text: string, words?: 'words'];

function named(text: string, { t, root }: InsightLinks, path?: string): string {
  const [lang, content] = [langAttribute(text, t.language), escapeHtml(text)];
  if (path !== undefined) return `<a href="${escapeHtml(root + path)}"${lang}>${content}</a>`;
  return lang ? `<span${lang}>${content}</span>` : content;
}

function dimensionHeader(dimension: Dimension, links: InsightLinks): string {
  return `<th scope="row">${named(links.t.text(dimension.title), links, links.dimensionPath(dimension))}</th>`;
}

function modelHeader({ model, caveats }: Shape, links: InsightLinks): string {
  return `<th scope="row">${named(model, links, links.modelPath(model))}${caveatsHtml(caveats, links.t)}</th>`;
}

function table(label: string, headings: Heading[], rows: string[], links: InsightLinks): string {
  const head = headings.map(
    ([text, words]) => `<th scope="col"${words ? ' class="words"' : ''}>${named(text, links)}</th>`,
  );
  return (
    `<div class="frame" role="region" aria-label="${escapeHtml(label)}" tabindex="0"><table>` +
    `<thead><tr>${head.join('')}</tr></thead><tbody>${rows.map((row) => `<tr>${row}</tr>`).join('')}</tbody></table></div>`
  );
}

type Topic = 'anisotropy' | 'first' | 'unevenness' | 'saturation' | 'agreement';

function section(
  topic: Topic,
  finding: string,
  note: string,
  body: string,
  { t, root, earlier }: InsightLinks,
): string {
  const leaves = earlier ? `<small class="leaves">${escapeHtml(t('release.leaves'))}</small>` : '';
  const formula = `<a href="${escapeHtml(root)}method/#${topic}">${escapeHtml(t('insights.formula'))}${leaves}</a>`;
  return (
    `<section id="${topic}"><h2>${escapeHtml(t(`insights.${topic}`))}</h2><p class="finding">${sentenceHtml(finding, t.language)}</p>` +
    `<p class="status">${escapeHtml(note)} ${formula}</p>${body}</section>`
  );
}

function anisotropy(
  { domains, matrix, meanCorrelation, shapes, leftOut }: Spread,
  links: InsightLinks,
): string {
  const { t } = links;
  const finding = t('insights.anisotropyFinding', {
    domains: domains.length,
    mean: formatFigure(meanCorrelation, 3),
    index: formatFigure(1 - meanCorrelation, 3),
  });
  const note = t.sentences([
    t('insights.over', { count: shapes.length }),
    leftOut > 0 && t('insights.leftOut', { count: leftOut }),
  ]);
  const cell = (r: number) => `<td class="t${Math.max(0, Math.ceil(r * 5 - 1))}">${formatFigure(r, 2)}</td>`;
  const rows = domains.map(
    (domain, row) =>
      dimensionHeader(domain, links) +
      (matrix?.[row] ?? []).map((r, column) => (column === row ? `<td>${UNKNOWN}</td>` : cell(r))).join(''),
  );
  const headings = [
    [t('kind.dimension'), 'words'] satisfies Heading,
    ...domains.map(({ title }): Heading => [t.text(title)]),
  ];
  return section(
    'anisotropy',
    finding,
    note,
    matrix ? table(t('insights.matrix'), headings, rows, links) : '',
    links,
  );
}

/** A link's text names this many of its domains. */
const NAMED = 4;

function weighting(request: Preferences, release: string, links: InsightLinks): string {
  const { t, root } = links;
  const terms = request.weights
    .toSorted((a, b) => b.weight - a.weight)
    .map(({ dimension, weight }) => `${t.text(dimension.title)}\u00a0×\u00a0${formatPlain(weight, 6)}`);
  const text = t.list(terms.slice(0, NAMED)) + (terms.length > NAMED ? '…' : '');
  return `<a href="${escapeHtml(root + choosePath(request, release))}">${sentenceHtml(text, t.language)}</a>`;
}

function firstPlace({ release, shapes, exact, rescaled }: Spread, links: InsightLinks): string {
  const { t } = links;
  const rows = shapes.flatMap((shape) =>
    shape.first
      ? `${modelHeader(shape, links)}<td class="words">${weighting(shape.first, release, links)}</td>`
      : [],
  );
  const finding = t(exact ? 'insights.firstFinding' : 'insights.firstAtLeast', {
    count: rows.length,
    models: shapes.length,
  });
  const note = t.sentences([t('insights.firstNote'), rescaled && t('insights.rescaled')]);
  const headings: Heading[] = [
    [t('column.model'), 'words'],
    [t('insights.column.weighting'), 'words'],
  ];
  return section('first', finding, note, table(t('insights.first'), headings, rows, links), links);
}

function unevenness({ shapes, leftOut }: Spread, links: InsightLinks): string {
  const { t } = links;
  const most = greatest(shapes, (shape) => shape.unevenness);
  if (!most) return '';
  const finding = t(toUnits(most.unevenness, 2) > 0 ? 'insights.mostUneven' : 'insights.even', {
    model: withCaveats(most.model, most.caveats, t),
    strongest: t.text(most.strongest.title),
    weakest: t.text(most.weakest.title),
  });
  const note = t('insights.boundsNote');
  const words = ({ title }: Dimension) => `<td class="words">${named(t.text(title), links)}</td>`;
  const ranked = shapes.some(({ rank }) => rank !== null);
  const last = max(shapes, ({ ranks }) => ranks[1]) ?? 1;
  const rows = shapes.map((shape) => {
    const { rank, unevenness, strongest, weakest } = shape;
    const [best, worst] = shape.ranks;
    const span = `--from:${formatFigure((best - 1) / last, 3)};--to:${formatFigure(worst / last, 3)}`;
    return (
      (ranked ? `<td>${rank ?? UNKNOWN}</td>` : '') +
      modelHeader(shape, links) +
      `<td>${formatFigure(unevenness, 2)}</td>` +
      `<td><span class="span" style="${span}">${best === worst ? best : `${best}–${worst}`}</span></td>` +
      words(strongest) +
      words(weakest)
    );
  });
  const headings: Heading[] = [
    ...(ranked ? [[t('column.rank')] satisfies Heading] : []),
    [t('column.model'), 'words'],
    [t('insights.column.unevenness')],
    [leftOut > 0 ? t('insights.column.ranksAmong', { count: shapes.length }) : t('insights.column.ranks')],
    [t('insights.column.strongest'), 'words'],
    [t('insights.column.weakest'), 'words'],
  ];
  return section('unevenness', finding, note, table(t('insights.unevenness'), headings, rows, links), links);
}

function saturation({ saturated, judged, wider }: Insights, links: InsightLinks): string {
  const { t } = links;
  const rows = saturated.map(({ dimension, best, caveats, leaders, gap, tied, models }) => {
    const { decimals } = dimension.metric;
    const cells = [
      formatFigure(best, decimals) + caveatsHtml(caveats, t),
      `${tied} / ${models}`,
      leaders,
      formatFigure(gap, decimals),
    ];
    return dimensionHeader(dimension, links) + cells.map((cell) => `<td>${cell}</td>`).join('');
  });
  const headings: Heading[] = [
    [t('kind.dimension'), 'words'],
    ...(['best', 'tied', 'leaders', 'gap'] as const).map((key): Heading => [t(`insights.column.${key}`)]),
  ];
  const finding = t.sentences([
    t(rows.length > 0 ? 'insights.saturationFinding' : 'insights.unsaturated', {
      count: rows.length,
      judged,
    }),
    ...(['apart', 'overlapping', 'unknown'] as const).map(
      (key) => wider[key] > 0 && t(`insights.wider.${key}`, { count: wider[key] }),
    ),
  ]);
  const body = rows.length > 0 ? table(t('insights.saturation'), headings, rows, links) : '';
  return section('saturation', finding, t('insights.saturationNote'), body, links);
}

function agreement(agreements: Agreement[], links: InsightLinks): string {
  const { t } = links;
  const ordered = agreements.toSorted((a, b) => b.rho - a.rho);
  const [most, fewest] = [ordered[0], ordered.at(-1)];
  if (!most || !fewest) return '';
  const name = ({ dimension, rho }: Agreement) =>
    t('parenthesis', { text: t.text(dimension.title), note: formatFigure(rho, 2) });
  const finding = t('insights.agreementFinding', {
    count: agreements.length,
    most: name(most),
    least: name(fewest),
  });
  const rows = agreements.map(
    ({ dimension, models, rho }) =>
      `${dimensionHeader(dimension, links)}<td>${formatFigure(rho, 2)}</td><td>${models}</td>` +
      `<td class="words">${sentenceHtml(describeSource(dimension.source ?? {}, t), t.language)}</td>`,
  );
  const headings: Heading[] = [
    [t('nav.ranking'), 'words'],
    [t('insights.column.rho')],
    [t('insights.column.shared')],
    [t('rule.source'), 'words'],
  ];
  return section(
    'agreement',
    finding,
    t('insights.agreementNote'),
    table(t('insights.agreement'), headings, rows, links),
    links,
  );
}

/** What the release has too few figures for is left out. */
export function insightsMarkup(insights: Insights, links: InsightLinks): string {
  const { spread, judged, agreements } = insights;
  const lacking = `<p class="empty">${escapeHtml(links.t('insights.tooFew', { count: FEWEST }))}</p>`;
  return [
    spread ? anisotropy(spread, links) + firstPlace(spread, links) + unevenness(spread, links) : '',
    judged > 0 ? saturation(insights, links) : '',
    agreement(agreements, links),
    spread ? '' : lacking,
  ].join('');
}
