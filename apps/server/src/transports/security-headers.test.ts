import { createHash } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { operations as calls } from '@medcabinet/api/contract';
import { afterAll, expect, test } from 'vitest';
import { createServer } from '../server.ts';
import { openClinic } from '../testing/clinic.ts';

const INLINE_SCRIPT = 'document.title = "Кабинет"';
const site = await mkdtemp(join(tmpdir(), 'medcabinet-headers-'));
await writeFile(join(site, 'index.html'), `<script>${INLINE_SCRIPT}</script>`);
await writeFile(join(site, 'app.js'), '');

const sites = { cabinet: site, desk: `${site}/.` };
const { services, anna, origin: demo } = await openClinic({}, sites);
const server = createServer({ ...services, settings: { ...services.settings, mode: 'production' } }, sites);
const production = await server.listen({ host: '127.0.0.1', port: 0 });
afterAll(() => Promise.all([server.close(), rm(site, { recursive: true })]));

const { id: clientId } = await anna.read(calls.profile);
const linkIn = (reply) => Object.values(reply).find((value) => String(value).startsWith('/files/'));
const upload = linkIn(await anna.read(calls.uploadFile, { file: new File(['Гемоглобин 128'], 'анализ.txt') }));
const diary = linkIn(await anna.read(calls.exportLink, { clientId, format: 'csv', timeZone: 'Europe/Moscow' }));
const archive = linkIn(await anna.read(calls.archiveLink));
const signedIn = { headers: { authorization: `Bearer ${anna.token}` } };
const posted = (body) => ({ method: 'POST', headers: { 'content-type': 'application/json' }, body });

async function ask(url, init = {}) {
  const response = await fetch(url, { redirect: 'manual', ...init });
  await response.arrayBuffer();
  const headers = Object.fromEntries(response.headers);
  const directives = headers['content-security-policy'].split(';').map((each) => each.trim().split(' '));
  return {
    status: response.status,
    headers,
    policy: Object.fromEntries(directives.map(([name, ...sources]) => [name, sources])),
  };
}

test.for([
  ['the cabinet', '/lk/tasks', 200, 'no-cache'],
  ['the desk', '/desk', 200, 'no-cache'],
  ['a script', '/app.js', 200, 'no-cache'],
  ['a profile', calls.profile.path, 200, 'no-store', signedIn],
  ['a GraphQL reply', '/graphql', 200, 'no-store', posted('{}')],
  ['long polling', '/health/?EIO=4&transport=polling', 200, 'no-store'],
  ['a refusal to poll', '/health/?EIO=4&transport=none', 400, 'no-store'],
  ['an uploaded file', upload, 200, 'no-store'],
  ['a part of one', upload, 206, 'no-store', { headers: { range: 'bytes=0-1' } }],
  ['an exported diary', diary, 200, 'no-store', { method: 'HEAD' }],
  ['an archive', archive, 200, 'no-store', { method: 'HEAD' }],
  ['a redirect', '/payments/return/unknown', 303, 'no-store'],
  ['a refusal', calls.profile.path, 401, 'no-store'],
  ['a stale link', '/files/1', 410, 'no-store'],
  ['a missing route', '/api/v1/nothing', 404, 'no-store'],
  ['broken JSON', calls.login.path, 400, 'no-store', posted('{')],
  ['an unreadable address', '/%E0%A4%A', 400, 'no-store'],
])('%s carries the security headers', async ([, path, expected, caching, init]) => {
  const { status, headers, policy } = await ask(production + path, init);
  expect(status).toBe(expected);
  expect(headers).toMatchObject({
    'cache-control': caching,
    'cross-origin-opener-policy': 'same-origin',
    'permissions-policy': expect.stringContaining('camera=(self)'),
    'referrer-policy': 'no-referrer',
    'strict-transport-security': 'max-age=31536000; includeSubDomains',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
  });
  expect(policy).toMatchObject({ 'default-src': ["'none'"], 'base-uri': ["'none'"], 'frame-ancestors': ["'none'"] });
  const sources = Object.entries(policy).flatMap(([name, listed]) => (name === 'style-src' ? [] : listed));
  expect(sources.filter((source) => !/^('self'|'none'|'sha256-.*'|data:|blob:)$/.test(source))).toEqual([]);
});

test("the cabinet's inline script runs by its hash, also from a revalidated page, and nowhere else", async () => {
  const hash = `'sha256-${createHash('sha256').update(INLINE_SCRIPT).digest('base64')}'`;
  const page = await ask(production);
  const revalidated = await ask(production, { headers: { 'if-none-match': page.headers.etag } });
  expect([page.policy['script-src'], revalidated.status]).toEqual([["'self'", hash], 304]);
  expect(revalidated.policy).toEqual(page.policy);
  expect((await ask(`${production}/desk`)).policy['script-src']).toEqual(["'self'"]);
});

test('the demo does not bind its host to https', async () => {
  expect((await ask(demo)).headers).not.toHaveProperty('strict-transport-security');
});
