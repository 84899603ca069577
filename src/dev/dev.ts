import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import type http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { addressOf, type AddressOptions } from '../build/address.ts';
import type { Reads } from '../build/own-renderer.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { Problems } from '../diagnostics/problems.ts';
import type { SourceOptions } from '../store/source-options.ts';
import { openSource } from '../store/source.ts';
import { openLazySite, type LazySite, type Remembered } from './lazy-site.ts';
import { devScript, errorPage, EVENTS_PATH, RELOAD_PATH, withReload } from './pages.ts';
import { listen, respond, type ListenOptions } from './serve.ts';
import { watch } from './watch.ts';

export interface DevOptions extends SourceOptions, AddressOptions, ListenOptions {
  /** Told each time the data has been read. */
  loaded(warnings: Diagnostic[], milliseconds: number): void;
  failed(error: unknown): void;
}

type State = { version: string; draft: LazySite } | { version: string; error: unknown };

/** How long a replaced draft's files stay, for the requests that it is still answering. */
const GRACE_MS = 60_000;

/** Gives a function that reads the source anew, each time into a new folder. */
function reader(source: string, options: DevOptions): (reads: Reads) => Promise<State> {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'bangdan-dev-'));
  process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
  const remembered: Remembered = new Map();
  let last: string | undefined;
  return async (reads) => {
    const [version, start, stale] = [randomUUID(), performance.now(), last];
    const folder = (last = path.join(scratch, version));
    if (stale) setTimeout(() => fs.rm(stale, { recursive: true }, () => undefined), GRACE_MS).unref();
    try {
      const decorate = (html: string) => withReload(html, version);
      const draft = await openLazySite({ ...options, source, folder, remembered, decorate, reads });
      options.loaded(draft.warnings, performance.now() - start);
      return { version, draft };
    } catch (error) {
      options.failed(error);
      return { version, error };
    }
  };
}

async function answer(
  state: State,
  request: http.IncomingMessage,
  response: http.ServerResponse,
): Promise<void> {
  try {
    if ('error' in state) throw state.error;
    await respond(state.draft, request, response);
  } catch (error) {
    if (!response.headersSent)
      response.writeHead(500, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' });
    response.end(withReload(errorPage(error), state.version));
  }
}

/** Serves a source as it is edited, and gives the site's URL. */
export async function dev(source: string, options: DevOptions): Promise<string> {
  // No edit mends a wrong argument, so these two stop the command.
  const { base } = addressOf(options);
  if (!fs.existsSync(source)) await openSource(source, options, new Problems());

  const tabs = new Set<http.ServerResponse>();
  const tell = (tab: http.ServerResponse, { version }: State) =>
    tab.write(`retry: 500\ndata: ${version}\n\n`);
  const read = reader(source, options);
  const current = watch([source, ...(options.map === undefined ? [] : [options.map])], async (reads) => {
    const state = await read(reads);
    for (const tab of tabs) tell(tab, state);
    return state;
  });

  const origin = await listen(async (request, response) => {
    const [pathname, state] = [request.url?.split('?')[0], await current()];
    if (pathname === RELOAD_PATH) {
      const script = devScript('draft' in state ? state.draft.warnings : []);
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(script);
    } else if (pathname === EVENTS_PATH) {
      tell(
        response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' }),
        state,
      );
      tabs.add(response.on('close', () => tabs.delete(response)));
    } else await answer(state, request, response);
  }, options);
  const state = await current();
  return origin + ('draft' in state ? state.draft.base : base);
}
