import { escapeHtml, langAttribute } from '../../export/html.ts';
import { formatFigure, formatPlain } from '../../i18n/numbers.ts';
import type { Translator } from '../../i18n/translator.ts';
import { pagePath, rowAnchor } from '../../routes/urls.ts';
import { otherOutlines, switchedMeasure } from '../../scoring/measures.ts';
import { lineage, type Dimension, type Outline } from '../../scoring/outline.ts';
import type { Result } from '../../scoring/profile.ts';
import { SPENDING } from '../../scoring/spending.ts';
import { aligned, declaredFact } from '../../views/facts.ts';
import { titleOf } from '../../views/measures.ts';
import { rankingPath, rankText, type ModelInRelease } from '../../views/model.ts';
import type { Shell } from '../../views/shell.ts';
import { detailUnit, mostDecimals, UNKNOWN, type Labels } from '../../views/table.ts';
import { caveatsHtml } from './caveats.ts';
import { factHtml, named } from './facts.ts';

/** What a dimension's row has in common for every model of one release. A model's anchor ends each link. */
interface RowParts {
  dimension: Dimension;
  /** From `<tr>` to the end of its link's URL, and from there to the end of the heading cell. */
  before: string;
  after: string;
  /** From the last cell's start to the end of the pinned page's URL, with its Cite box open. */
  cite: string;
}

const shared = new WeakMap<Translator, WeakMap<Outline, RowParts[]>>();

function rowParts(modelView: ModelInRelease, { t, root }: Pick<Shell, 't' | 'root'>): RowParts[] {
  const { info, pin, outline } = modelView.release;
  const known = shared.get(t) ?? new WeakMap<Outline, RowParts[]>();
  const inEachMeasure = (usual: Dimension) => [
    usual,
    ...otherOutlines(outline())
      .flatMap(({ byId }) => byId.get(usual.id) ?? [])
      .filter(switchedMeasure),
  ];
  const made =
    known.get(outline()) ??
    outline()
      .all.flatMap(inEachMeasure)
      .map((dimension) => {
        const title = titleOf(dimension, t);
        const pinned = root + pagePath.pinned({ id: info.id, pin }, dimension);
        const row = dimension.children.length > 0 ? '<tr class="group">' : '<tr>';
        const href = escapeHtml(root + rankingPath(modelView, dimension));
        // Joined, since a sum of strings is walked anew each time that it is copied.
        return {
          dimension,
          before: [row, `<th scope="row" style="--d:${lineage(dimension).length - 1}"><a href="`, href].join(
            '',
          ),
          after: ['"', langAttribute(title, t.language), '>', escapeHtml(title), '</a></th>'].join(''),
          cite: ['<td><a href="', escapeHtml(`${pinned}${pinned.includes('?') ? '&' : '?'}cite`)].join(''),
        };
      });
  shared.set(t, known.set(outline(), made));
  return made;
}

const ranksWritten = new WeakMap<Translator, Map<number, string[]>>();

/** Writes "3 of 150" once for each rank and size of field. */
function rankCells(t: Translator): (result: Result) => string {
  const bySize = ranksWritten.get(t) ?? new Map<number, string[]>();
  ranksWritten.set(t, bySize);
  return (result) => {
    let cells = bySize.get(result.of);
    if (!cells) bySize.set(result.of, (cells = new Array<string>(result.of + 1)));
    return (cells[result.rank ?? 0] ??= ['<td>', escapeHtml(rankText(result, t)), '</td>'].join(''));
  };
}

/** The dimensions with a result in or under them, and their siblings, whose gaps are then worth showing. */
function listedIn(outline: Outline, results: ReadonlyMap<string, Result>): Set<Dimension> {
  const [scored, listed] = [new Set<Dimension>(), new Set<Dimension>()];
  for (const dimension of outline.all.toReversed()) {
    if (!results.has(dimension.id) && !scored.has(dimension)) continue;
    const { parent } = dimension;
    if (parent && scored.has(parent)) continue;
    for (const sibling of parent?.children ?? [dimension]) listed.add(sibling);
    if (parent) scored.add(parent);
  }
  return listed;
}

function headMarkup(intervals: boolean, further: readonly string[], t: Translator): string {
  const keys = [
    'column.score',
    'column.interval',
    'column.rank',
    'model.median',
    'model.best',
    'cite.label',
  ] as const;
  const cells = keys
    .filter((key) => intervals || key !== 'column.interval')
    .map((key) => `<th scope="col">${escapeHtml(t(key))}</th>`);
  cells.splice(-1, 0, ...further.map((heading) => `<th scope="col">${heading}</th>`));
  return `<thead><tr><th scope="col" class="words">${escapeHtml(t('kind.dimension'))}</th>${cells.join('')}</tr></thead>`;
}

