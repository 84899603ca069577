import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import sirv from 'sirv';

export interface ListenOptions {
  host: string;
  /** Without one, the first free port from DEFAULT_PORT on. */
  port?: number;
}

export interface Served {
  folder: string;
  base: string;
  /** Makes a file, named relative to `folder`, just before it is needed. */
  prepare?(name: string): Promise<void>;
}

const DEFAULT_PORT = 4321;
const LOCAL_ORIGIN = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

/** Whether `name` is a file inside the folder, links followed, and not a hidden one. */
async function offers({ folder, prepare }: Served, name: string): Promise<boolean> {
  // sirv would take a `?` or `#` for the end of the name, and send another file than the one that is vetted here.
  if (/^\/|(^|\/)\.|[\\\0?#]/.test(name)) return false;
  await prepare?.(name);
  try {
    const file = fs.realpathSync(path.join(folder, name));
    return file.startsWith(fs.realpathSync(folder) + path.sep) && fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Answers as a static host does: folders by their index.html, and anything else by the nearest 404.html. */
export async function respond(
  served: Served,
  request: http.IncomingMessage,
  response: http.ServerResponse,
): Promise<void> {
  const { folder, base } = served;
  // So that a table can be tried in another page. Only a local one: the board may not be public yet.
  const { origin = '' } = request.headers;
  response.setHeader('vary', 'origin');
  if (LOCAL_ORIGIN.test(origin)) response.setHeader('access-control-allow-origin', origin);
  const { pathname, search } = new URL(`http://localhost${request.url?.replace(/^\/*/, '/')}`);
  const redirect = (to: string) => void response.writeHead(302, { location: to + search }).end();
  if (base !== '/' && (pathname === '/' || `${pathname}/` === base)) return redirect(base);
  const asked = pathname.startsWith(base) ? decoded(pathname.slice(base.length)) : undefined;
  const name = asked?.replace(/(^|\/)$/, '$1index.html');
  if (name !== undefined && (await offers(served, name))) {
    request.url = encodeURI(`/${name}`);
    return sirv(folder, { dev: true, etag: true, extensions: [] })(request, response);
  }
  if (name !== undefined && (await offers(served, `${name}/index.html`))) return redirect(`${pathname}/`);
  response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
  for (const page of [`${name?.split('/')[0] ?? '.'}/404.html`, '404.html']) {
    if (await offers(served, page)) return void response.end(fs.readFileSync(path.join(folder, page)));
  }
  response.end();
}

/** Starts a server, and gives its origin. */
export async function listen(
  handle: (request: http.IncomingMessage, response: http.ServerResponse) => Promise<void>,
  { host, port }: ListenOptions,
): Promise<string> {
  const server = http.createServer((request, response) => {
    handle(request, response).catch((error: unknown) => {
      console.error(`${request.url}: ${String(error)}`);
      response.destroy();
    });
  });
  for (let attempt = port ?? DEFAULT_PORT; ; attempt += 1) {
    const fault = await new Promise<NodeJS.ErrnoException | undefined>((resolve) =>
      server.once('error', resolve).listen(attempt, host, () => resolve(undefined)),
    );
    if (!fault) break;
    if (port !== undefined || fault.code !== 'EADDRINUSE' || attempt > DEFAULT_PORT + 8) throw fault;
  }
  const address = server.address();
  return `http://${host.includes(':') ? `[${host}]` : host}:${typeof address === 'object' ? address?.port : port}`;
}
