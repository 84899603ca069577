import { describe } from '../diagnostics/diagnostic.ts';
import { DataError } from '../diagnostics/errors.ts';
import { escapeHtml } from '../export/html.ts';

// A site serves no hidden file, so no board can have these paths.
export const RELOAD_PATH = '/.bangdan/reload.js';
export const EVENTS_PATH = '/.bangdan/events';

/** A hidden tab lets go of its connection, since a browser allows a host only six. */
export const RELOAD_SCRIPT = `const shown = new URL(import.meta.url).searchParams.get('version');
let events;
function follow() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource('${EVENTS_PATH}');
  events.onmessage = ({ data }) => data === shown || location.reload();
}
document.addEventListener('visibilitychange', follow);
follow();
`;

/** Pages forbid inline scripts, so this one is a file. */
export function withReload(html: string, version: string): string {
  return html.replace(
    '</head>',
    `<script type="module" src="${RELOAD_PATH}?version=${version}"></script></head>`,
  );
}

const MOST = 100;

function linesOf(error: unknown): string[] {
  if (!(error instanceof DataError)) return [error instanceof Error ? error.message : String(error)];
  const errors = error.diagnostics.filter(({ severity }) => severity === 'error');
  const more =
    errors.length > MOST ? [`… and ${errors.length - MOST} more: \`bangdan check\` lists them.`] : [];
  return [...errors.slice(0, MOST).map(describe), ...more];
}

/** Stands in for every page while the data has errors, so that no stale figure is shown. */
export function errorPage(error: unknown): string {
  return `<!doctype html>
<html lang="en"><head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>The data has errors</title>
<style>
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 60rem; margin: 3rem auto; padding: 0 1rem }
ul { padding: 0; list-style: none }
li { font: 0.9rem/1.6 ui-monospace, monospace; border-left: 3px solid #d33; margin: 1rem 0; padding-left: 1rem; white-space: pre-wrap; overflow-wrap: anywhere }
</style>
</head><body><main>
<h1>The data has errors</h1>
<ul>${linesOf(error)
    .map((line) => `<li>${escapeHtml(line)}</li>`)
    .join('')}</ul>
<p>The site comes back as soon as you save a correction.</p>
</main></body></html>`;
}
