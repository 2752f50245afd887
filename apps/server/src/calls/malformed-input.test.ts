import { chatOperations, healthEvents, operations } from '@medcabinet/api/contract';
import { trackerOfModule } from '@medcabinet/domain';
import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { emitHealth, openHealthSocket, postGraphql } from '../testing/clients.ts';
import { openClinic } from '../testing/clinic.ts';
import { runs, spoilt } from '../testing/odd-values.ts';
import { sampleInputs, ways } from '../testing/samples.ts';

const clinic = await openClinic();
const { doctor, admin, origin } = clinic;
const samples = await sampleInputs(clinic);
const RUSSIAN = expect.stringMatching(/[а-я]/);
const DEEP_JSON = '['.repeat(50_000) + ']'.repeat(50_000);

// Some calls end the caller's sessions.
let anna;
beforeEach(async () => {
  anna = await clinic.signIn(clinic.anna.id);
});

/** All trackers share their handlers, so one of them is tried in depth. An input with no fields has little to spoil. */
function runsFor({ access: { module }, input }) {
  const isShallow = (module !== 'WEIGHT' && trackerOfModule(module)) || Object.keys(input.shape).length === 0;
  return runs(isShallow ? 3 : 30);
}

test.for(ways.filter(({ declaration }) => declaration.kind !== 'subscription'))(
  '$name refuses a spoilt field in Russian, and never with a server fault',
  async ({ declaration, send }) => {
    const users = (declaration.access.roles ?? ['patient']).map(
      (role) => ({ patient: anna, specialist: doctor, admin })[role],
    );
    const inputs = spoilt(samples[declaration.id], Object.keys(declaration.input.shape));
    const isRefused = fc.asyncProperty(fc.constantFrom(...users), inputs, async (user, input) => {
      const { status, body } = await send(clinic, input, (await clinic.signIn(user.id)).token);
      expect(status).toBeLessThan(500);
      expect(status === 200 ? 'принято' : body.message).toEqual(RUSSIAN);
    });
    await fc.assert(isRefused, runsFor(declaration));
  },
);

test('a subscription takes no input, which is why none is spoilt above', () => {
  const subscriptions = Object.values(chatOperations).filter(({ kind }) => kind === 'subscription');
  expect(subscriptions.flatMap(({ input }) => Object.keys(input.shape))).toEqual([]);
});

test('validation names each field in Russian', async () => {
  const { status, body } = await anna.call(operations.tasks, {
    filter: { search: 'я'.repeat(201), x: 1 },
    range: [0.5, -1],
  });
  expect([status, body.errors]).toEqual([
    422,
    {
      'filter.search': [expect.stringMatching(/^Не больше 200\sсимволов$/)],
      'filter.x': ['Неизвестное поле'],
      'range.0': ['Введите целое число'],
      'range.1': ['Не меньше 0'],
    },
  ]);
});

test.each([
  ['broken JSON', 400, '{"login":'],
  ['a poisoned prototype', 400, '{"__proto__":{"login":"a"}}'],
  ['nothing', 422, ''],
  ['a bare value', 422, '"text"'],
  ['deep nesting', 422, `{"login":${DEEP_JSON}}`],
  ['too much', 413, JSON.stringify({ login: 'a'.repeat(300_000) })],
  ['a form', 415, 'login=a', 'application/x-www-form-urlencoded'],
])('a body of %s gives %i', async (_, status, body, type = 'application/json') => {
  const response = await fetch(origin + operations.login.path, {
    method: 'POST',
    headers: { 'content-type': type },
    body,
  });
  expect([response.status, (await response.json()).message]).toEqual([status, RUSSIAN]);
});

describe('GraphQL', () => {
  const page = `messages(chatId: ${Number(samples.messages.chatId)}, limit: 100)`;

  test.each([
    ['aliases', { query: `{ a: ${page} { id } b: ${page} { id } }` }],
    ['aliases on a leaf', { query: `{ ${page} { a: text b: text } }` }],
    ['a repeated field', { query: `{ ${page} { ${'id '.repeat(20_000)} } }` }],
    ['depth', { query: `${'{a'.repeat(20_000)}${'}'.repeat(20_000)}` }],
    ['a fragment cycle', { query: '{ ...A } fragment A on Query { ...A }' }],
    ['introspection', { query: '{ __schema { types { fields { name } } } }' }],
    ['a batch', [{ query: `{ ${page} { id } }` }]],
    ['an unknown operation name', { query: `{ ${page} { id } }`, operationName: 'other' }],
    ['a subscription over HTTP', { query: chatOperations.chatEvents.document }],
    ['no query', {}],
  ])('refuses %s', async (_, request) => {
    const { data, errors } = await postGraphql(origin, request, anna.token);
    expect([data, errors[0]]).toMatchObject([undefined, { message: RUSSIAN, extensions: { status: 422 } }]);
  });

  test.each([
    ['text that is not JSON', 4400, 'hello'],
    ['an operation before the greeting', 4401, '{"type":"subscribe","id":"1","payload":{"query":"{a}"}}'],
    ['a token that is not text', 4403, `{"type":"connection_init","payload":{"authorization":${DEEP_JSON}}}`],
    ['an oversized frame', 1009, 'a'.repeat(300_000)],
  ])('closes a socket that sends %s with %i', async (_, code, frame) => {
    const socket = new WebSocket(`${origin.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
    socket.on('open', () => socket.send(frame));
    expect(await new Promise((resolve) => socket.on('close', resolve))).toBe(code);
  });
});

test('the health socket outlives events that are not objects, and pairs a refusal with its request', async () => {
  const socket = openHealthSocket(origin, 'polling');
  onTestFinished(() => void socket.close());
  for (const input of [undefined, null, 'text', [1], Buffer.from('bytes'), { token: { length: 1 } }]) {
    expect((await emitHealth(socket, healthEvents.hello, input)).status).toBe(401);
  }
  socket.emit('pulse/day', { uniqueId: 'mine' });
  const reply = await new Promise((resolve) => socket.once('pulse/day/error', resolve));
  expect(reply).toEqual({ uniqueId: 'mine', error: { status: 401, message: RUSSIAN } });
});

test('a failed query is a plain 500, logged without the text or the token', async () => {
  const log = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => log.mockRestore());
  await clinic.services.db.execute(sql`alter table messages add constraint planted check (text <> 'Тайна')`);
  const outcome = await anna.call(chatOperations.sendMessage, { ...samples.sendMessage, text: 'Тайна' });

  expect(outcome).toEqual({ status: 500, body: { message: 'На сервере произошла ошибка. Попробуйте ещё раз.' } });
  const [[line]] = log.mock.calls;
  expect(JSON.parse(line)).toMatchObject({ during: 'sendMessage', code: '23514' });
  expect(line).not.toMatch(new RegExp(`Тайна|${anna.token}`));
});
