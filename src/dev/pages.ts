import { bySeverity, describe, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { DataError } from '../diagnostics/errors.ts';
import { escapeHtml } from '../export/html.ts';

// A site serves no hidden file, so no board can have these paths.
export const RELOAD_PATH = '/.bangdan/reload.js';
export const EVENTS_PATH = '/.bangdan/events';

/** A hidden tab lets go of its connection, since a browser allows a host only six. */
const RELOAD_SCRIPT = `const shown = new URL(import.meta.url).searchParams.get('version');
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

const PANEL_STYLE =
  'position:fixed;inset:auto 1rem 1rem auto;z-index:99;max-width:min(40rem,100vw - 2rem);max-height:40vh;overflow:auto;' +
  'box-sizing:border-box;padding:.5rem .75rem;border:1px solid #b80;background:#fff6d6;color:#321;' +
  'font:.8rem/1.5 ui-monospace,monospace;overflow-wrap:anywhere';

/** Follows edits, and lists the warnings over the page. Once folded, the list stays so until it changes. */
export function devScript(diagnostics: readonly Diagnostic[]): string {
  const { warnings } = bySeverity(diagnostics);
  if (warnings.length === 0) return RELOAD_SCRIPT;
  const html =
    `<summary>${warnings.length} ${warnings.length === 1 ? 'warning' : 'warnings'} (not shown on the built site)</summary>` +
    listed(warnings)
      .map((line) => `<p>${escapeHtml(line)}</p>`)
      .join('');
  return `${RELOAD_SCRIPT}const html = ${JSON.stringify(html)};
const panel = Object.assign(document.createElement('details'), { id: 'bangdan-warnings', lang: 'en', innerHTML: html });
panel.style.cssText = '${PANEL_STYLE}';
panel.open = sessionStorage.getItem(panel.id) !== html;
panel.ontoggle = () => sessionStorage.setItem(panel.id, panel.open ? '' : html);
document.body.append(panel);
`;
}

/** Pages forbid inline scripts, so this one is a file. */
export function withReload(html: string, version: string): string {
  return html.replace(
    '</head>',
    `<script type="module" src="${RELOAD_PATH}?version=${version}"></script></head>`,
  );
}

const MOST = 100;

function listed(all: readonly Diagnostic[]): string[] {
  const more = all.length > MOST ? [`… and ${all.length - MOST} more: \`bangdan check\` lists them.`] : [];
  return [...all.slice(0, MOST).map(describe), ...more];
}

function linesOf(error: unknown): string[] {
  if (!(error instanceof DataError)) return [error instanceof Error ? error.message : String(error)];
  return listed(bySeverity(error.diagnostics).errors);
}

/** Stands in for every page while the data or the project's code has errors, so that no stale figure is shown. */
export function errorPage(error: unknown): string {
  return `<!doctype html>
<html lang="en"><head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>The board has errors</title>
<style>
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 60rem; margin: 3rem auto; padding: 0 1rem }
ul { padding: 0; list-style: none }
li { font: 0.9rem/1.6 ui-monospace, monospace; border-left: 3px solid #d33; margin: 1rem 0; padding-left: 1rem; white-space: pre-wrap; overflow-wrap: anywhere }
</style>
</head><body><main>
<h1>The board has errors</h1>
<ul>${linesOf(error)
    .map((line) => `<li>${escapeHtml(line)}</li>`)
    .join('')}</ul>
<p>The site comes back as soon as you save a correction.</p>
</main></body></html>`;
}
