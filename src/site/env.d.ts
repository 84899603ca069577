declare namespace App {
  interface Locals {
    shell: import('../views/shell.ts').Shell;
    views: Partial<import('./page.ts').Views>;
  }
}
