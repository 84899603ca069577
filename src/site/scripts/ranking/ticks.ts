import { comparePath } from '../../../routes/light-urls.ts';
import { attempt } from '../attempt.ts';
import { element } from '../dom.ts';
import { here, loadTranslator } from '../site.ts';

const MOST = 6;
const KEY = `bangdan:ticked:${here.base}`;

function stored(): string[] {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '[]');
  } catch {
    return [];
  }
}

function store(models: string[]): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(models));
  } catch {
    // Without storage the ticks last as long as the page.
  }
}

/** Gives each row a box for Compare. Ticks follow the reader from table to table. */
export function addTicks(rows: readonly { element: HTMLElement; model: string }[], label: string): void {
  let ticked = stored();
  const tray = element('div', { class: 'tray', role: 'status', hidden: '' });
  document.querySelector('main')?.append(tray);
  const boxes = rows.map(({ element: row, model }) => {
    const box = element('input', { type: 'checkbox', 'aria-label': label.replace('{model}', () => model) });
    box.checked = ticked.includes(model);
    box.addEventListener('change', () => {
      const full = box.checked && ticked.length >= MOST;
      if (full) box.checked = false;
      else ticked = box.checked ? [...ticked, model] : ticked.filter((other) => other !== model);
      update(full);
    });
    row.querySelector('th')?.prepend(box);
    return box;
  });

  const update = (full = false) => attempt(tray, () => show(full));

  async function show(full: boolean): Promise<void> {
    store(ticked);
    tray.hidden = ticked.length === 0;
    if (tray.hidden) return;
    const t = await loadTranslator();
    const clear = element('button', { type: 'button', class: 'link' }, t('tick.clear'));
    clear.addEventListener('click', () => {
      ticked = [];
      for (const box of boxes) box.checked = false;
      update();
    });
    const compare = element(
      'a',
      {
        class: 'button primary',
        href:
          here.root +
          comparePath(ticked, here.release, document.querySelector<HTMLElement>('.ranking')?.dataset.measure),
      },
      t('tick.compare', { count: ticked.length }),
    );
    tray.replaceChildren(
      element('span', {}, full ? t('tick.full') : t.list(ticked)),
      ticked.length > 1 ? compare : element('b', {}, t('tick.more')),
      clear,
    );
  }

  update();
}
