import { element } from '../scripts/dom.ts';
import { figureIn, sortRows, sortsAsNumbers, type PageRow } from '../scripts/ranking/rows.ts';

/** The rows down to rank `top`. A tie is never cut, since its order means nothing. */
export function topRows(head: HTMLTableRowElement | undefined, rows: PageRow[], top: number): PageRow[] {
  const ranked = head?.querySelector('.rank') ? rows.findLastIndex((row) => figureIn(row, 0) <= top) + 1 : 0;
  return top < rows.length ? rows.slice(0, ranked || top) : rows;
}

/** A table whose headers sort it. */
export function sortableTable(head: HTMLTableRowElement, rows: PageRow[]): HTMLTableElement {
  const body = element('tbody', {}, ...rows.map((row) => row.element));
  for (const header of head.cells) {
    const button = element('button', { type: 'button' }, ...header.childNodes);
    header.append(button);
    button.addEventListener('click', () => {
      const { best = 'ascending' } = header.dataset;
      const descending = (best === 'descending') !== (header.ariaSort === best);
      for (const other of head.cells) other.ariaSort = null;
      header.ariaSort = descending ? 'descending' : 'ascending';
      body.append(
        ...sortRows(rows, header.cellIndex, sortsAsNumbers(header), descending).map((row) => row.element),
      );
    });
  }
  return element('table', {}, element('thead', {}, head), body);
}
