import { once } from 'node:events';
import { CHAT_PATH, chatOperations, encodeQuery, healthEvents, operations } from '@medcabinet/api/contract';
import fc from 'fast-check';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { emitHealth, openHealthSocket, postGraphql } from '../testing/clients.ts';
import { openClinic } from '../testing/clinic.ts';
import { oddText, oddValue, runs, spoilt } from '../testing/odd-values.ts';
import { routesBesideTheContract } from '../testing/other-routes.ts';
import { sampleInputs } from '../testing/samples.ts';
import { tokenHeaderOf } from './http.ts';

// Any folder will do for the pages, so the test does not depend on what was last built.
const clinic = await openClinic({}, { cabinet: import.meta.dirname, desk: import.meta.dirname });
const { anna, doctor, admin, origin } = clinic;
const samples = await sampleInputs(clinic);
const socketAt = (path, protocol?) => new WebSocket(origin.replace('http', 'ws') + path, protocol);

// A socket has no status to give, so a fault behind one shows only in the log.
let log;
beforeEach(() => {
  log = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  return () => log.mockRestore();
});
const faults = () => log.mock.calls.filter(([line]) => String(line).includes('"error"'));

const oddJson = oddValue.map((value) => JSON.stringify(value) ?? '');
const cutShort = (text) => fc.nat(text.length).map((length) => text.slice(0, length));
const inAddress = oddText.map((text) => encodeQuery({ text }).toString().slice('text='.length));

const oddBody = (sample = {}) =>
  fc.record({
    type: fc.constantFrom(
      'application/json',
      'application/json',
      'application/json; charset=utf-16',
      'application/x-www-form-urlencoded',
      'multipart/form-data',
      'multipart/form-data; boundary=x',
      '/',
    ),
    body: fc.oneof(oddJson, cutShort(JSON.stringify(sample)), fc.uint8Array()),
  });

async function statusOf(method, path, { type, body }, headers = {}) {
  const sent = method === 'GET' ? {} : { body, headers: { ...headers, 'content-type': type } };
  const response = await fetch(origin + path, { method, headers, redirect: 'manual', ...sent });
  await response.arrayBuffer();
  return response.status;
}

async function callRaw(operation, content, query = '') {
  const { id, method, path, access } = operation;
  const { token } = await clinic.signIn(
    { patient: anna, specialist: doctor, admin }[access.roles?.[0] ?? 'patient'].id,
  );
  const address = path.replaceAll(/\{(\w+)\}/g, (_, name) => samples[id][name]);
  return statusOf(method, address + query, content, { [tokenHeaderOf(operation)]: `Bearer ${token}` });
}

const oddQuery = (names) =>
  fc
    .array(fc.tuple(fc.constantFrom(...names, '__proto__', 'a[b]'), fc.oneof(inAddress, fc.constant('%E0%A4%A'))), {
      maxLength: 4,
    })
    .map((pairs) => `?${pairs.map((pair) => pair.join('=')).join('&')}`);

test.for(Object.values(operations))('$id takes any body, type and query without a fault', async (operation) => {
  const requests = [oddBody(samples[operation.id]), oddQuery(Object.keys(operation.input.shape))];
  const holds = fc.asyncProperty(...requests, async (content, query) => {
    expect(await callRaw(operation, content, query)).toBeLessThan(500);
  });
  await fc.assert(holds, runs(4));
});

