import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { operations } from '@medcabinet/api/contract';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { openClinic } from '../testing/clinic.ts';

const folder = await mkdtemp(join(tmpdir(), 'medcabinet-pages-'));
afterAll(() => rm(folder, { recursive: true }));
for (const [path, content] of Object.entries({
  'private.txt': 'private',
  'operator.json': '{"brand":{"name":"Клиника"}}',
  'cabinet/index.html': 'cabinet',
  'cabinet/icon.svg': 'icon',
  'cabinet/assets/app-1.js': 'script',
  'cabinet/assets/app-1.js.gz': gzipSync('script'),
  'cabinet/assets/app-1.js.br': brotliCompressSync('script'),
  'desk/index.html': 'desk',
  'desk/assets/desk-1.js': 'desk script',
})) {
  await mkdir(dirname(join(folder, path)), { recursive: true });
  await writeFile(join(folder, path), content);
}

const sites = { cabinet: join(folder, 'cabinet'), desk: join(folder, 'desk') };
const { origin, services } = await openClinic({ CONFIG_FILE: join(folder, 'operator.json') }, sites);
const IMMUTABLE = 'public, max-age=31536000, immutable';

/** Unlike `fetch`, sends the path and the Host header as they are given. */
const statusOf = (path, headers = {}) =>
  new Promise((resolve) => get(origin, { path, headers }, (response) => resolve(response.resume().statusCode)));

test.each([
  ['/', 'cabinet', 'no-cache'],
  ['/lk/tasks/12?tab=a.b', 'cabinet', 'no-cache'],
  ['/desktop', 'cabinet', 'no-cache'],
  ['/icon.svg', 'icon', 'no-cache'],
  ['/assets/app-1.js', 'script', IMMUTABLE],
  ['/desk', 'desk', 'no-cache'],
  ['/desk/', 'desk', 'no-cache'],
  ['/desk/tasks/12', 'desk', 'no-cache'],
  ['/desk/assets/desk-1.js', 'desk script', IMMUTABLE],
  ['/healthz', '{"status":"ok"}', 'no-store'],
])('%s serves the %s', async (path, text, cacheControl) => {
  const response = await fetch(origin + path);
  expect([response.status, await response.text(), response.headers.get('cache-control')]).toEqual([
    200,
    text,
    cacheControl,
  ]);
});

test.each([
  '/api/v1/nothing',
  '/api',
  '/assets/gone.js',
  '/desk/assets/gone.js',
  '/assets/',
  '/gone.png',
  '/demo/x',
  '/graphql',
])('%s is a real 404, which is not cached', async (path) => {
  const response = await fetch(origin + path, { headers: { accept: 'text/html' } });
  expect([response.status, response.headers.get('cache-control')]).toEqual([404, 'no-store']);
});

test('a request for data never gets a page', async () => {
  expect(await statusOf('/lk/tasks', { accept: 'application/json' })).toBe(404);
  expect((await fetch(`${origin}/lk/tasks`, { method: 'POST' })).status).toBe(404);
});

test.each([
  '/../private.txt',
  '/%2e%2e/private.txt',
  '/desk/..%2fprivate.txt',
  '/a%00.js',
  '/%E0%A4%A',
  '//icon.svg/x.y',
])('the odd path %s is refused', async (path) => {
  expect([400, 403, 404]).toContain(await statusOf(path));
});

test.each(['br', 'gzip'])('a precompressed %s sibling is used', async (encoding) => {
  const response = await fetch(`${origin}/assets/app-1.js`, { headers: { 'accept-encoding': encoding } });
  expect(await response.text()).toBe('script');
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-encoding': encoding,
    'content-type': expect.stringContaining('javascript'),
    vary: expect.stringMatching(/accept-encoding/i),
  });
});

test('pages run only their own scripts, work over plain http and send no referrer', async () => {
  const { headers } = await fetch(origin);
  expect(headers.get('content-security-policy').split(';')).toContain("script-src 'self'");
  expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  expect(headers.get('referrer-policy')).toBe('no-referrer');
});

test("config.json lays the operator's file over the demo's values", async () => {
  expect(await (await fetch(`${origin}/config.json`)).json()).toEqual({
    demo: true,
    contacts: { supportPhone: '8 800 333-83-62', servicesPhone: '5070' },
    brand: { name: 'Клиника' },
    documents: [
      { title: 'Пользовательское соглашение', url: '/demo-documents/terms.html' },
      { title: 'Политика обработки персональных данных', url: '/demo-documents/privacy.html' },
    ],
    documentsVersion: 'демо-1',
    handbook: { notice: expect.stringContaining('бесплатно') },
  });
});

test('openapi.json describes every operation, with its origin and each input in its place', async () => {
  const { openapi, paths } = await (await fetch(`${origin}/openapi.json`)).json();
  expect(openapi).toBe('3.1.0');
  for (const operation of Object.values(operations)) {
    const { parameters, requestBody, ...described } = paths[operation.path][operation.method.toLowerCase()];
    const inBody = Object.keys(requestBody?.content['application/json'].schema.properties ?? {});
    const named = (place) => parameters.filter((each) => each.in === place).map(({ name }) => name);
    expect(described).toMatchObject({ operationId: operation.id, 'x-origin': operation.origin });
    expect(named('path')).toEqual(operation.path.match(/(?<=\{)\w+/g) ?? []);
    expect(new Set([...named('path'), ...named('query'), ...inBody])).toEqual(
      new Set(Object.keys(operation.input.shape)),
    );
  }
});

describe.each([
  { host: 'clinic.example' },
  { host: 'localhost.example:3000' },
  { 'x-forwarded-for': '203.0.113.5' },
  { forwarded: 'for=x' },
])('the demo, asked with %j,', (headers) => {
  const opens = (path) =>
    new Promise((resolve) => {
      const socket = new WebSocket(origin.replace('http', 'ws') + path, { headers });
      socket
        .on('error', () => resolve(false))
        .on('open', () => {
          socket.terminate();
          resolve(true);
        });
    });
  const answers = async () => [
    await statusOf('/demo/outbox', headers),
    await opens('/graphql'),
    await opens('/health/?EIO=4&transport=websocket'),
  ];

  test('refuses on HTTP and both sockets', async () => {
    expect(await answers()).toEqual([403, false, false]);
  });

  test('answers once the setting allows it', async () => {
    services.settings.allowsRemoteDemo = true;
    onTestFinished(() => {
      services.settings.allowsRemoteDemo = false;
    });
    expect(await answers()).toEqual([200, true, true]);
  });
});
