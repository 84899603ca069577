import { attempt } from './attempt.ts';

/** Closes a `details.menu` on Escape, on a click elsewhere, and when the focus moves on. */
export function closeMenusWhenLeft(): void {
  const open = () => [...document.querySelectorAll<HTMLDetailsElement>('details.menu[open]')];
  for (const type of ['pointerdown', 'focusin']) {
    document.addEventListener(type, (event) => {
      for (const menu of open()) menu.open = event.composedPath().includes(menu);
    });
  }
  document.addEventListener('keydown', ({ key }) => {
    for (const menu of key === 'Escape' ? open() : []) {
      menu.open = false;
      menu.querySelector('summary')?.focus();
    }
  });
}

/** Calls `fill` each time the menu with this id opens, so that it follows the table. */
export function onOpen(id: string, fill: (menu: HTMLDetailsElement) => Promise<unknown>): void {
  const menu = document.getElementById(id);
  if (!(menu instanceof HTMLDetailsElement)) return;
  const opened = () => menu.open && attempt(menu.querySelector('.panel'), () => fill(menu));
  menu.addEventListener('toggle', opened);
  // Back and Forward change the table under an open menu.
  addEventListener('popstate', opened);
  opened();
}
