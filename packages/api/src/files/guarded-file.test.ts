import { expect, it, vi } from 'vitest';
import { createClient } from '../client/client.ts';
import { resolveConfig } from '../config/resolve-config.ts';
import { createSession } from '../session/session.ts';
import { guardedFileLoader } from './guarded-file.ts';

function clientWith(fetch, settings = {}) {
  const session = createSession({ name: 'test' });
  session.start('token');
  const origins = { crm: 'https://api.example/crm', chat: 'http://localhost:4000' };
  return createClient({ session, fetch, config: resolveConfig({ origins, ...settings }, 'https://page.example') });
}

const load = (client) => guardedFileLoader(client, 'https://api.example/files/1')(new AbortController().signal);

it.each([
  ['https://api.example/files/1', true],
  ['http://localhost:4000/files/1', true],
  ['https://api.example/files/1?expired=1&signature=a', false],
  ['https://api.example/files/1?X-Amz-Signature=a', false],
  ['http://api.example/files/1', false],
  ['https://api.example.other.example/files/1', false],
  ['https://api.example@other.example/files/1', false],
  ['', false],
])('gives the token only to an unsigned link of a configured API: %j', (link, isGuarded) => {
  expect(guardedFileLoader(clientWith(vi.fn()), link) !== undefined).toBe(isGuarded);
});

it.each([
  ['image/png', 'image/png'],
  ['audio/mpeg', 'audio/mpeg'],
  ['text/html', 'application/octet-stream'],
  ['image/svg+xml', 'application/octet-stream'],
  ['video/x+xml', 'application/octet-stream'],
])('fetches %s with the token, as %s', async (served, kept) => {
  const fetch = vi.fn(async () => new Response('снимок', { headers: { 'content-type': served } }));
  const blob = await load(clientWith(fetch));
  expect([blob.type, await blob.text()]).toEqual([kept, 'снимок']);
  expect(fetch.mock.calls[0][0].headers.get('authorization')).toBe('Bearer token');
});

it('follows no redirect with a token that the browser would carry along', async () => {
  const fetch = vi.fn(async () => new Response(''));
  await load(clientWith(fetch, { headers: { authorization: 'x-token' } }));
  expect(fetch.mock.calls[0][0].redirect).toBe('error');
});

it('tells a missing file from a silent server', async () => {
  const [missing, silent] = [async () => new Response('', { status: 404 }), () => Promise.reject(new TypeError())];
  await expect(load(clientWith(missing))).rejects.toMatchObject({ failure: { kind: 'notFound' } });
  await expect(load(clientWith(silent))).rejects.toMatchObject({ failure: { kind: 'unreachable' } });
});
