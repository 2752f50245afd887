import { expect, it } from 'vitest';
import { openTask } from '../fixtures/sample-data.ts';
import { clientAnswering, failureFrom, json, lostConnection } from '../testing/fake-back-end.ts';
import { hasTaskTime, mayReschedule, setTaskTime } from './calls.ts';
import { cancelOwnTask } from './cancel.ts';

const day = { date: '2027-03-11', key: 1_804_723_200, isEnabled: true };
const slot = { id: 9001, day, startsAt: Date.parse('2027-03-11T18:00+03:00'), isEnabled: true };

it("sends the server's own slot and day, once, and reads a bare conflict as a taken slot", async () => {
  const { client, requests } = clientAnswering(() => json({}, 409), { capabilities: ['idempotency'] });
  expect((await failureFrom(setTaskTime(client, 1042, slot))).reason).toBe('slotTaken');
  expect(requests.map(({ body }) => body)).toEqual([{ slot_id: 9001, consultation_date: day.key }]);
});

it('passes on the reason why a consultation cannot be moved', async () => {
  const { client } = clientAnswering(() => json({ can_reschedule: false, reason: 'Приём уже начался.' }));
  expect(await failureFrom(mayReschedule(client, 1042))).toEqual({ kind: 'refused', message: 'Приём уже начался.' });
});

it('finds a new time by both the hour and the doctor', async () => {
  const { client } = clientAnswering(() => json({ ...openTask, appointment_at: slot.startsAt / 1000 }));
  const hasTimeWith = (id) => hasTaskTime(client, 1042, { ...slot, specialist: { id } });
  expect([await hasTimeWith(openTask.executor.id), await hasTimeWith(99)]).toEqual([true, false]);
});

it('never takes a busy slot for proof where tasks carry no time', async () => {
  const backEnd = (enabled) =>
    clientAnswering(({ path }) =>
      json(
        path.endsWith('slots')
          ? { total: 1, data: [{ id: slot.id, timeStart: '18:00', enabled }] }
          : { ...openTask, appointment_at: undefined },
      ),
    ).client;
  expect(await hasTaskTime(backEnd(true), 1042, slot)).toBe(false);
  expect((await failureFrom(hasTaskTime(backEnd(false), 1042, slot))).message).toMatch(/возможно, вашей записью/);
});

it('looks for a cancellation whose reply was lost, and does not repeat it', async () => {
  const backEnd = (status) =>
    clientAnswering(({ method }) =>
      method === 'POST' ? lostConnection() : json({ ...openTask, task_status_id: status }),
    );
  const done = backEnd(4);
  await cancelOwnTask(done.client, 1042);
  expect(done.requests.map(({ method }) => method)).toEqual(['POST', 'GET']);
  expect((await failureFrom(cancelOwnTask(backEnd(2).client, 1042))).kind).toBe('unreachable');
});
