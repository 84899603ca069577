import { searchKey } from '../../../views/search-match.ts';

/** A row of the page's table, as the script reads it from the HTML. */
export interface PageRow {
  element: HTMLTableRowElement;
  model: string;
  key: string;
  /** Its mark for each drop-down filter; see `facetMarks`. */
  facets: string[];
}

export function readRow(element: HTMLTableRowElement): PageRow {
  const model = element.querySelector('th > :not(input)')?.textContent ?? '';
  return { element, model, key: searchKey(model), facets: element.dataset.f?.split(';') ?? [] };
}

/** A cell's figure, or NaN where it has none. */
export function figureIn({ element }: PageRow, column: number): number {
  return parseFloat(element.children[column]?.textContent.replace('≈', '') ?? '');
}

/** Whether the row passes a filter's option, or else what is unknown about it. */
export function passes({ facets }: PageRow, facet: number, option: number): boolean | string {
  const [passed = '', unsure, field] = (facets[facet] ?? '').split('~');
  const lists = (options: string) => options.split(',').includes(String(option));
  return lists(passed) || (field !== undefined && (!unsure || lists(unsure)) && decodeURIComponent(field));
}

export function sortsAsNumbers({ dataset: { best, type = '' } }: HTMLElement): boolean {
  return best !== undefined && !['date', 'flag'].includes(type);
}

/** Stable, and with unknown values last in both directions. */
export function sortRows(
  rows: readonly PageRow[],
  column: number,
  numeric: boolean,
  descending: boolean,
): PageRow[] {
  const sign = descending ? -1 : 1;
  const collator = numeric
    ? undefined
    : new Intl.Collator(document.documentElement.lang || undefined, { numeric: true });
  const keyed = rows.map((row) => {
    const cell = row.element.cells[column];
    const text = numeric ? '' : cell?.tagName === 'TH' ? row.model : (cell?.textContent ?? '');
    const figure = numeric ? figureIn(row, column) : 0;
    return { row, text, figure, unknown: Number(Number.isNaN(figure) || text === '–') };
  });
  keyed.sort(
    (a, b) =>
      a.unknown - b.unknown ||
      (a.unknown ? 0 : sign * (collator ? collator.compare(a.text, b.text) : a.figure - b.figure)),
  );
  return keyed.map(({ row }) => row);
}

/** Marks the rows of ranks one to three, ties included. */
export function markPodium(rows: readonly PageRow[], rankColumn: number): void {
  for (const row of rows) if (figureIn(row, rankColumn) <= 3) row.element.classList.add('podium');
}

/** The shares of a column, from its best, at which the tint grows lighter. */
const BANDS = [0.05, 0.15, 0.35, 0.6];

/** Tints a column of scores by their place in it, the best darkest and bold. */
export function tint(rows: readonly PageRow[], column: number, higherIsBetter: boolean): void {
  const merits = rows.map((row) => (higherIsBetter ? 1 : -1) * figureIn(row, column));
  const known = merits.filter((merit) => !Number.isNaN(merit)).sort((a, b) => b - a);
  const floors = BANDS.map((share) => known[Math.floor(share * known.length)] ?? Infinity);
  merits.forEach((merit, index) => {
    const cell = rows[index]?.element.children[column];
    if (!cell || !(merit > (known.at(-1) ?? Infinity))) return;
    cell.className = `t${floors.filter((floor) => merit >= floor).length}${merit === known[0] ? ' best' : ''}`;
  });
}
