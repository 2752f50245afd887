import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { refuse, run } from '../testing/run-machine.ts';
import { createRescheduleMachine } from './reschedule-machine.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const appointment = { taskId: 1042, service: { id: 101, name: 'Терапевт' }, startsAt: 1000 };
const slot = {
  id: 9,
  day: { date: '2027-03-11', key: 1_804_723_200, isEnabled: true },
  startsAt: 2000,
  isEnabled: true,
};
const choose = { type: 'CHOOSE_SLOT', slot };

function start(overrides = {}) {
  const services = {
    canReschedule: vi.fn(async () => true),
    setTime: vi.fn(async () => {}),
    hasTime: vi.fn(async () => false),
    ...overrides,
  };
  const flow = run(createRescheduleMachine(services), { appointment });
  return { ...flow, services, choice: () => flow.now().children.timeChoice.getSnapshot() };
}

it("sends the server's slot untouched, once, and ends with both times", async () => {
  const { services, send, now } = start();
  await send('CONFIRM_TIME', choose, 'CONFIRM_TIME');
  expect(services.setTime.mock.calls).toEqual([[1042, slot]]);
  expect([now().value, now().context]).toEqual(['moved', { appointment, slot }]);
});

it('takes no second press and no way out while the time is being saved', async () => {
  const { services, send, choice } = start({ setTime: vi.fn(() => new Promise(() => {})) });
  await send(choose, 'CONFIRM_TIME', 'CONFIRM_TIME', 'CLOSE');
  expect([choice().value, services.setTime.mock.calls.length]).toEqual(['saving', 1]);
});

it.each([
  ['offline', 'checkFailed'],
  ['serverFault', 'checkFailed'],
  ['tooManyRequests', 'checkFailed'],
  ['forbidden', 'refused'],
])('tells a refusal from a failed check: %s', async (kind, state) => {
  const { send, now } = start({ canReschedule: refuse(kind) });
  await send();
  expect(now().value).toBe(state);
});

it('keeps the day but puts no other time in place of a taken one', async () => {
  const { send, choice } = start({ setTime: refuse('conflict', { reason: 'slotTaken' }) });
  await send(choose, 'CONFIRM_TIME');
  expect(choice().context).toMatchObject({ day: slot.day, slot: undefined, failure: { reason: 'slotTaken' } });
});

it('finds a time whose reply was lost instead of setting it again', async () => {
  const { services, send, now } = start({ setTime: refuse('timeout'), hasTime: async () => true });
  await send(choose, 'CONFIRM_TIME');
  expect([now().value, now().context.failure, services.setTime.mock.calls.length]).toEqual(['moved', undefined, 1]);
});

it('keeps the choice and leaves the repeat to the patient when the time was not set', async () => {
  const { services, send, choice } = start({ setTime: refuse('timeout') });
  await send(choose, 'CONFIRM_TIME');
  expect([choice().value, choice().context.slot, services.setTime.mock.calls.length]).toEqual(['choosing', slot, 1]);
});

it('neither repeats nor claims that nothing changed while the result is unknown', async () => {
  const { services, send, now } = start({ setTime: refuse('timeout'), hasTime: refuse('offline') });
  await send(choose, 'CONFIRM_TIME', 'CONFIRM_TIME', 'LOOK_AGAIN', 'CLOSE');
  expect([services.setTime.mock.calls.length, services.hasTime.mock.calls.length]).toEqual([1, 2]);
  expect(now().value).toBe('leftInDoubt');
});
