import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { operations } from '@medcabinet/api/contract';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NOON, openClinic, userAt } from '../testing/clinic.ts';
import { runCheck } from './check-command.ts';
import { CAPABILITY_OF, patientCalls, reasonToLeave } from './patient-calls.ts';

const { origin, services, filesFolder, jobsDone, visitor } = await openClinic();
const ANNA = { BACKEND_LOGIN: '+7 900 000-00-01', BACKEND_PASSWORD: 'demo-patient' };
vi.setSystemTime(NOON);

async function check(words, env = ANNA) {
  const output = { printed: '', warned: '' };
  const code = await runCheck(words, env, {
    print: (line) => (output.printed += line),
    warn: (line) => (output.warned += line),
  });
  expect(output.printed + output.warned).not.toMatch(/demo-patient|Анна|Демидова|9000000001|s3cret/);
  return { code, ...output };
}

async function findings(words) {
  const { code, printed } = await check([...words, '--json']);
  const { calls } = JSON.parse(printed);
  const unfit = calls.filter(({ status }) => !['fits', 'not tried'].includes(status));
  return { code, unfit, byId: Object.fromEntries(calls.map((call) => [call.id, call])) };
}

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

/** Passes everything to the clinic, after `before` has changed the request and `after` the reply. */
async function proxy({ before = (request) => request, after = (_, reply) => reply }) {
  const { server, url } = await listen(async (request, response) => {
    const { url: path, method, headers } = before(request);
    const passed = await fetch(origin + path, { method, headers, body: (await text(request)) || undefined });
    const reply = after(path.split('?')[0], { status: passed.status, body: await passed.json() });
    response.writeHead(reply.status, reply.headers).end(JSON.stringify(reply.body));
  });
  server.on('upgrade', (request, near) => {
    const far = connect(Number(new URL(origin).port), '127.0.0.1');
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    far.write(`GET ${before(request).url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    near
      .on('error', () => far.destroy())
      .pipe(far.on('error', () => near.destroy()))
      .pipe(near);
  });
  return url;
}

async function everyTable() {
  await jobsDone();
  const rowsOf = async (query) => (await services.db.execute(sql.raw(query))).rows;
  const tables = {};
  for (const { tablename } of await rowsOf("select tablename from pg_tables where schemaname = 'public'")) {
    [tables[tablename]] = await rowsOf(`select md5(string_agg(t::text, '' order by t::text)) from "${tablename}" t`);
  }
  return tables;
}

test('our server fits, every read is made, and nothing changes but what signing in does', async () => {
  const changedIn = (from, to) => Object.keys(to).filter((name) => from[name]?.md5 !== to[name].md5);
  const untouched = await everyTable();
  const { token } = await visitor.read(operations.login, {
    login: ANNA.BACKEND_LOGIN,
    password: ANNA.BACKEND_PASSWORD,
  });
  await userAt(origin, token).read(operations.logout);
  const before = await everyTable();
  const ofSigningIn = changedIn(untouched, before);
  const { code, unfit, byId } = await findings([origin]);
  expect(unfit).toEqual([]);
  expect(code).toBe(0);
  const unmade = patientCalls.filter((call) => !reasonToLeave(call) && byId[call.declared.id].status !== 'fits');
  // The seed stores no file, so these have no record to ask about.
  expect(unmade.map(({ declared }) => declared.id)).toEqual([
    'analysisFile',
    'decryptionFile',
    'birthmarkPhoto',
    'coughAudio',
  ]);
  expect(byId.readChat).toMatchObject({ origin: 'assumed', status: 'not tried', reason: 'it may write' });
  expect(changedIn(before, await everyTable()).filter((name) => !ofSigningIn.includes(name))).toEqual([]);
});

test('each read of an extension names its capability', () => {
  const reads = patientCalls.filter((call) => !reasonToLeave(call) && call.declared.origin === 'extension');
  expect(new Set(reads.map(({ declared }) => declared.id))).toEqual(
    new Set(['capabilities', ...Object.keys(CAPABILITY_OF)]),
  );
});

test('a back end with no extensions fits, and is asked for none', async () => {
  services.settings.hasExtensions = false;
  onTestFinished(() => void (services.settings.hasExtensions = true));
  const { code, unfit, byId } = await findings([origin]);
  expect([code, unfit]).toMatchObject([0, [{ id: 'capabilities', status: 'missing' }]]);
  expect(byId.devices).toMatchObject({ status: 'not tried', reason: 'the back end does not list "devices"' });
});

test('planted faults are each reported at their call, and a redirect is not followed', async () => {
  const visited = vi.fn((_, response) => response.end());
  const elsewhere = await listen(visited);
  const plants = {
    '/api/v1/cp/cards': ({ data }) => ({ body: { data, total: 'Анна', owner: 'Демидова' } }),
    '/api/v1/cp/surveys': () => ({ status: 404 }),
    '/api/v1/static/diets': () => ({ status: 500, body: { message: 'Анна' } }),
    '/api/v1/medcard': () => ({ status: 307, headers: { location: `${elsewhere.url}/s3cret` } }),
  };
  const url = await proxy({ after: (path, reply) => ({ ...reply, ...plants[path]?.(reply.body) }) });
  const { code, printed } = await check([url]);
  expect(code).toBe(1);
  expect(printed).toMatch(
    /^differs +assumed +cards +GET \/api\/v1\/cp\/cards\n +reply.total: expected number, found string\n +reply.owner: expected no such field/m,
  );
  expect(printed).toMatch(/^fits +assumed +card /m);
  expect(printed).toMatch(/^missing +spec +surveys .*404/m);
  expect(printed).toMatch(/^not tried +spec +survey .*surveys gave no id/m);
  expect(printed).toMatch(/^failed +spec +diets .*500/m);
  expect(printed).toMatch(/^failed +spec +medcard .*redirects \(307\)/m);
  expect(printed).toContain('differs: 1, missing: 1, failed: 2');
  expect(visited).not.toHaveBeenCalled();
});

test("config.json's origins, paths and header names are used, and extra fields can be allowed", async () => {
  const moved = { '/v2/cards': '/api/v1/cp/cards', '/gql': '/graphql', '/io': '/health' };
  const url = await proxy({
    before: ({ url: path, method, headers }) => ({
      method,
      url: path.replace(/^(\/v2\/cards|\/gql|\/io)|^(\/graphql|\/health)/, (_, from) => moved[from] ?? '/gone'),
      headers: { ...headers, authorization: headers['x-token'], 'authorization-health': headers['x-health'] },
    }),
    after: (path, reply) => (path === '/api/v1/profile' ? { ...reply, body: { ...reply.body, snils: '1' } } : reply),
  });
  const file = join(filesFolder, 'config.json');
  const config = {
    origins: { account: url, crm: url, health: url, chat: url },
    paths: { cards: '/v2/cards', chat: '/gql', healthSocket: '/io' },
    headers: { authorization: 'x-token', healthAuthorization: 'x-health' },
  };
  await writeFile(file, JSON.stringify(config));
  const { code, unfit, byId } = await findings([origin, '--config', file, '--allow-extra-fields']);
  expect([code, unfit, byId.cards.call]).toEqual([0, [], 'GET /v2/cards']);
});

test('sockets that are not there are missing', async () => {
  const url = await proxy({
    before: ({ url: path, method, headers }) => ({ url: headers.upgrade ? '/gone' : path, method, headers }),
  });
  const { byId } = await findings([url]);
  const statuses = ['chatEvents', 'medicine/list', 'messages'].map((id) => byId[id].status);
  expect(statuses).toEqual(['missing', 'missing', 'fits']);
});

test.each([
  ['a page', (response) => response.end('<!doctype html>'), "is not this API's sign-in"],
  ['a 404', (response) => response.writeHead(404).end(), "is not this API's sign-in"],
  ['other JSON', (response) => response.end('{"ok":"s3cret"}'), 'has no "token"'],
  ['a redirect', (response) => response.writeHead(308, { location: '/x' }).end(), 'no redirect is followed'],
  ['a broken connection', (response) => response.destroy(), 'Cannot reach'],
])('an address that answers with %s is asked once and not checked', async (_, answer, message) => {
  const handler = vi.fn((_request, response) => answer(response));
  const { url } = await listen(handler);
  expect(await check([url])).toEqual({ code: 2, printed: '', warned: expect.stringContaining(message) });
  expect(handler).toHaveBeenCalledOnce();
});

test('an address that never answers is given up', async () => {
  const { url } = await listen(() => {});
  expect((await check([url, '--timeout', '0.05'])).warned).toContain('no answer came in time');
});

test.each([
  [[origin, '--password', 's3cret'], 'The login or the password was refused'],
  [[origin, '--login', 'doctor@example.org', '--password', 'demo-staff'], "Use a patient's account"],
  [[origin, 's3cret'], 'Usage'],
  [[origin, '--pasword=s3cret'], 'Usage'],
  [[origin.replace('//', '//anna:s3cret@')], 'The address must look like'],
  [[origin, '--timeout', 'soon'], '--timeout must be'],
  [[origin, '--config', join(filesFolder, 'none.json')], 'Cannot read --config'],
])('bad input %#: it says why, and exits with 2', async (words, message) => {
  expect(await check(words)).toEqual({ code: 2, printed: '', warned: expect.stringContaining(message) });
});
