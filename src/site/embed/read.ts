import { element } from '../scripts/dom.ts';
import { figureIn, readRow, sortRows, type PageRow } from '../scripts/ranking/rows.ts';

/** What an embedded table takes from a ranking's page. */
export interface Embedded {
  release: string;
  /** Without one, the page's column is the ranking, and its heading is `subject`. */
  title: string | undefined;
  subject: string;
  /** None where the dimension has no scores. */
  head: HTMLTableRowElement | undefined;
  rows: PageRow[];
  notes: Element[];
  /** That the release has been corrected. */
  notices: Element[];
  /** The date, the credit, and that the release is not sealed. */
  facts: Element[];
}

/**
 * Where a release pins only groups, a leaf is a column of its parent's page, with a rank in each cell. Leaves
 * that column alone, and takes away what was said of the parent's total.
 */
function narrowTo(key: string, head: HTMLTableRowElement, rows: PageRow[], rankHeading: string): PageRow[] {
  const own = [...head.cells].find(({ dataset }) => dataset.key === key);
  if (!own) return [];
  const column = own.cellIndex;
  const scored = rows.filter((row) => !Number.isNaN(figureIn(row, column)));
  const ordered = sortRows(scored, column, true, own.dataset.best === 'descending');
  const names = [...head.cells].filter((cell) => cell.matches('.model, .owner'));
  for (const { element: row } of ordered) {
    const kept = [...names, own].flatMap(({ cellIndex }) => row.cells[cellIndex] ?? []);
    const rank = row.cells[column]?.querySelector('i');
    row.replaceChildren(element('td', {}, rank?.textContent), ...kept);
    for (const mark of row.querySelectorAll('i, th > small')) mark.remove();
  }
  own.ariaSort = own.dataset.best ?? null;
  own.className = 'main';
  head.replaceChildren(
    element('th', { scope: 'col', class: 'rank', 'data-best': 'ascending' }, rankHeading),
    ...names,
    own,
  );
  return ordered;
}

export function readPage(html: string, url: URL, rankHeading: string): Embedded {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const all = (selector: string) => [...page.querySelectorAll(selector)];
  if (!page.querySelector('.ranking, .empty')) throw new Error('Not a ranking');
  for (const hidden of all('.ranking [hidden], .ranking mark, h1 .badge')) hidden.remove();
  for (const bar of all('td[style]')) bar.removeAttribute('style');
  // A link to a fragment cannot lead into a shadow root.
  for (const mark of all('.ranking sup > a'))
    mark.replaceWith(element('span', { 'data-note': mark.getAttribute('href') ?? '' }, mark.textContent));
  for (const [index, note] of all('.notes > li').entries()) note.setAttribute('value', String(index + 1));
  for (const link of all('main a[href]'))
    link.setAttribute('href', new URL(link.getAttribute('href') ?? '', url).href);
  const table = page.querySelector<HTMLTableElement>('.ranking table');
  const [head, ...body] = table?.rows ?? [];
  const key = url.searchParams.get('sort');
  const rows = head && key ? narrowTo(key, head, body.map(readRow), rankHeading) : body.map(readRow);
  if (!key) for (const rank of all('.ranking td > i')) rank.remove();
  return {
    release: page.documentElement.dataset.release ?? '',
    title: key ? undefined : (table?.parentElement?.ariaLabel ?? page.querySelector('h1')?.textContent),
    subject: head?.querySelector('.main > span')?.textContent ?? '',
    head: rows.length > 0 ? head : undefined,
    rows,
    notes: all('.notes > li'),
    notices: all('.head > .notice'),
    facts: all('.head > .facts > :not(details, [href$="#rule"])'),
  };
}

/** Leaves out a note only if all its marks are in rows that are not shown. One with no mark is about the whole. */
export function shownNotes({ rows, notes }: Embedded, shown: PageRow[]): Element[] {
  const marks = (among: PageRow[], id: string) =>
    among.some((row) => row.element.querySelector(`[data-note="#${id}"]`));
  return notes.filter(({ id }) => marks(shown, id) || !marks(rows, id));
}
