import { expect, test, vi } from 'vitest';
import { createInProcessBus, sessionAddress } from './event-bus.ts';
import { followEvents } from './follow-events.ts';

const callTo = (accountId, callId) => ({ topic: 'call', accountId, callId });

function follow(events, role) {
  const select = vi.fn(async ({ callId }) => callId);
  return { select, stream: followEvents({ events, caller: { role, accountId: 1 } }, select) };
}

test("a patient is not woken by another account's events, and staff get all of them in order", async () => {
  const events = createInProcessBus();
  const [patient, doctor] = [follow(events, 'patient'), follow(events, 'specialist')];
  const first = patient.stream.next();
  for (const event of [callTo(2, 20), { topic: 'job' }, callTo(1, 10)]) events.publish(event);

  expect((await first).value).toBe(10);
  expect(patient.select).toHaveBeenCalledOnce();
  expect([(await doctor.stream.next()).value, (await doctor.stream.next()).value]).toEqual([20, 10]);
});

test('a stream can be ended while it waits', async () => {
  const events = createInProcessBus();
  const { stream, select } = follow(events, 'patient');
  const waiting = stream.next();
  await stream.return();
  events.publish(callTo(1, 10));

  expect((await waiting).done).toBe(true);
  expect(select).not.toHaveBeenCalled();
});

test('unsubscribing twice leaves a later listener at the same address', () => {
  const events = createInProcessBus();
  const [earlier, later] = [vi.fn(), vi.fn()];
  const unsubscribe = events.subscribe(earlier, sessionAddress('a'));
  unsubscribe();
  events.subscribe(later, sessionAddress('a'));
  unsubscribe();
  for (const tokenHash of ['a', 'b']) events.publish({ topic: 'sessionEnded', tokenHash });

  expect([earlier.mock.calls.length, later.mock.calls.length]).toEqual([0, 1]);
});
