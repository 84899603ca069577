import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { serve } from '../support/browser.ts';
import { bangdan } from '../support/cli.ts';
import { scratch } from '../support/files.ts';

let server;
beforeAll(async () => {
  const folder = scratch({
    'secret.txt': 'SECRET',
    'site-other/index.html': 'SECRET',
    'site/.bangdan-site': { base: '/board/' },
    'site/.env': 'SECRET',
    'site/index.html': 'home',
    'site/404.html': 'missing',
    'site/zh-CN/404.html': '未找到',
    'site/d/a/index.html': 'page',
    'site/图 100%.txt': 'picture',
    'site/link.txt?': 'decoy',
  });
  fs.symlinkSync(path.join(folder, 'secret.txt'), path.join(folder, 'site/link.txt'));
  fs.symlinkSync(path.join(folder, 'site-other'), path.join(folder, 'site/other'));
  server = await serve(['preview', path.join(folder, 'site')]);
});
afterAll(() => server?.stop());

/** Sends the path as it is written, which `fetch` would tidy. */
function get(route) {
  return new Promise((resolve, reject) =>
    http
      .get(server.url, { path: route }, async (response) =>
        resolve([
          response.statusCode,
          response.headers.location ?? Buffer.concat(await response.toArray()).toString(),
        ]),
      )
      .on('error', reject),
  );
}

it.each([
  ['/board/', 200, 'home'],
  ['/', 302, '/board/'],
  ['/board/d/a/?sort=x', 200, 'page'],
  ['/board/d/a?sort=x', 302, '/board/d/a/?sort=x'],
  [encodeURI('/board/图 100%.txt'), 200, 'picture'],
  ['/d/a/', 404, 'missing'],
  ['/board/zh-CN/nothing/', 404, '未找到'],
])('answers %s as a static host does', async (route, ...answer) => {
  expect(await get(route)).toEqual(answer);
});

it.each([
  '../secret.txt',
  '%2e%2e/secret.txt',
  '..%2fsecret.txt',
  '..%5csecret.txt',
  '%252e%252e/secret.txt',
  '..%2fsite-other/',
  'link.txt',
  'link.txt%3F',
  'other/',
  '.env',
  'index.html%00',
  '%E0%A4%A',
])('has nothing at %s', async (route) => {
  expect(await get(`/board/${route}`)).toEqual([404, 'missing']);
});

it('says what to do about a folder without a site, and about a port in use', () => {
  expect(bangdan(['preview', scratch()])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('bangdan build'),
  });
  const taken = bangdan([
    'preview',
    scratch({ 'index.html': '', '.bangdan-site': '{' }),
    '--port',
    new URL(server.url).port,
  ]);
  expect(taken).toMatchObject({ status: 1, stderr: expect.stringContaining('The port is in use') });
});
