import { foldToBest } from '../../../scoring/entries.ts';
import { searchKey } from '../../../views/search-match.ts';
import { passes, type PageRow } from './rows.ts';

export type Control = HTMLInputElement | HTMLSelectElement;
/** Whether a row passes, or else what would have to be known to tell. */
export type Test = (row: PageRow) => boolean | string;

function contains(wanted: string): (key: string) => boolean {
  const words = wanted.split(/\s+/).map(searchKey);
  return (key) => words.every((word) => key.includes(word));
}

/** The first and last day that a date can mean, since it may give only a month. */
function daysOf(date: string): string[] {
  const [year = 0, month = 0, day] = date.split('-').map(Number);
  return day ? [date] : [`${date}-01`, `${date}-${new Date(year, month, 0).getDate()}`];
}

/** What a typed column's control asks of a cell. Undefined where the cell is too vague to tell. */
function cellTest(control: Control): (text: string, cell: Element) => boolean | undefined {
  const { value, type } = control;
  if (control instanceof HTMLSelectElement) return (text) => text === control.selectedOptions[0]?.text;
  if (type === 'checkbox') return (_, cell) => [...cell.children].some((tag) => tag.textContent === value);
  const has = contains(value);
  if (type === 'search') return (text) => has(searchKey(text));
  const within = <T>(own: T, limit: T) => (control.name.endsWith('.min') ? own >= limit : own <= limit);
  if (type === 'number') return (text) => within(parseFloat(text), Number(value));
  return (text) => {
    const [first, last = first] = daysOf(text).map((day) => within(day, value));
    return first === last ? first : undefined;
  };
}

/** A table's filter controls, as the URL sets them. */
export class Filters {
  readonly controls: Control[];
  /** Those with a mark on each row, in the marks' order. */
  readonly #facets: Control[];
  readonly #headers: readonly HTMLTableCellElement[];

  constructor(form: HTMLFormElement, headers: readonly HTMLTableCellElement[]) {
    this.controls = [...form.querySelectorAll<Control>('input:not([name=hide], [name=show]), select')];
    this.#facets = this.controls.filter((control) => control.name !== 'q' && !control.closest('fieldset'));
    this.#headers = headers;
  }

  restore(params: URLSearchParams): void {
    for (const control of this.controls) {
      if (control.type === 'checkbox') control.checked = params.getAll(control.name).includes(control.value);
      else control.value = params.get(control.name) ?? '';
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.value = '';
    }
  }

  get #active(): Control[] {
    return this.controls.filter((control) => (control.type === 'checkbox' ? control.checked : control.value));
  }

  /** What the URL asks of these controls and they cannot hold. */
  ignored(params: URLSearchParams): string[] {
    const active = this.#active;
    return [...params]
      .filter(
        ([name, value]) =>
          value &&
          (/^(x-|base$|fold$|measure$|released\.)/.test(name) ||
            this.controls.some((each) => each.name === name)),
      )
      .filter(([name, value]) => !active.some((each) => each.name === name && each.value === value))
      .map(([name, value]) => `${name}=${value}`);
  }

  tests(): Test[] {
    return this.#active.flatMap((control): Test | [] => {
      const [facet, has] = [this.#facets.indexOf(control), contains(control.value)];
      if (control.name === 'q') return ({ key }) => has(key);
      if (control.name === 'fold') return [];
      if (facet >= 0 && control instanceof HTMLSelectElement) {
        const option = control.selectedIndex - 1;
        return (row) => passes(row, facet, option);
      }
      if (facet >= 0)
        return ({ facets: { [facet]: mark } }) =>
          mark ? has(searchKey(decodeURIComponent(mark))) : control.name.slice(2);
      const header = this.#headers.find(
        ({ dataset }) => dataset.key === control.closest('fieldset')?.dataset.key,
      );
      const [field, test] = [header?.querySelector('span')?.textContent ?? '', cellTest(control)];
      const column = header?.cellIndex ?? -1;
      return ({
        element: {
          cells: { [column]: cell },
        },
      }) => (cell && cell.textContent !== '–' ? test(cell.textContent, cell) : undefined) ?? field;
    });
  }

  /** Of rows that stand best first, the best of each base model, if the reader asks for that. */
  fold(rows: PageRow[]): PageRow[] {
    const facet = this.#facets.findIndex(({ name }) => name === 'fold');
    if (!this.#active.some(({ name }) => name === 'fold')) return rows;
    return foldToBest(rows, ({ model, facets }) => ({
      name: model,
      ...JSON.parse(decodeURIComponent(facets[facet] ?? '{}')),
    }));
  }
}