/** A model's score and rank in every dimension and measure. */
export function resultsMarkup(
  modelView: ModelInRelease,
  shell: Pick<Shell, 't' | 'root'> & { settings: Labels },
): string {
  const { t, root, settings } = shell;
  const { release, model, results, columns = [] } = modelView.profile;
  const keyOf = (id: string, measure: string | undefined) =>
    measure === undefined ? id : `${id}\n${measure}`;
  const byId = new Map(results.map((result) => [keyOf(result.dimension, result.measure), result]));
  const varying = columns.filter(({ id }) =>
    results.some(({ values }) => values && Object.hasOwn(values, id)),
  );
  // Numbers are compared down a column. Words and links would push the table off the screen.
  const facts = varying
    .filter(({ type }) => type === 'number')
    .map((column) =>
      aligned(
        declaredFact(column),
        results.map(({ values }) => values?.[column.id]),
      ),
    );
  const below = varying.filter(({ type }) => type !== 'number');
  const spending = SPENDING.filter((key) => results.some(({ spent }) => spent?.[key] !== undefined));
  const further = [
    ...spending.map((key) => {
      const unit = detailUnit(key, settings, t);
      return named('span', t(`column.${key}`), t) + (unit ? named('small', unit, t) : '');
    }),
    ...facts.map((fact) => named('span', fact.heading(t), t)),
  ];
  const listed = listedIn(modelView.release.outline(), byId);
  const intervals = results.some(({ low }) => low !== undefined);
  const anchor = ['#', rowAnchor(model.name)].join('');
  const end = [anchor, '">', escapeHtml(t('cite.label')), '</a></td></tr>'].join('');
  const rankCell = rankCells(t);

  function gapCells({ todo, aggregate }: Dimension): string {
    const unknown = aggregate === 'none' ? '' : UNKNOWN;
    const cell = todo ? `<span class="badge todo">${escapeHtml(t('state.todo'))}</span>` : unknown;
    return `<td>${cell}</td><td colspan="${(intervals ? 5 : 4) + further.length}"></td>`;
  }

  function figureCells(result: Result, { id, metric }: Dimension): string {
    const figure = (value: number) => formatFigure(value, metric.decimals);
    const { low, high } = result;
    let score = figure(result.score);
    if (result.items)
      score = `<a href="${escapeHtml(root + pagePath.failures(release, id, model.name))}">${score}</a>`;
    score += caveatsHtml(result.caveats, t, modelView.notes);
    const interval = low === undefined || high === undefined ? UNKNOWN : `${figure(low)} – ${figure(high)}`;
    const median = figure(result.median) + caveatsHtml(result.medianCaveats, t, modelView.notes);
    const best = figure(result.best) + caveatsHtml(result.bestCaveats, t, modelView.notes);
    const field = `${rankCell(result)}<td>${median}</td><td>${best}</td>`;
    let cells = `<td>${score}</td>${intervals ? `<td>${interval}</td>` : ''}${field}`;
    for (const key of spending) {
      const value = result.spent?.[key];
      cells += `<td>${value === undefined ? UNKNOWN : formatPlain(value, mostDecimals(key))}</td>`;
    }
    for (const fact of facts) {
      const value = fact.value({ name: model.name, values: { ...model.values, ...result.values } });
      cells += `<td>${value === undefined ? UNKNOWN : factHtml(fact, value, t, String)}</td>`;
    }
    return cells;
  }

  function factsRow({ values }: Result): string {
    const terms = below.map((column) => {
      const fact = declaredFact(column);
      const value = fact.value({ name: model.name, values });
      return value === undefined
        ? ''
        : `<div>${named('dt', fact.heading(t), t)}<dd>${factHtml(fact, value, t, String)}</dd></div>`;
    });
    if (!terms.some(Boolean)) return '';
    const span = (intervals ? 7 : 6) + further.length;
    return `<tr class="about"><td colspan="${span}"><dl>${terms.join('')}</dl></td></tr>`;
  }

  let rows = '';
  for (const { dimension, before, after, cite } of rowParts(modelView, shell)) {
    const result = byId.get(keyOf(dimension.id, switchedMeasure(dimension)));
    if (result) {
      rows += `${before}${anchor}${after}${figureCells(result, dimension)}${cite}${end}`;
      if (below.length > 0 && !switchedMeasure(dimension)) rows += factsRow(result);
    } else if (listed.has(dimension)) {
      rows += `${before}${after}${gapCells(dimension)}</tr>`;
    }
  }
  return `<table class="nested results">${headMarkup(intervals, further, t)}<tbody>${rows}</tbody></table>`;
}
