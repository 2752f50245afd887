import { expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { createBookingMachine } from './booking-machine.ts';
import { keptBooking } from './kept-booking.ts';

const book = vi.fn(() => new Promise(() => {}));
const machine = createBookingMachine({ book });
const choices = { key: 'first', card: { id: 1 }, service: { id: 2 }, steps: [], stepIndex: 0, answers: {} };
const keptIn = (value, changes = {}) =>
  keptBooking(machine.resolveState({ value, context: { ...choices, ...changes } }));

it('sends nothing by itself after a reload in mid-request, and repeats under the same key', () => {
  const snapshot = machine.resolveState(JSON.parse(JSON.stringify(keptIn('submitting'))));
  const actor = createActor(machine, { snapshot, input: { key: 'second' } }).start();
  expect([actor.getSnapshot().value, book.mock.calls]).toEqual(['unconfirmed', []]);
  actor.send({ type: 'RETRY' });
  expect(book.mock.calls).toMatchObject([[{ key: 'first' }]]);
});

it("closes the doctor's dialog, and keeps nothing of a booking that the server has", () => {
  expect(keptIn({ choosingTime: { doctor: 'loading' } }).value).toEqual({ choosingTime: 'picking' });
  expect([keptIn('booked'), keptIn('reviewing', { task: { id: 1 } })]).toEqual([undefined, undefined]);
});