test.for(Object.values(operations).filter(({ maxFileBytes }) => maxFileBytes))(
  '$id takes a broken form without a fault',
  async (operation) => {
    const part = (disposition, content) =>
      `--x\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n${content}\r\n`;
    const plain = Object.entries(samples[operation.id]).filter(([, value]) => value && !(value instanceof File));
    const fields = [...encodeQuery(Object.fromEntries(plain))].map(([name, value]) => part(`name="${name}"`, value));
    const file = fc
      .tuple(fc.constantFrom(...Object.keys(operation.input.shape), '__proto__'), oddText)
      .map(([field, name]) => part(`name="${field}"; filename="${name}"`, ''));
    const forms = fc
      .tuple(fc.array(file, { maxLength: 2 }), fc.boolean())
      .map(([files, isFileFirst]) => `${(isFileFirst ? [...files, ...fields] : [...fields, ...files]).join('')}--x--`)
      .chain((form) => fc.oneof(fc.constant(form), cutShort(form)));
    const holds = fc.asyncProperty(forms, async (body) => {
      expect(await callRaw(operation, { type: 'multipart/form-data; boundary=x', body })).toBeLessThan(500);
    });
    await fc.assert(holds, runs(20));
  },
);

test.for(routesBesideTheContract)('%s takes any path, query and body without a fault', async (route) => {
  const [method, pattern] = route.split(' ');
  const query = oddQuery(['reader', 'expired', 'signature', 'timeZone']);
  const holds = fc.asyncProperty(inAddress, query, oddBody(), async (segment, search, content) => {
    expect(await statusOf(method, pattern.replaceAll(/\{\w+\}|\*/g, () => segment) + search, content)).toBeLessThan(
      500,
    );
  });
  await fc.assert(holds, runs(15));
});

const graphqlRequests = fc.constantFrom(...Object.values(chatOperations)).chain(({ id, document }) => {
  const request = { query: document, variables: samples[id] };
  return fc.oneof(
    spoilt(request, ['operationName', 'extensions']),
    cutShort(document).map((query) => ({ ...request, query })),
  );
});

test('GraphQL takes any request over HTTP without a fault', async () => {
  const { token } = await clinic.signIn(anna.id);
  const holds = fc.asyncProperty(fc.oneof(graphqlRequests, oddValue), async (request) => {
    expect(await postGraphql(origin, request, token)).toBeTypeOf('object');
    expect(faults()).toEqual([]);
  });
  await fc.assert(holds, runs(60));
});

test('the chat socket takes any frame without a fault', async () => {
  const { token } = await clinic.signIn(anna.id);
  const frames = fc.oneof(
    oddJson,
    graphqlRequests
      .chain((payload) => spoilt({ type: 'subscribe', id: '1', payload }))
      .map((frame) => JSON.stringify(frame)),
  );
  const holds = fc.asyncProperty(frames, async (frame) => {
    const socket = socketAt(CHAT_PATH, 'graphql-transport-ws');
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } }));
    await once(socket, 'message');
    const answered = new Promise((resolve) => socket.once('message', resolve).once('close', resolve));
    socket.send(frame);
    socket.send('{"type":"ping"}');
    await answered;
    socket.terminate();
    expect(faults()).toEqual([]);
  });
  await fc.assert(holds, runs(40));
});

test('the health socket takes any packet without a fault, and goes on serving', async () => {
  const { token } = await clinic.signIn(anna.id);
  const names = fc.oneof(fc.constantFrom(...Object.keys(samples), 'error', 'disconnect', 'newListener'), oddValue);
  const events = fc.tuple(names, oddValue).map((event) => `42${JSON.stringify(event)}`);
  const packets = fc.oneof(
    events,
    events.chain(cutShort),
    oddText.map((text) => `4${text}`),
    fc.uint8Array(),
  );
  const holds = fc.asyncProperty(packets, async (packet) => {
    const socket = socketAt('/health/?EIO=4&transport=websocket');
    await once(socket, 'message');
    socket.send('40');
    await once(socket, 'message');
    socket.send(packet);
    socket.close();
    await once(socket, 'close');
  });
  await fc.assert(holds, runs(40));

  const socket = openHealthSocket(origin);
  onTestFinished(() => void socket.close());
  expect((await emitHealth(socket, healthEvents.hello, { ...samples.hello, token })).status).toBe(200);
  expect(faults()).toEqual([]);
});
