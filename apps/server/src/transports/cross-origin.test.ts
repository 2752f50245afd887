import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { readSettings } from '../startup/settings.ts';
import { openClinic } from '../testing/clinic.ts';
import { mayOpenSocket } from './cross-origin.ts';

const [CABINET, STRANGER] = ['https://www.example.org', 'https://www.example.org.example.com'];
const { origin } = await openClinic({ CABINET_URLS: `${CABINET}/cabinet/, https://second.example.org` });

const headersOf = async (path, from, init = {}) =>
  Object.fromEntries((await fetch(origin + path, { ...init, headers: { origin: from, ...init.headers } })).headers);

const opens = (path, from) =>
  new Promise((resolve) => {
    const socket = new WebSocket(origin.replace('http', 'ws') + path, { origin: from });
    socket.on('error', () => resolve(false)).on('open', () => resolve(!socket.terminate()));
  });

test('a listed cabinet passes the preflight with its own headers, and with no cookies', async () => {
  const asked = { 'access-control-request-method': 'PUT', 'access-control-request-headers': 'authorization,platform' };
  const headers = await headersOf('/api/v1/profile', CABINET, { method: 'OPTIONS', headers: asked });
  expect(headers).toMatchObject({
    'access-control-allow-origin': CABINET,
    'access-control-allow-methods': expect.stringContaining('PUT'),
    'access-control-allow-headers': 'authorization,platform',
  });
  expect(headers).not.toHaveProperty('access-control-allow-credentials');
});

test.each(['/api/v1/capabilities', '/api/v1/profile', '/api/v1/gone', '/files/1', '/health/?EIO=4&transport=polling'])(
  'only a listed cabinet may read the answer to %s',
  async (path) => {
    expect(await headersOf(path, CABINET)).toMatchObject({
      'access-control-allow-origin': CABINET,
      'access-control-expose-headers': expect.stringContaining('retry-after'),
      vary: expect.stringContaining('Origin'),
    });
    expect(await headersOf(path, STRANGER)).not.toHaveProperty('access-control-allow-origin');
  },
);

test.each(['/graphql', '/health/?EIO=4&transport=websocket'])('%s opens for our own and listed pages', async (path) => {
  const pages = [origin, CABINET, undefined, STRANGER, 'null'];
  expect(await Promise.all(pages.map((from) => opens(path, from)))).toEqual([true, true, true, false, false]);
});

test('by default no other origin is allowed, and the public one is ours whatever a proxy calls the host', () => {
  const request = { headers: { origin: CABINET, host: 'backend:3000' } };
  expect(mayOpenSocket(readSettings({}), request)).toBe(false);
  expect(mayOpenSocket(readSettings({ PUBLIC_ORIGIN: CABINET }), request)).toBe(true);
});

test('a payment returns to the first cabinet', async () => {
  const { location } = await headersOf('/payments/return/unknown', CABINET, { redirect: 'manual' });
  expect(location).toBe(`${CABINET}/cabinet/lk/cards`);
});

test.each(['*', 'www.example.org', 'https://*.example.org', 'https://example.org/?a', 'ftp://example.org'])(
  'CABINET_URLS=%s is refused',
  (CABINET_URLS) => expect(() => readSettings({ CABINET_URLS })).toThrow('CABINET_URLS must list'),
);
