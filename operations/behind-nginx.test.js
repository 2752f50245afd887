import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';
import { startProduction } from '../scripts/servers/production.js';

const METRICS_TOKEN = 'abcdef0123456789'.repeat(2);
const site = await startProduction({ METRICS_TOKEN, SHUTDOWN_DELAY: '1', SHUTDOWN_TIMEOUT: '4' });
after(site.dispose);
const { server, receivers } = site;

// On Linux every 127.x.x.x is this machine, which gives callers addresses other than the proxy's.
const [CALLER, NEIGHBOUR, CLAIMED] = ['127.0.0.2', '127.0.0.3', '127.0.0.9'];
const headers = { 'x-forwarded-for': CLAIMED };
const dialling = { ca: site.certificate, localAddress: CALLER, headers };

async function ask(url, body, options = {}) {
  const request = (url.startsWith('https') ? https : http).request(url, {
    ...dialling,
    method: body ? 'POST' : 'GET',
    agent: false,
    ...options,
    headers: { ...headers, 'content-type': 'application/json', ...options.headers },
  });
  const [response] = await once(request.end(body && JSON.stringify(body)), 'response');
  return { status: response.statusCode, id: response.headers['x-request-id'], body: await text(response) };
}

async function until(find) {
  for (let tries = 0; tries < 1500; tries++) {
    const found = await find();
    if (found) return found;
    await sleep(20);
  }
  throw new Error(`Never came true: ${find}`);
}

const logged = (matches) => until(() => site.log().find(matches));
const readiness = () => ask(`${server.url}/readyz`);
const askCode = (phone) => ask(`${site.url}/api/v1/register-by-phone`, { phone });

let patients = 0;

async function register() {
  const phone = String(79_160_000_000 + patients++);
  await askCode(phone);
  const [code] = /\d{4}/.exec(receivers.received.at(-1).text);
  const consent = { version: '1', documents: [] };
  return JSON.parse((await ask(`${site.url}/api/v1/register-by-code`, { phone, code, consent })).body).token;
}

async function openSockets(token) {
  const chat = new WebSocket(`${site.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', dialling);
  await once(chat, 'open');
  chat.send(JSON.stringify({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } }));
  await once(chat, 'message');
  const health = io(site.url, {
    ...dialling,
    extraHeaders: headers,
    path: '/health',
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
  });
  await once(health, 'connect');
  return { chat, health };
}

void test('a caller cannot name their own address, through nginx or past it', async () => {
  for (const origin of [site.url, server.url]) {
    const { id } = await ask(`${origin}/api/v1/capabilities`);
    assert.equal((await logged(({ requestId }) => requestId === id)).address, CALLER);
  }
});

void test('both sockets pass through nginx, and know the caller too', async () => {
  const { chat, health } = await openSockets(await register());
  chat.send(
    JSON.stringify({ id: '1', type: 'subscribe', payload: { query: 'subscription { chatEvents { __typename } }' } }),
  );
  health.emit('hello', {});
  for (const name of ['chat', 'health'])
    assert.equal((await logged(({ transport }) => transport === name)).address, CALLER);
  chat.close();
  health.close();
});

void test('a limit stops the address that reached it, and not its neighbour behind the same proxy', async () => {
  const signIn = async (localAddress) =>
    (await ask(`${site.url}/api/v1/login`, { login: '79990000000', password: 'no such thing' }, { localAddress }))
      .status;
  assert.equal(await signIn(CALLER), 401);
  const database = new pg.Client(site.postgres.url);
  await database.connect();
  await database.query("update attempt_counters set count = 1000000 where key like 'signInsByAddress:%'");
  assert.deepEqual([await signIn(CALLER), await signIn(NEIGHBOUR)], [429, 401]);
  await database.query('delete from attempt_counters');
  await database.end();
});

void test('readiness and metrics are for the inside alone', async () => {
  const withToken = { headers: { authorization: `Bearer ${METRICS_TOKEN}` } };
  for (const path of ['readyz', 'metrics'])
    assert.equal((await ask(`${site.url}/${path}`, undefined, withToken)).status, 404);
  await askCode('79161110000');
  assert.match((await ask(`${server.url}/metrics`, undefined, withToken)).body, /^medcabinet_sms_left_today 1999$/m);
});

void test('without its database the server is alive but not ready, and recovers by itself', async () => {
  await site.postgres.stop('fast');
  assert.deepEqual(JSON.parse((await readiness()).body), { status: 'failed', database: 'failed', storage: 'ok' });
  assert.equal((await ask(`${site.url}/healthz`)).status, 200);
  await site.postgres.startAgain();
  await until(async () => (await readiness()).status === 200);
});

/** Resolves once the request waits for the gateway, which answers when `release` is called. */
async function holdRequest(phone) {
  let release;
  receivers.answerSmsWith(() => new Promise((resolve) => (release = () => resolve(200))));
  const reply = askCode(phone);
  await until(() => release);
  receivers.answerSmsWith(() => 200);
  return { reply, release };
}

void test('on SIGTERM readiness drops, sockets are sent away, and a request under way finishes', async () => {
  await server.stop();
  await server.startAgain();
  const { chat, health } = await openSockets(await register());
  const closings = Promise.all([once(chat, 'close'), once(health, 'disconnect')]);
  const { reply, release } = await holdRequest('79162220000');
  const exitCode = server.stop();

  await until(async () => (await readiness()).body.includes('draining'));
  const [[chatCode], [healthReason]] = await closings;
  // Both clients come back by themselves after these.
  assert.deepEqual([chatCode, healthReason], [1001, 'transport close']);
  await sleep(1000);
  release();
  assert.deepEqual([(await reply).status, await exitCode, site.log().at(-1).event], [200, 0, 'stopped']);
  assert.match((await ask(site.url)).body, /временно недоступен/);
});

void test('a request that never ends cannot hold the stop up', async () => {
  await server.startAgain();
  const { reply } = await holdRequest('79163330000');
  assert.equal(await server.stop(), 1);
  assert.equal((await reply).status, 502);
  assert.ok(site.log().some(({ during }) => during === 'shutdown'));
});
