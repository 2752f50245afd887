import { chatOperations, healthEvents, operations } from '@medcabinet/api/contract';
import { expect, onTestFinished, test, vi } from 'vitest';
import { logFault } from '../log-fault.ts';
import { callHealth } from '../testing/clients.ts';
import { openClinic, PATIENTLY } from '../testing/clinic.ts';
import { log } from './log.ts';

const METRICS_TOKEN = 'abcdef0123456789'.repeat(2);
const clinic = await openClinic({ METRICS_TOKEN });
const { origin, services, boris } = clinic;

function spy(object, name) {
  const spied = vi.spyOn(object, name);
  onTestFinished(() => spied.mockRestore());
  return spied;
}

const captureFaults = () => spy(process.stderr, 'write').mockReturnValue(true).mock.calls;
const captureLines = () => spy(log, 'info').mockReturnValue().mock.calls;
const scrape = (token = METRICS_TOKEN) => fetch(`${origin}/metrics`, { headers: { authorization: `Bearer ${token}` } });

async function readiness() {
  const response = await fetch(`${origin}/readyz`);
  return [response.status, await response.json()];
}

test('a request is logged under its declared name, with the id that its caller is given', async () => {
  const lines = captureLines();
  const { headers } = await boris.call(operations.task, { id: 2_000_000 });
  await vi.waitUntil(() => lines.length > 0, PATIENTLY);
  const requestId = headers.get('x-request-id');
  expect(lines).toEqual([
    [{ requestId, transport: 'http', operation: 'task', status: 404, ms: expect.any(Number) }, 'request'],
  ]);
});

test('a fault carries the id of its request', async () => {
  const faults = captureFaults();
  spy(services.db, 'select').mockImplementation(() => JSON.parse('{"pressure": 187/113}'));
  const { status, headers } = await clinic.visitor.call(operations.demoOutbox);
  expect(status).toBe(500);
  expect(JSON.parse(faults[0])).toMatchObject({
    level: 'error',
    event: 'fault',
    during: 'demoOutbox',
    requestId: headers.get('x-request-id'),
  });
});

test.each([
  [`Unexpected token 'x', "{"high":187,x" is not valid JSON`, 'Unexpected token … is not valid JSON'],
  ['Bad value Анна, 52 года at row 3', 'Bad value … at row 3'],
  ['No route to anna@example.org or +7 (916) 123-45-67', 'No route to … or …'],
  ['Cannot get /files/7?expired=1&signature=abc now', 'Cannot get … now'],
  [`Unknown ${'aB_3'.repeat(11)}`, 'Unknown …'],
  ['The SMS gateway answered with status 503', 'The SMS gateway answered with status 503'],
])('a fault that says %s is logged as %s', (said, logged) => {
  const faults = captureFaults();
  logFault('a test', new Error(said));
  expect(JSON.parse(faults[0])).toMatchObject({ message: logged, stack: expect.stringMatching(/^at /) });
});

test('readiness names what has failed, logs it once, and comes back by itself', async () => {
  const faults = captureFaults();
  const write = spy(services.fileStore, 'write').mockRejectedValue(new Error('ENOSPC'));
  await readiness();
  expect(await readiness()).toEqual([503, { status: 'failed', database: 'ok', storage: 'failed' }]);
  expect(faults).toHaveLength(1);
  write.mockRestore();
  expect(await readiness()).toEqual([200, { status: 'ok', database: 'ok', storage: 'ok' }]);
  spy(services.db, 'execute').mockRejectedValue(new Error('ECONNREFUSED'));
  expect(await readiness()).toEqual([503, { status: 'failed', database: 'failed', storage: 'ok' }]);
});

test('metrics need their token, count every transport, and take no label from a caller', async () => {
  // The counters belong to the process, and other test files have run in it.
  const countsIn = (text) =>
    [
      'transport="http",operation="profile",status="200"',
      'transport="chat",operation="messages",status="404"',
      'transport="health",operation="hello",status="401"',
    ].map((labels) => Number(new RegExp(`medcabinet_requests_total\\{${labels}\\} (\\d+)`).exec(text)?.[1] ?? 0));
  const before = countsIn(await (await scrape()).text());
  await boris.read(operations.profile);
  await boris.call(chatOperations.messages, { chatId: 2_000_000, limit: 1 });
  await callHealth(origin, healthEvents.hello, {});
  await fetch(`${origin}/api/made-up`, { method: 'PUT' });
  expect([(await fetch(`${origin}/metrics`)).status, (await scrape('wrong')).status]).toEqual([401, 401]);

  const text = await (await scrape()).text();
  expect(countsIn(text)).toEqual(before.map((count) => count + 1));
  expect(text).toContain('nodejs_eventloop_lag_seconds');
  expect(text).not.toContain('made-up');
});
