import { expect, it } from 'vitest';
import { openTask } from '../fixtures/sample-data.ts';
import { clientAnswering, failureFrom, json, lostConnection } from '../testing/fake-back-end.ts';
import { createBooker } from './book.ts';
import { loadBookingDays, loadSlots } from './free-times.ts';

const day = { date: '2027-03-11', key: 1_804_723_200, isEnabled: true };
const slot = { id: 9001, day, startsAt: Date.parse('2027-03-11T18:00+03:00'), isEnabled: true };
const request = { key: 'k', cardId: 501, tariffId: 21, serviceId: 101, slot, answers: { description: 'Кашель' } };
const made = { ...openTask, id: 2000, description: 'Кашель' };
const writes = (requests) => requests.filter(({ method }) => method === 'POST');

it("reads days and times as Moscow's and sends the server's own values back", async () => {
  const { client, requests } = clientAnswering(({ path }) =>
    json({
      total: 1,
      data: [
        path.endsWith('dates') ? { date: day.key, enabled: true } : { id: 9001, enabled: true, timeStart: '18:00' },
      ],
    }),
  );
  const days = await loadBookingDays(client, { service: { id: 101 } });
  expect(await loadSlots(client, { service: { id: 101 } }, days[0])).toEqual([slot]);
  expect(requests[1].query).toEqual({ service_id: '101', consultation_date: '1804723200' });
});

it('repeats a lost write under the same key where the back end has idempotency', async () => {
  const backEnd = clientAnswering(() => (backEnd.requests.length === 1 ? lostConnection() : json(made)), {
    capabilities: ['idempotency'],
  });
  expect((await createBooker(backEnd.client)(request)).id).toBe(2000);
  expect(backEnd.requests.map(({ headers }) => headers['idempotency-key'])).toEqual(['k', 'k']);
  expect(backEnd.requests[1].body).toEqual({
    description: 'Кашель',
    card_client_id: 501,
    tariff_id: 21,
    service_id: 101,
    slot_id: 9001,
    consultation_date: 1_804_723_200,
  });
});

function plainBackEnd(onWrite) {
  const tasks = [{ ...made, id: 1999 }];
  const backEnd = clientAnswering(({ method }) =>
    method === 'POST' ? onWrite(tasks) : json({ data: tasks, total: tasks.length }),
  );
  return { ...backEnd, tasks, book: createBooker(backEnd.client) };
}

it('looks for the task instead of repeating, with no key, on a plain back end', async () => {
  const { book, requests } = plainBackEnd((tasks) => tasks.unshift(made) && lostConnection());
  expect((await book(request)).id).toBe(2000);
  expect(writes(requests).map(({ headers }) => headers['idempotency-key'])).toEqual([undefined]);
});

it('does not take an older twin for the new task, and finds a late one before writing again', async () => {
  const { book, requests, tasks } = plainBackEnd(lostConnection);
  expect((await failureFrom(book(request))).kind).toBe('unreachable');
  tasks.unshift(made);
  expect((await book(request)).id).toBe(2000);
  expect(writes(requests)).toHaveLength(1);
});

it.each([
  [409, {}],
  [422, { errors: { slot_id: ['The slot is busy'] } }],
])('reads %i %j as a taken slot', async (status, body) => {
  const { book } = plainBackEnd(() => json(body, status));
  expect((await failureFrom(book(request))).reason).toBe('slotTaken');
});
