declare namespace App {
  interface Locals {
    shell: import('../views/shell.ts').Shell;
    views: Partial<import('./page.ts').Views>;
    /** How many `<Ranking>`s the page has so far. */
    rankings?: number;
    fail(error: unknown): void;
  }
}
