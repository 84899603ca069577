/** Until the reader takes over. A page that was reloaded or gone back to has its own place to return to. */
let landing = performance
  .getEntriesByType('navigation')
  .every((entry) => 'type' in entry && entry.type === 'navigate');

/**
 * Puts the row that the URL names in the middle of the screen, clear of a sticky header of any height. The
 * browser's own jump came before the table was sorted and fitted. A link to the Cite box stays at the top.
 */
export function landOnRow(): void {
  const row = document.getElementById(location.hash.slice(1));
  if (row?.tagName !== 'TR') return;
  // Wherever the browser itself scrolls to the row, it stays below the sticky header.
  row.style.scrollMarginTop = `${row.closest('table')?.tHead?.offsetHeight ?? 0}px`;
  if (!landing || new URLSearchParams(location.search).has('cite')) return;
  row.scrollIntoView({ block: 'center' });
  // A frame that scrolls has the columns' names at its own top.
  scrollBy(0, Math.min(0, row.closest('[data-fit=scroll]')?.getBoundingClientRect().top ?? 0));
}

for (const type of ['wheel', 'pointerdown', 'keydown'])
  addEventListener(type, () => (landing = false), { passive: true });
// The browser may jump once more as the page finishes loading.
addEventListener('load', () => requestAnimationFrame(() => setTimeout(landOnRow)));
addEventListener('hashchange', () => {
  landing = true;
  landOnRow();
});

function titleIfCut({ target }: Event): void {
  if (target instanceof HTMLTableCellElement && target.scrollWidth > target.clientWidth)
    target.title = target.textContent;
}

/**
 * A header can stick to the page only if its table needs no scrolling frame. A table that is too wide scrolls
 * in its frame both ways instead, so that the header sticks there.
 */
export function fitFrames(within: ParentNode = document): void {
  for (const frame of within.querySelectorAll<HTMLElement>('.frame')) {
    const table = frame.firstElementChild;
    if (!(table instanceof HTMLElement)) continue;
    frame.addEventListener('pointerover', titleIfCut);
    const fit = () =>
      requestAnimationFrame(() => {
        frame.dataset.fit = table.offsetWidth > frame.offsetWidth + 1 ? 'scroll' : 'page';
        landOnRow();
      });
    const observer = new ResizeObserver(fit);
    observer.observe(frame);
    observer.observe(table);
  }
}
